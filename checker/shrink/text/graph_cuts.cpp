// A vertex cannot simply be deleted: the labels must stay 1..n, and a tree must stay connected.
// Contracting edges and renumbering what is left keeps both.

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/strings.hpp"
#include "checker/shrink/text/document.hpp"

namespace bycatch::shrink {
namespace {

/// Where a graph stands in a document. Each edge is a line that starts with its two ends.
struct Graph {
    Count vertices;
    std::optional<Count> edges_count;  ///< A tree has none.
    std::size_t first_edge;
    std::size_t edges;
    std::size_t lowest_label = 1;
};

std::size_t label_in(const std::string& token) {
    return text::parse<std::size_t>(token).value_or(SIZE_MAX);
}

/// Checks that the lines are edges, and learns whether the labels count from 0.
bool examine(const Document& document, Graph& graph) {
    if (graph.edges == 0 || graph.first_edge + graph.edges > document.size()) return false;
    for (std::size_t edge = 0; edge < graph.edges; ++edge) {
        const Line& line = document[graph.first_edge + edge];
        if (line.size() < 2 ||
            std::max(label_in(line[0]), label_in(line[1])) > graph.vertices.value)
            return false;
        if (line[0] == "0" || line[1] == "0") graph.lowest_label = 0;
    }
    return true;
}

class Contraction {
  public:
    Contraction(const Document& document, const Graph& graph)
        : document_(document), graph_(graph), merged_into_(graph.vertices.value + 1) {
        std::iota(merged_into_.begin(), merged_into_.end(), 0);
    }

    /// The lower label survives, so that a root named 1 stays the root.
    void merge(std::size_t one, std::size_t other) {
        const auto [low, high] = std::minmax({root(one), root(other)});
        merged_into_[high] = low;
    }

    void contract(std::size_t edge) {
        const Line& line = document_[graph_.first_edge + edge];
        merge(label_in(line[0]), label_in(line[1]));
    }

    Document result() const {
        std::map<std::size_t, std::size_t> new_labels;
        for (std::size_t i = 0; i < graph_.vertices.value; ++i) {
            const std::size_t label = graph_.lowest_label + i;
            if (root(label) == label)
                new_labels.emplace(label, graph_.lowest_label + new_labels.size());
        }
        Document cut(document_.begin(),
                     document_.begin() + static_cast<std::ptrdiff_t>(graph_.first_edge));
        for (std::size_t line = graph_.vertices.line + 1; line < cut.size(); ++line)
            keep_survivors(cut[line], new_labels);

        std::set<std::pair<std::size_t, std::size_t>> joined;
        for (std::size_t edge = 0; edge < graph_.edges; ++edge) {
            Line line = document_[graph_.first_edge + edge];
            const std::size_t from = new_labels[root(label_in(line[0]))];
            const std::size_t to = new_labels[root(label_in(line[1]))];
            if (from == to || !joined.insert(std::minmax(from, to)).second) continue;
            line[0] = std::to_string(from);
            line[1] = std::to_string(to);
            cut.push_back(std::move(line));
        }
        cut.insert(
            cut.end(),
            document_.begin() + static_cast<std::ptrdiff_t>(graph_.first_edge + graph_.edges),
            document_.end());
        graph_.vertices.set_in(cut, new_labels.size());
        if (graph_.edges_count) graph_.edges_count->set_in(cut, joined.size());
        return cut;
    }

  private:
    std::size_t root(std::size_t label) const {
        while (merged_into_[label] != label) label = merged_into_[label];
        return label;
    }

    /// Of a line with a value for each vertex.
    void keep_survivors(Line& line, const std::map<std::size_t, std::size_t>& survivors) const {
        if (line.size() != graph_.vertices.value) return;
        Line kept;
        for (const auto& [label, new_label] : survivors)
            kept.push_back(line[label - graph_.lowest_label]);
        line = std::move(kept);
    }

    const Document& document_;
    const Graph& graph_;
    std::vector<std::size_t> merged_into_;
};

void add_cuts(const Document& document, const Graph& graph, std::vector<Cut>& cuts) {
    cuts.push_back({graph.edges, [&document, graph](std::size_t first, std::size_t count) {
                        Contraction contraction(document, graph);
                        for (std::size_t edge = first; edge < first + count; ++edge)
                            contraction.contract(edge);
                        return contraction.result();
                    }});
    if (!graph.edges_count) return;
    // Merging a vertex with the one before it does away with those that no edge touches.
    cuts.push_back(
        {graph.vertices.value - 1, [&document, graph](std::size_t first, std::size_t count) {
             Contraction contraction(document, graph);
             for (std::size_t i = first; i < first + count; ++i) {
                 contraction.merge(graph.lowest_label + i, graph.lowest_label + i + 1);
             }
             return contraction.result();
         }});
}

}  // namespace

std::vector<Cut> graph_cuts(const Document& document, Count vertices) {
    constexpr std::size_t kMostVertices = 1'000'000;
    std::vector<Cut> cuts;
    if (vertices.value < 2 || vertices.value > kMostVertices) return cuts;
    const Line& header = document[vertices.line];
    // The edges follow the header, or a line of values for the vertices.
    for (const std::size_t first_edge : {vertices.line + 1, vertices.line + 2}) {
        std::vector<Graph> guesses{{vertices, std::nullopt, first_edge, vertices.value - 1}};
        if (vertices.token + 1 < header.size()) {
            const Count edges{vertices.line, vertices.token + 1,
                              text::parse<unsigned>(header[vertices.token + 1]).value_or(0)};
            guesses.push_back({vertices, edges, first_edge, edges.value});
        }
        for (Graph& graph : guesses) {
            if (examine(document, graph)) add_cuts(document, graph, cuts);
        }
    }
    return cuts;
}

}  // namespace bycatch::shrink
