#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::shrink {

using Line = std::vector<std::string>;
/// An input as lines of tokens.
using Document = std::vector<Line>;

Document parse_document(std::string_view input);
std::string text_of(const Document& document);

/// One guess at how an input can lose some of its items: the lines, tokens or characters that a
/// count announces, say. Only the validator knows whether the guess is right.
struct Cut {
    std::size_t items;
    std::function<Document(std::size_t first, std::size_t count)> apply;
};

/// A token that may announce how many of something follow.
struct Count {
    std::size_t line;
    std::size_t token;
    std::size_t value;

    void set_in(Document& document, std::size_t lowered) const {
        document[line][token] = std::to_string(lowered);
    }
};

/// The cuts that lower a count. They refer to `document`, which must outlive them.
std::vector<Cut> counted_cuts(const Document& document);
/// Those that treat lines as the edges of a graph with `vertices` of them.
std::vector<Cut> graph_cuts(const Document& document, Count vertices);
/// Those that change nothing but what they delete.
std::vector<Cut> plain_cuts(const Document& document);

}  // namespace bycatch::shrink
