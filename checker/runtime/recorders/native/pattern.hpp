#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/runtime/recorders/native/tape.hpp"

namespace bycatch::recorder {

/// A pattern in testlib's notation, such as `[a-z]{1,10}` or `YES|NO`. As in testlib, a run of
/// characters is greedy and never backtracks, spaces are dropped unless they are escaped, and only
/// the end of a pattern can be a group.
struct Pattern {
    static constexpr std::int64_t kUnbounded = INT32_MAX;

    // A pattern is a run of `least` to `most` characters, then one of the alternatives, if any.
    std::string characters;  ///< The simplest first: letters, digits, other visible ones, the rest.
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::vector<Pattern> alternatives;

    /// Returns nothing if the pattern is malformed.
    static std::optional<Pattern> parse(std::string_view source);

    bool matches(std::string_view text) const;
    /// Removes characters from every run, such as the blanks that would end a token.
    void forbid(std::string_view unwanted);
    /// Makes a text through choices on the tape, which default to `natural` as far as that fits.
    /// The result can fail to match only if a greedy run swallows the characters after it.
    std::string choose(Tape& tape, Site site, std::string_view natural) const;

    /// How many characters at the start of the text the run takes.
    std::int64_t run_length(std::string_view text) const;
};

}  // namespace bycatch::recorder
