#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/runtime/recorders/native/tape.hpp"

namespace bycatch::recorder {

/// A pattern in testlib's notation, such as `[a-z]{1,10}` or `YES|NO`. As there, a run of
/// characters takes all that it can and gives nothing back, spaces are dropped unless they are
/// escaped, and only the end of a pattern can be a group.
struct Pattern {
    static constexpr std::int64_t kUnbounded = INT32_MAX;

    // A run of characters, and then one of the alternatives if there are any.
    std::string characters;  ///< The simplest first: letters, digits, other visible ones, the rest.
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::vector<Pattern> alternatives;

    /// Nothing if it is malformed.
    static std::optional<Pattern> parse(std::string_view source);

    bool matches(std::string_view text) const;
    /// Takes characters out of every run, for they cannot be part of what is being read.
    void forbid(std::string_view unwanted);
    /// Puts the making of a text on the tape. Where the request wants nothing, it follows `natural`
    /// as far as that fits. The result may fail to match only if a run swallows what follows it.
    std::string choose(Tape& tape, Site site, std::string_view natural) const;

    /// How many characters at the start of the text the run takes.
    std::int64_t run_length(std::string_view text) const;
};

}  // namespace bycatch::recorder
