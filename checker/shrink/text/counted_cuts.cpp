#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "checker/shrink/reducer.hpp"
#include "checker/shrink/text/document.hpp"

namespace bycatch::shrink {
namespace {

/// Deletes items from a document whose count has already been lowered.
using Deletion = std::function<void(Document&, std::size_t first, std::size_t count)>;

/// Numbers in a short line that opens the input or a new kind of line, and any number that is
/// followed by as many tokens.
std::vector<Count> find_counts(const Document& document) {
    constexpr std::size_t kLongestHeader = 5;
    std::vector<Count> counts;
    for (std::size_t line = 0; line < document.size(); ++line) {
        const std::size_t width = document[line].size();
        const bool header = width <= kLongestHeader &&
                            (line < 2 || document[line - 1].size() != width ||
                             (line + 1 < document.size() && document[line + 1].size() != width));
        for (std::size_t token = 0; token < std::min(width, kLongestHeader); ++token) {
            const std::size_t value = text::parse<std::size_t>(document[line][token]).value_or(0);
            if (value > 0 && (header || value == width - token - 1))
                counts.push_back({line, token, value});
        }
    }
    return counts;
}

/// Values that name deleted items, or later ones, follow the deletion.
enum class Renumbering : std::uint8_t { none, by_value, by_place };

void delete_tokens(Line& line, std::size_t first, std::size_t count, Renumbering renumbering) {
    if (first + count > line.size()) return;
    std::vector<std::int64_t> gone;
    for (std::size_t place = first; place < first + count && renumbering != Renumbering::none;
         ++place) {
        gone.push_back(renumbering == Renumbering::by_value ? text::parse(line[place]).value_or(0)
                                                            : static_cast<std::int64_t>(place) + 2);
    }
    std::sort(gone.begin(), gone.end());
    line = without(line, first, count);
    for (std::string& token : line) {
        const auto value = gone.empty() ? std::nullopt : text::parse(token);
        if (value)
            token = std::to_string(
                *value - (std::upper_bound(gone.begin(), gone.end(), *value) - gone.begin()));
    }
}

class CutFinder {
  public:
    CutFinder(const Document& document, Count count, std::vector<Cut>& cuts)
        : document_(document), count_(count), cuts_(cuts) {}

    void find() {
        add_groups();
        add_rest_of_line();
        // A tree has one edge, or one parent, fewer than vertices.
        for (const std::size_t items : {count_.value, count_.value - 1}) {
            if (items == 0) continue;
            add_columns(items);
            add_lines(items);
        }
    }

  private:
    void add(std::size_t items, const Deletion& deletion) {
        cuts_.push_back({items, [&document = document_, announcer = count_, deletion](
                                    std::size_t first, std::size_t count) {
                             Document cut = document;
                             announcer.set_in(cut, announcer.value - count);
                             deletion(cut, first, count);
                             return cut;
                         }});
    }

    std::size_t next_line() const { return count_.line + 1; }

    void add_rest_of_line() {
        const Line& line = document_[count_.line];
        const std::size_t start = count_.token + 1;
        const bool announces_tokens = line.size() - start == count_.value;
        if (!announces_tokens && (start == line.size() || line.back().size() != count_.value))
            return;
        add(count_.value, [at = count_.line, start, announces_tokens](
                              Document& cut, std::size_t first, std::size_t count) {
            if (announces_tokens) cut[at] = without(cut[at], start + first, count);
            if (!announces_tokens) cut[at].back().erase(first, count);
        });
    }

    /// The first stretch of lines below the count that hold `items` tokens, or as many characters.
    std::pair<std::size_t, std::size_t> lines_of_width(std::size_t items) const {
        const auto fits = [&](const Line& line) {
            return line.size() == items || (line.size() == 1 && line[0].size() == items);
        };
        const auto below = document_.begin() + static_cast<std::ptrdiff_t>(next_line());
        const auto first = std::find_if(below, document_.end(), fits);
        return {first - document_.begin(),
                std::find_if_not(first, document_.end(), fits) - document_.begin()};
    }

    static Deletion columns(std::size_t top, std::size_t bottom,
                            Renumbering renumbering = Renumbering::none) {
        return [=](Document& cut, std::size_t first, std::size_t count) {
            for (std::size_t line = top; line < bottom; ++line) {
                if (cut[line].size() == 1 && cut[line][0].size() > 1) {
                    cut[line][0].erase(std::min(first, cut[line][0].size()), count);
                } else {
                    delete_tokens(cut[line], first, count, renumbering);
                }
            }
        };
    }

    /// The lines from `top` on hold places in what is cut, as queries do. Those places are shifted
    /// along, or only kept in range.
    Deletion with_indices(const Deletion& deletion, std::size_t top, bool shifted) const {
        return [=, length = count_.value](Document& cut, std::size_t first, std::size_t count) {
            deletion(cut, first, count);
            for (std::size_t line = top; line < cut.size(); ++line) {
                for (std::string& token : cut[line]) {
                    const std::size_t place = text::parse<std::size_t>(token).value_or(0);
                    if (place <= first || place > length || cut[line].size() == 1) continue;
                    const std::size_t moved =
                        shifted ? std::max(place - std::min(place, count), first + 1) : place;
                    token = std::to_string(std::min(moved, length - count));
                }
            }
        };
    }

    void add_columns(std::size_t items) {
        const auto [top, bottom] = lines_of_width(items);
        if (top == bottom) return;
        add(items, columns(top, bottom));
        if (bottom < document_.size() && items == count_.value) {
            for (const bool shifted : {true, false})
                add(items, with_indices(columns(top, bottom), bottom, shifted));
        }
        if (bottom > top + 1) {
            add(items, columns(top, top + 1));
            add(items, columns(bottom - 1, bottom));
        }
        if (document_[top].size() == items) {
            add(items,
                columns(top, bottom,
                        items == count_.value ? Renumbering::by_value : Renumbering::by_place));
        }
        if (bottom - top < items) return;
        add(items, [start = top, delete_columns = columns(top, top + items)](
                       Document& cut, std::size_t first, std::size_t count) {
            delete_columns(cut, first, count);  // A square matrix.
            cut = without(cut, start + first, count);
        });
    }

    /// The lines start below the count, or below an array or two, or they end the input.
    void add_lines(std::size_t items) {
        if (next_line() + items > document_.size()) return;
        std::set<std::size_t> starts{next_line(), document_.size() - items};
        for (std::size_t line = next_line() + 1;
             line + items <= document_.size() && starts.size() < 4; ++line) {
            if (document_[line].size() != document_[line - 1].size()) starts.insert(line);
        }
        for (const std::size_t start : starts) {
            const std::size_t end = start + items;
            const bool ends_a_kind =
                end == document_.size() || document_[end].size() != document_[end - 1].size();
            if (!ends_a_kind && (count_.line > 1 || items != count_.value)) continue;
            add(items, [start](Document& cut, std::size_t first, std::size_t count) {
                cut = without(cut, start + first, count);
            });
        }
    }

    /// Where each group starts, if each is `fixed` lines plus as many as a token of its first line
    /// says, and that makes exactly the announced number of groups.
    std::vector<std::size_t> group_starts(std::optional<std::size_t> token,
                                          std::size_t fixed) const {
        std::vector<std::size_t> starts{next_line()};
        while (starts.back() < document_.size()) {
            const Line& header = document_[starts.back()];
            const auto announced = !token                   ? 0U
                                   : *token < header.size() ? text::parse<unsigned>(header[*token])
                                                            : std::nullopt;
            if (!announced || *announced + fixed == 0) return {};
            starts.push_back(starts.back() + fixed + *announced);
        }
        const bool fits = starts.back() == document_.size() && starts.size() == count_.value + 1;
        return fits ? starts : std::vector<std::size_t>();
    }

    void add_groups() {
        for (const std::optional<std::size_t> token :
             {std::optional<std::size_t>(), {0}, {1}, {2}}) {
            for (std::size_t fixed = token ? 0 : 2; fixed <= 5; ++fixed) {
                const std::vector<std::size_t> starts = group_starts(token, fixed);
                if (starts.empty()) continue;
                add(count_.value, [starts](Document& cut, std::size_t first, std::size_t count) {
                    cut = without(cut, starts[first], starts[first + count] - starts[first]);
                });
            }
        }
    }

    const Document& document_;
    Count count_;
    std::vector<Cut>& cuts_;
};

}  // namespace

std::vector<Cut> counted_cuts(const Document& document) {
    std::vector<Cut> cuts;
    for (const Count count : find_counts(document)) {
        CutFinder(document, count, cuts).find();
        for (Cut& cut : graph_cuts(document, count)) cuts.push_back(std::move(cut));
    }
    return cuts;
}

}  // namespace bycatch::shrink
