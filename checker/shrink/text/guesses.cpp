#include "checker/shrink/text/guesses.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

using Unit = Strand::Unit;

class Guesser {
  public:
    Guesser(const Document& document, const Count& count)
        : document_(document), count_(count), below_(count.line + 1) {}

    std::vector<Guess> run() {
        if (document_.width(count_.line) == 1 || count_.line == 0) {
            for (Strand& groups : groups_from(document_, below_, count_.value))
                add({std::move(groups)});
        }
        add_rest_of_line();
        add_chains({}, below_);
        // A tree has one edge, or one parent, fewer than vertices.
        for (const std::size_t items : {count_.value, count_.value - 1}) {
            if (items == 0) continue;
            add_columns(items);
            add_lines(items);
        }
        if (count_.value > 1 && below_ < document_.lines()) add({});
        return std::move(guesses_);
    }

  private:
    void add(std::vector<Strand> strands) {
        const auto is_same = [&](const Guess& guess) { return guess.strands == strands; };
        if (std::ranges::none_of(guesses_, is_same))
            guesses_.push_back({count_, std::move(strands)});
    }

    void add_rest_of_line() {
        constexpr std::size_t kLongestRecord = 4;
        const std::size_t width = document_.width(count_.line);
        const std::size_t rest = width - count_.column - 1;
        if (rest == 0) return;
        const std::size_t stride = rest / count_.value;
        if (stride > 0 && stride <= kLongestRecord && rest % count_.value == 0)
            add({{Unit::tokens, count_.line, below_, count_.column + 1, stride}});
        // Parameters may stand between the count and its list.
        if (count_.column == 0 && rest > count_.value && rest <= count_.value + 2)
            add({{Unit::tokens, count_.line, below_, width - count_.value}});
        if (text::last_token(document_.line(count_.line)).size() == count_.value)
            add({{Unit::characters, count_.line, below_, width - 1}});
    }

    /// Returns the run of lines from `top` with `items` tokens or characters each. It may be empty.
    Strand columns_at(std::size_t top, std::size_t items) const {
        const auto is_word = [&](std::size_t line) {
            return items > 1 && document_.width(line) == 1 && document_.line(line).size() == items;
        };
        const bool of_words = top < document_.lines() && is_word(top);
        std::size_t bottom = top;
        while (bottom < document_.lines() &&
               (of_words ? is_word(bottom) : document_.width(bottom) == items))
            ++bottom;
        return {of_words ? Unit::characters : Unit::tokens, top, bottom};
    }

    /// Guesses consecutive lists that share the count, such as vertex weights followed by edges.
    void add_chains(const std::vector<Strand>& chain, std::size_t top) {
        constexpr std::size_t kLongestChain = 3;
        if (chain.size() > 1) add(chain);
        if (chain.size() == kLongestChain || top >= document_.lines()) return;
        const auto extend = [&](Strand strand) {
            std::vector<Strand> longer = chain;
            longer.push_back(std::move(strand));
            add_chains(longer, longer.back().bottom);
        };
        const std::size_t block = document_.block_end(top) - top;
        for (const std::size_t items : {count_.value, count_.value - 1}) {
            if (items < (chain.empty() ? 2 : 1)) continue;
            Strand row = columns_at(top, items);
            row.bottom = std::min(row.bottom, top + 1);
            if (row.bottom > top) extend(row);
            if (block >= items) extend({Unit::lines, top, top + items});
        }
    }

    void add_columns(std::size_t items) {
        std::size_t top = below_;
        while (top < document_.lines() && columns_at(top, items).bottom == top) ++top;
        const Strand all = columns_at(top, items);
        const std::size_t rows = all.bottom - top;
        if (rows >= items && items > 1)
            add({{all.unit, top, top + items}, {Unit::lines, top, top + items}});  // A square.
        if (rows > 0) add({all});
        if (rows > 1) {
            add({{all.unit, top, top + 1}});
            add({{all.unit, all.bottom - 1, all.bottom}});
        }
        // Another count of the same line may say where the grid ends and what follows it starts.
        for (std::size_t column = 0; column < document_.width(count_.line) && column < 2;
             ++column) {
            const std::size_t height = document_.number(count_.line, column).value_or(0);
            if (height > 0 && height < rows) add({{all.unit, top, top + height}});
        }
        if (below_ < document_.lines() && document_.width(below_) == 2 * items &&
            items == count_.value)
            add({{Unit::tokens, below_, below_ + 1, 0, 2}});
    }

    /// Guesses lists of whole lines: right below the count, below an array or two, or at the end.
    void add_lines(std::size_t items) {
        constexpr std::size_t kMostStarts = 5;
        const std::size_t lines = document_.lines();
        if (below_ + items > lines) return;
        std::set<std::size_t> starts{below_, lines - items};
        for (std::size_t line = document_.block_end(below_);
             line + items <= lines && starts.size() < kMostStarts; line = document_.block_end(line))
            starts.insert(line);
        for (const std::size_t start : starts) {
            const std::size_t end = start + items;
            const bool ends_a_kind =
                end == lines || document_.width(end) != document_.width(end - 1);
            if (ends_a_kind || (start == below_ && items == count_.value) ||
                (count_.line < 2 && items == count_.value))
                add({{Unit::lines, start, end}});
        }
    }

    const Document& document_;
    Count count_;
    std::size_t below_;
    std::vector<Guess> guesses_;
};

void add_lists(const Document& document, const Strand& strand, std::vector<Bounds>& lists) {
    if (strand.unit == Unit::lines) {
        Bounds& list = lists.emplace_back();
        for (const std::size_t line : strand.starts) list.push_back(document.start(line));
        if (!strand.starts.empty()) return;
        list.reserve(strand.bottom - strand.top + 1);
        for (std::size_t line = strand.top; line <= strand.bottom; ++line)
            list.push_back(document.start(line));
        return;
    }
    for (std::size_t line = strand.top; line < strand.bottom; ++line) {
        std::string_view rest = document.line(line);
        const Position end = document.position_of(rest) + rest.size();
        Bounds& list = lists.emplace_back();
        if (strand.unit == Unit::characters) {
            const std::string_view word = document.token(line, strand.skipped);
            list.resize(word.size() + 1);
            if (!word.empty()) std::iota(list.begin(), list.end(), document.position_of(word));
            continue;
        }
        list.reserve(document.width(line) / strand.stride + 1);
        for (std::size_t column = 0; column < document.width(line); ++column) {
            const std::string_view token = text::take_token(rest);
            if (column >= strand.skipped && (column - strand.skipped) % strand.stride == 0)
                list.push_back(document.position_of(token));
        }
        list.push_back(end);
    }
}

}  // namespace

std::vector<Guess> guesses_for(const Document& document, const Count& count) {
    return Guesser(document, count).run();
}

std::vector<Guess> free_guesses(const Document& document) {
    constexpr std::size_t kMostGuesses = 500;
    constexpr std::size_t kMostWords = 10;
    std::vector<Guess> guesses;
    const auto add = [&](Strand strand) { guesses.push_back({std::nullopt, {std::move(strand)}}); };
    for (Strand& groups : groups_from(document, 0, std::nullopt)) add(std::move(groups));
    if (document.lines() > 1) add({Unit::lines, 0, document.lines()});
    for (std::size_t line = 0; line < document.lines() && guesses.size() < kMostGuesses; ++line) {
        const std::size_t end = line == 0 || document.width(line - 1) != document.width(line)
                                    ? document.block_end(line)
                                    : line + 1;
        const std::size_t width = document.width(line);
        // A grid without counts must lose its columns from all its rows at once.
        for (const std::size_t bottom : std::set{line + 1, end}) {
            if (width > 1) add({Unit::tokens, line, bottom});
            for (std::size_t column = 0; column < std::min(width, kMostWords); ++column) {
                const std::string_view word = document.token(line, column);
                if (word.size() > 1 && (width == 1 || !text::parse(word)))
                    add({Unit::characters, line, bottom, column});
            }
        }
    }
    return guesses;
}

Axis axis_of(const Document& document, const Guess& guess) {
    Axis axis;
    for (const Strand& strand : guess.strands) add_lists(document, strand, axis.lists);
    for (const Bounds& list : axis.lists) axis.size = std::max(axis.size, items_in(list));
    if (guess.count) {
        axis.count = document.position_of(document.token(guess.count->line, guess.count->column));
        axis.size = guess.count->value;
    }
    return axis;
}

}  // namespace bycatch::shrink
