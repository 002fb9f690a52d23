#pragma once

// Guesses at what the counts of a text govern. Only the validator knows which are right.

#include <vector>

#include "checker/shrink/text/document.hpp"

namespace bycatch::shrink {

/// A strand locates one list, or one list a line, in the lines from `top` up to `bottom`.
struct Strand {
    enum class Unit : std::uint8_t {
        lines,
        tokens,      ///< Each of the lines is a list.
        characters,  ///< One token of each of the lines is a list.
    };

    Unit unit;
    std::size_t top;
    std::size_t bottom;
    std::size_t skipped = 0;          ///< Tokens before the list.
    std::size_t stride = 1;           ///< Units in each item.
    std::vector<std::size_t> starts;  ///< For items of uneven numbers of lines: where each starts.

    bool operator==(const Strand&) const = default;
};

/// A count with the lists that it may govern. Unlike a `Structure`, it takes little memory.
struct Guess {
    std::optional<Count> count;
    std::vector<Strand> strands;
};

/// The likeliest guess comes first. A guess has no strand where the count only bounds labels, as
/// that of a graph's vertices does.
std::vector<Guess> guesses_for(const Document& document, const Count& count);
/// The lines, the tokens of each line and the characters of each word, with no count to lower.
std::vector<Guess> free_guesses(const Document& document);

/// Returns ways to split the lines from `top` on into tests of uneven length. If the number of
/// tests is unknown, the last line may be a terminator.
std::vector<Strand> groups_from(const Document& document, std::size_t top,
                                std::optional<std::size_t> tests);

Axis axis_of(const Document& document, const Guess& guess);

}  // namespace bycatch::shrink
