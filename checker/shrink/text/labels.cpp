#include "checker/shrink/text/labels.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

/// No record of labels has more columns than this.
constexpr std::size_t kMostColumns = 6;

class LabelFinder {
  public:
    LabelFinder(const Document& document, const Count& count)
        : document_(document), count_(count) {}

    /// A list's own numbers are labels if all of them fit. In a list of lines, only the first two
    /// columns are looked at.
    void add_own(const Strand& strand) {
        if (strand.unit == Strand::Unit::characters || !strand.starts.empty()) return;
        const bool of_lines = strand.unit == Strand::Unit::lines;
        if (!of_lines && strand.bottom > strand.top + 1) return;
        const std::size_t before = labels_.size();
        const bool all_fit = add(strand.top, strand.bottom, [&](std::size_t column) {
            return of_lines ? column < 2 : column >= strand.skipped;
        });
        if (!all_fit) labels_.resize(before);
    }

    void add_foreign(std::size_t top, std::size_t bottom, Naming naming) {
        std::array<bool, kMostColumns> fits{};
        for (std::size_t column = 0; column < kMostColumns; ++column) {
            fits.at(column) = true;
            for (std::size_t line = top; line < bottom && fits.at(column); ++line) {
                fits.at(column) = column >= document_.width(line) ||
                                  document_.number(line, column).value_or(SIZE_MAX) <= count_.value;
            }
        }
        add(top, bottom, [&](std::size_t column) {
            if (naming == Naming::after_the_first) return column > 0 && column < kMostColumns;
            if (naming == Naming::first_two && column >= 2) return false;
            if (naming == Naming::same_column && column != count_.column) return false;
            return column >= kMostColumns ? fits.back() : fits.at(column);
        });
    }

    std::size_t found() const { return labels_.size(); }

    /// Returns the labels from 0. The text is taken to count from 1, unless some label is 0.
    std::vector<Label> labels() && {
        std::ranges::sort(labels_, {}, &Label::at);
        if (std::ranges::none_of(labels_, [](Label label) { return label.thing == 0; })) {
            for (Label& label : labels_) --label.thing;
        }
        return std::move(labels_);
    }

  private:
    /// Collects the labels in the wanted columns. Returns false if some token there is not a label.
    template <class Filter>
    bool add(std::size_t top, std::size_t bottom, const Filter& is_wanted) {
        bool all_fit = true;
        for (std::size_t line = top; line < bottom; ++line) {
            std::string_view rest = document_.line(line);
            for (std::size_t column = 0; column < document_.width(line); ++column) {
                const std::string_view token = text::take_token(rest);
                if (!is_wanted(column)) continue;
                const std::optional<std::uint32_t> value = text::parse<std::uint32_t>(token);
                const bool is_label = value && *value <= count_.value;
                if (is_label) labels_.push_back({document_.position_of(token), *value});
                all_fit = all_fit && is_label;
            }
        }
        return all_fit;
    }

    const Document& document_;
    Count count_;
    std::vector<Label> labels_;
};

/// Guesses a list of lines at `top` that has a count of its own. That count is either on the same
/// line as `count`, from column `taken` on, or alone on line `top`.
std::optional<Guess> next_holder(const Document& document, const Count& count, std::size_t top,
                                 std::size_t& taken) {
    const auto announced = [&](std::size_t line, std::size_t column, std::size_t start) {
        const std::size_t lines = document.number(line, column).value_or(0);
        return lines > 0 && start + lines <= document.lines()
                   ? std::optional<Guess>({Count{line, column, lines},
                                           {{Strand::Unit::lines, start, start + lines}}})
                   : std::nullopt;
    };
    // If several counts fit, as in `rows columns items`, prefer one whose lines end where the
    // width of the lines changes.
    std::optional<Guess> first;
    for (std::size_t column = taken; column < std::min(document.width(count.line), kMostColumns);
         ++column) {
        const std::optional<Guess> holder =
            column == count.column ? std::nullopt : announced(count.line, column, top);
        if (!holder) continue;
        const std::size_t end = holder->strands[0].bottom;
        const bool ends_a_kind =
            end == document.lines() || document.width(end) != document.width(end - 1);
        if (!first || ends_a_kind) first = holder;
        if (ends_a_kind) break;
    }
    if (first) taken = first->count->column + 1;
    if (!first && document.width(top) == 1) return announced(top, 0, top + 1);
    return first;
}

}  // namespace

std::optional<Structure> structure_of(const Document& document, const Guess& guess, Naming naming) {
    if (naming == Naming::nothing) return Structure{axis_of(document, guess)};
    if (!guess.count) return std::nullopt;
    LabelFinder finder(document, *guess.count);
    std::size_t top = guess.count->line + 1;
    for (const Strand& strand : guess.strands) {
        finder.add_own(strand);
        top = std::max(top, strand.bottom);
    }
    Structure structure;
    const std::size_t own = naming == Naming::own_lists ? 0 : finder.found();
    constexpr std::size_t kMostHolders = 2;
    std::size_t taken = 0;
    while (naming != Naming::own_lists && top < document.lines() &&
           structure.holders.size() < kMostHolders) {
        const std::optional<Guess> holder = next_holder(document, *guess.count, top, taken);
        if (!holder) {
            // A last line or two may hold labels as well, such as the ends of a path.
            if (structure.holders.empty() || top + 2 >= document.lines())
                finder.add_foreign(top, document.lines(), naming);
            break;
        }
        finder.add_foreign(holder->strands[0].top, holder->strands[0].bottom, naming);
        structure.holders.push_back(axis_of(document, *holder));
        top = holder->strands[0].bottom;
    }
    if (finder.found() == own) return std::nullopt;
    structure.axis = axis_of(document, guess);
    structure.labels = std::move(finder).labels();
    return structure;
}

}  // namespace bycatch::shrink
