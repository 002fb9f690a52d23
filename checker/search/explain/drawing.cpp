#include "checker/search/explain/drawing.hpp"

#include <map>
#include <set>

#include "base/strings.hpp"

namespace bycatch {
namespace {

using Kind = Figure::Kind;

constexpr std::size_t kMostExamplesSeen = 60;
constexpr std::size_t kEnoughExamples = 8;
/// With fewer, an input has shapes by chance, or is too small to have its own.
constexpr std::size_t kFewestValues = 7;

/// An example, and its first figure by some layout.
struct Sighting {
    std::size_t example;
    Figure figure;
};
using Sightings = std::vector<Sighting>;

/// Counts each number, and each character of anything else.
std::size_t values_in(std::string_view input) {
    std::size_t values = 0;
    for (const std::string_view token : text::tokens(input))
        values += text::parse<double>(token) ? 1 : token.size();
    return values;
}

/// The indices of the longest examples. A brute force may be slow, so the shortest of them is
/// first.
std::vector<std::size_t> telling_examples(Examples& examples) {
    std::vector<std::size_t> telling;
    for (std::size_t at = 0; at < kMostExamplesSeen; ++at) {
        const Case* example = examples.unanswered_at(at);
        if (example == nullptr) break;
        if (values_in(example->input) >= kFewestValues) telling.push_back(at);
    }
    std::ranges::stable_sort(telling, std::greater(), [&](std::size_t at) {
        return examples.unanswered_at(at)->input.size();
    });
    telling.resize(std::min(telling.size(), kEnoughExamples));
    std::ranges::reverse(telling);
    return telling;
}

template <class Test>
bool any_row(const Sightings& sightings, Test test) {
    return std::ranges::any_of(sightings, [&](const Sighting& seen) {
        return std::ranges::any_of(seen.figure.rows, [&](const Figure::Row& row) {
            return test(text::parse<double>(row[0]), text::parse<double>(row[1]));
        });
    });
}

bool all_start_alike(const Sightings& sightings) {
    return std::ranges::all_of(sightings, [&](const Sighting& seen) {
        return seen.figure.top == sightings[0].figure.top;
    });
}

bool most_start_alike(const Sightings& sightings) {
    std::map<std::size_t, std::size_t> counts;
    return std::ranges::any_of(sightings, [&](const Sighting& seen) {
        return 2 * ++counts[seen.figure.top] > sightings.size();
    });
}

/// A row or two fit some layout by chance. So do some of many lines, though in no fixed place.
bool are_beyond_chance(const Sightings& sightings) {
    const Kind kind = sightings[0].figure.kind;
    const std::size_t fewest_rows = kind == Kind::grid ? 2 : 3;
    const auto is_large = [&](const Sighting& seen) {
        return seen.figure.rows.size() >= fewest_rows;
    };
    return 4 * std::ranges::count_if(sightings, is_large) >= std::ssize(sightings) &&
           (kind == Kind::parents ? all_start_alike(sightings) : most_start_alike(sightings));
}

/// The figures of the layout that nearly all examples bear out, and that fills their blocks best.
/// Edges are pairs too, so points lose a tie.
Sightings commonest_figures(Examples& examples, const std::vector<std::size_t>& telling) {
    std::map<Figure::Layout, Sightings> by_layout;
    for (const std::size_t example : telling) {
        for (const Figure& figure : figures_by_any_layout(examples.unanswered_at(example)->input))
            by_layout[figure.layout].push_back({example, figure});
    }
    const auto score = [](const Sightings& sightings) {
        return std::tuple(sightings.size(), sightings[0].figure.kind != Kind::points,
                          std::ranges::count_if(sightings, [](const Sighting& seen) {
                              return seen.figure.ends_cleanly;
                          }));
    };
    Sightings best;
    for (auto& [layout, sightings] : by_layout) {
        if (4 * sightings.size() >= 3 * telling.size() && are_beyond_chance(sightings) &&
            (best.empty() || score(sightings) > score(best)))
            best = std::move(sightings);
    }
    return best;
}

/// Whether the pairs are ranges, or queries that start with their type, and so no edges.
bool are_no_edges(const Sightings& sightings, std::string_view names) {
    static constexpr double kMostTypes = 3;
    const bool are_ranges = (names.starts_with("l r") || any_row(sightings, std::equal_to())) &&
                            !any_row(sightings, std::greater());
    const bool have_types =
        sightings[0].figure.kind == Kind::graph &&
        !any_row(sightings, [](auto first, auto) { return first > kMostTypes; }) &&
        any_row(sightings, [](auto, auto second) { return second > kMostTypes + 1; });
    return are_ranges || have_types;
}

/// Whether it changes the answer to swap the first two values of every `stride`th row. Nothing if
/// the changed input is invalid or has no answer.
std::optional<bool> swapping_matters(const Problem& problem, Examples& examples, Sighting seen,
                                     std::size_t stride) {
    const Case* example = examples.at(seen.example);
    if (example == nullptr || !example->can_be_judged()) return std::nullopt;
    for (std::size_t at = 0; at < seen.figure.rows.size(); at += stride)
        std::swap(seen.figure.rows[at][0], seen.figure.rows[at][1]);
    Case swapped{.input = with_rows_of(seen.figure, example->input), .may_outgrow_reference = true};
    try {
        if (!problem.accepts(Lane::main, swapped)) return std::nullopt;
        problem.add_answer(Lane::main, swapped);
        if (swapped.answer != Case::Answer::computed) return std::nullopt;
        return !problem.judge->rule(Lane::main, *example, swapped.expected).accepted;
    } catch (const ToolError&) {
        return std::nullopt;
    }
}

bool is_directed(const Problem& problem, Examples& examples, const Sightings& sightings) {
    return std::ranges::any_of(sightings, [&](const Sighting& seen) {
        return swapping_matters(problem, examples, seen, /*stride=*/2) == true;
    });
}

/// Pairs are points if they are called x and y, or if a mirror image has the same answer.
bool are_points(const Problem& problem, Examples& examples, const Sightings& sightings,
                std::string_view names) {
    if (!names.empty()) return names.starts_with('x') && text::last_token(names).starts_with('y');
    std::set<std::string> answers;
    for (const Sighting& seen : sightings) {
        if (swapping_matters(problem, examples, seen, /*stride=*/1) != false) return false;
        answers.insert(examples.at(seen.example)->expected);
    }
    return answers.size() > 1;
}

/// The vertex that a line above the figure gives, if the constraints call it r or root.
std::optional<int> root_named_in(std::string_view input,
                                 const std::vector<std::string>& line_labels,
                                 const Figure& figure) {
    const std::vector<std::string_view> lines = text::lines(input);
    for (std::size_t line = std::min(figure.top, line_labels.size()); line-- > 0;) {
        const std::vector<std::string_view> names = text::tokens(line_labels[line]);
        const std::vector<std::string_view> values = text::tokens(lines[line]);
        for (std::size_t at = 0; at < names.size() && names.size() == values.size(); ++at) {
            const std::optional<int> root = text::parse<int>(values[at]);
            if (text::is_among(names[at], "r R root") && root >= figure.first_vertex &&
                root < figure.first_vertex + figure.vertices)
                return root;
        }
    }
    return std::nullopt;
}

bool is_small(const Figure& figure) {
    constexpr int kMostVertices = 40;
    constexpr std::size_t kMostRows = 100;
    constexpr std::size_t kLongestSide = 40;
    if (figure.kind == Kind::grid)
        return std::max(figure.rows.size(), figure.rows[0].size()) <= kLongestSide;
    return figure.vertices <= kMostVertices && figure.rows.size() <= kMostRows;
}

/// With no other input to look at, only a tree of some size or a grid of letters is beyond chance.
std::vector<Figure> unmistakable_figures(const std::string& input) {
    constexpr int kFewestVertices = 4;
    std::vector<Figure> trees = figures_in(input, Kind::tree);
    if (!trees.empty() && trees[0].vertices >= kFewestVertices && trees[0].ends_cleanly)
        return trees;
    std::vector<Figure> grids = figures_in(input, Kind::grid);
    std::erase_if(grids, [](const Figure& grid) {
        return grid.rows.size() < 2 || text::parse(grid.rows[0][0]);
    });
    return grids;
}

std::vector<Figure> confirmed_figures(const Problem& problem, const std::string& input,
                                      const std::vector<std::string>& line_labels,
                                      Examples& examples, const Sightings& sightings) {
    if (sightings.empty()) return {};
    const Kind kind = sightings[0].figure.kind;
    const Figure& model = sightings[0].figure;
    std::vector<Figure> figures =
        figures_by(model.layout, input, all_start_alike(sightings) ? model.top : 1);
    if (figures.empty() || kind == Kind::grid) return figures;
    const std::size_t top = figures[0].top;
    const std::string names = top < line_labels.size() ? text::lowercase(line_labels[top]) : "";
    if (kind == Kind::parents && top != model.top) return {};
    if (kind == Kind::points) {
        if (figures[0].rows.size() < 2 || !are_points(problem, examples, sightings, names))
            figures.clear();
        return figures;
    }
    if (are_no_edges(sightings, names)) return {};
    const bool counts_from_zero = std::ranges::any_of(
        sightings, [](const Sighting& seen) { return seen.figure.first_vertex == 0; });
    const bool has_directions = kind != Kind::parents && is_directed(problem, examples, sightings);
    for (Figure& figure : figures) {
        figure.is_directed = has_directions;
        const auto names_the_last = [&](const Figure::Row& row) {
            return std::max(std::stoi(row[0]), std::stoi(row[1])) == figure.vertices;
        };
        if (counts_from_zero && std::ranges::none_of(figure.rows, names_the_last))
            figure.first_vertex = 0;
        if (kind == Kind::tree) figure.stated_root = root_named_in(input, line_labels, figure);
    }
    return figures;
}

}  // namespace

std::vector<Figure> figures_to_draw(const Problem& problem, const std::string& input,
                                    const std::vector<std::string>& line_labels,
                                    Examples& examples) {
    constexpr std::size_t kMostFigures = 4;
    if (std::ranges::none_of(figures_by_any_layout(input), is_small)) return {};
    const std::vector<std::size_t> telling = telling_examples(examples);
    std::vector<Figure> figures = telling.empty()
                                      ? unmistakable_figures(input)
                                      : confirmed_figures(problem, input, line_labels, examples,
                                                          commonest_figures(examples, telling));
    if (figures.size() > kMostFigures || !std::ranges::all_of(figures, is_small)) return {};
    return figures;
}

}  // namespace bycatch
