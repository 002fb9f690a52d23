#include "checker/search/explain/drawing.hpp"

#include <set>

#include "base/strings.hpp"

namespace bycatch {
namespace {

using Kind = Figure::Kind;

constexpr std::array kKinds{Kind::tree, Kind::parents, Kind::graph, Kind::grid, Kind::points};
constexpr std::size_t kMostExamplesSeen = 40;
constexpr std::size_t kEnoughExamples = 8;
/// With fewer, an input has shapes by chance, or is too small to have its own.
constexpr std::size_t kFewestTokens = 7;

/// An example, and its first figure of some kind.
struct Sighting {
    const Case* example;
    Figure figure;
};
using Sightings = std::vector<Sighting>;

std::vector<const Case*> telling_examples(Examples& examples) {
    std::vector<const Case*> telling;
    for (std::size_t at = 0; at < kMostExamplesSeen && telling.size() < kEnoughExamples; ++at) {
        const Case* example = examples.at(at);
        if (example == nullptr) break;
        if (text::tokens(example->input).size() >= kFewestTokens) telling.push_back(example);
    }
    return telling;
}

/// One short line is a list of parents by chance, but not a longer one in the same place each time.
bool are_parents(const Sightings& sightings) {
    constexpr std::size_t kFewestEdges = 3;
    const auto is_elsewhere = [&](const Sighting& seen) {
        return seen.figure.top != sightings[0].figure.top;
    };
    return std::ranges::none_of(sightings, is_elsewhere) &&
           std::ranges::any_of(sightings, [](const Sighting& seen) {
               return seen.figure.rows.size() >= kFewestEdges;
           });
}

/// The figures of the kind that nearly all examples have, and that fills their blocks best.
Sightings commonest_figures(const std::vector<const Case*>& examples) {
    const auto score = [](const Sightings& sightings) {
        return std::ranges::count_if(sightings,
                                     [](const Sighting& seen) { return seen.figure.ends_cleanly; });
    };
    Sightings best;
    for (const Kind kind : kKinds) {
        Sightings sightings;
        for (const Case* example : examples) {
            std::vector<Figure> figures = figures_in(example->input, kind);
            if (!figures.empty()) sightings.push_back({example, std::move(figures.front())});
        }
        if (4 * sightings.size() < 3 * examples.size() ||
            (kind == Kind::parents && !are_parents(sightings)))
            continue;
        if (best.empty() || (kind != Kind::points && score(sightings) > score(best)))
            best = std::move(sightings);
    }
    return best;
}

template <class Test>
bool any_row(const Sightings& sightings, Test test) {
    return std::ranges::any_of(sightings, [&](const Sighting& seen) {
        return std::ranges::any_of(seen.figure.rows, [&](const Figure::Row& row) {
            return test(text::parse<double>(row[0]), text::parse<double>(row[1]));
        });
    });
}

/// Whether it changes the answer to swap the first two values of every `stride`th row. Nothing if
/// the changed input is invalid or has no answer.
std::optional<bool> swapping_matters(const Problem& problem, Sighting seen, std::size_t stride) {
    for (std::size_t at = 0; at < seen.figure.rows.size(); at += stride)
        std::swap(seen.figure.rows[at][0], seen.figure.rows[at][1]);
    Case swapped{.input = with_rows_of(seen.figure, seen.example->input),
                 .may_outgrow_reference = true};
    try {
        if (!problem.accepts(Lane::main, swapped)) return std::nullopt;
        problem.add_answer(Lane::main, swapped);
        if (swapped.answer != Case::Answer::computed || !seen.example->can_be_judged())
            return std::nullopt;
        return !problem.judge->rule(Lane::main, *seen.example, swapped.expected).accepted;
    } catch (const ToolError&) {
        return std::nullopt;
    }
}

bool is_directed(const Problem& problem, const Sightings& sightings) {
    return std::ranges::any_of(sightings, [&](const Sighting& seen) {
        return swapping_matters(problem, seen, /*stride=*/2) == true;
    });
}

/// Pairs are points if they are called x and y, or if a mirror image has the same answer.
bool are_points(const Problem& problem, const Sightings& sightings, std::string_view names) {
    if (!names.empty()) return names.starts_with('x') && text::last_token(names).starts_with('y');
    std::set<std::string> answers;
    for (const Sighting& seen : sightings) answers.insert(seen.example->expected);
    return answers.size() > 1 && std::ranges::all_of(sightings, [&](const Sighting& seen) {
               return swapping_matters(problem, seen, /*stride=*/1) == false;
           });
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
                                      const std::vector<const Case*>& examples) {
    const Sightings sightings = commonest_figures(examples);
    if (sightings.empty()) return {};
    const Kind kind = sightings[0].figure.kind;
    std::vector<Figure> figures = figures_in(input, kind);
    if (figures.empty() || kind == Kind::grid) return figures;
    const std::size_t top = figures[0].top;
    const std::string names = top < line_labels.size() ? text::lowercase(line_labels[top]) : "";
    if (kind == Kind::parents && top != sightings[0].figure.top) return {};
    if (kind == Kind::points) {
        if (!are_points(problem, sightings, names)) figures.clear();
        return figures;
    }
    const bool are_ranges = (names.starts_with("l r") || any_row(sightings, std::equal_to())) &&
                            !any_row(sightings, std::greater());
    if (are_ranges) return {};
    const bool counts_from_zero = std::ranges::any_of(
        sightings, [](const Sighting& seen) { return seen.figure.first_vertex == 0; });
    const bool has_directions = kind != Kind::parents && is_directed(problem, sightings);
    for (Figure& figure : figures) {
        figure.is_directed = has_directions;
        const auto names_the_last = [&](const Figure::Row& row) {
            return std::max(std::stoi(row[0]), std::stoi(row[1])) == figure.vertices;
        };
        if (counts_from_zero && std::ranges::none_of(figure.rows, names_the_last))
            figure.first_vertex = 0;
    }
    return figures;
}

}  // namespace

std::vector<Figure> figures_to_draw(const Problem& problem, const std::string& input,
                                    const std::vector<std::string>& line_labels,
                                    Examples& examples) {
    constexpr std::size_t kMostFigures = 4;
    const auto may_have = [&](Kind kind) {
        return std::ranges::any_of(figures_in(input, kind), is_small);
    };
    if (std::ranges::none_of(kKinds, may_have)) return {};
    const std::vector<const Case*> telling = telling_examples(examples);
    std::vector<Figure> figures = telling.empty()
                                      ? unmistakable_figures(input)
                                      : confirmed_figures(problem, input, line_labels, telling);
    if (figures.size() > kMostFigures || !std::ranges::all_of(figures, is_small)) return {};
    return figures;
}

}  // namespace bycatch
