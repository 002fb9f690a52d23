#pragma once

// The layout of some sample inputs, before its values have names and bounds.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::constraints {

struct SampleLine {
    std::string_view text;
    std::vector<std::string_view> tokens;
};
using Sample = std::vector<SampleLine>;

/// Identifies a value by the index of its step, and its position among that step's single values.
using Column = std::pair<int, int>;
inline constexpr Column kNoColumn{-1, 0};

/// `factor * column + offset`, or with no column just `offset`.
struct Amount {
    Column column = kNoColumn;
    std::int64_t factor = 1;
    std::int64_t offset = 0;
};

struct Step {
    enum class Kind : std::uint8_t {
        // Lines, which start with `singles` single values.
        values,
        array,     ///< An array of `amount` values follows the singles.
        list,      ///< Any number of values.
        commands,  ///< The first value decides how many follow.
        text,
        // These open a repeat, which `end` closes.
        counted,
        until_end,
        until_last_line,
        end,
    };

    Kind kind = Kind::values;
    int singles = 0;
    Amount amount;

    bool is_line() const { return kind < Kind::counted; }
};

/// The lines and the round counts that one step has matched in the samples.
struct Sighting {
    std::vector<const SampleLine*> lines;
    std::vector<std::int64_t> rounds;
    /// For each single value of the line, the earlier columns that always equal its length.
    std::map<int, std::vector<Column>> lengths;
};

struct Outline {
    std::vector<Step> steps;
    std::vector<Sighting> sightings;
    int cost = 0;  ///< Grows with its length, and with the coincidences that it rests on.
};

/// What a statement suggests of the outline. A narrower search reaches longer outlines.
struct Expectation {
    bool starts_with_tests = false;
    bool allows_formulas = true;  ///< Counts such as n-1.
    bool allows_commands = true;
    bool allows_uncounted = true;  ///< Lists and repeats whose lengths are not printed.
};

/// The lines and tokens of each text. Throws Error if one is empty.
std::vector<Sample> split_samples(const std::vector<std::string>& texts);
/// Up to `most` outlines that fit all the samples, the simplest first. If uncounted lines are
/// allowed, one that fits any sample follows: lines of text until the end.
std::vector<Outline> find_outlines(const std::vector<Sample>& samples, std::size_t most,
                                   const Expectation& expected = {});

bool looks_numeric(std::string_view token);

}  // namespace bycatch::constraints
