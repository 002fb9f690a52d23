#pragma once

#include <array>
#include <cstdint>

namespace bycatch {

struct PaperCase {
    const char* rule;
    const char* input;
    std::int64_t answer;
};

/// Each was worked out from the rules, not by a program.
inline constexpr std::array<PaperCase, 17> kPaperCases{{
    {"an empty sea", "3 3 0", 0},
    {"the catch comes before the swim", "2 2 1 / 1 1 1 3 7", 7},
    {"only the topmost is caught", "3 2 2 / 3 1 0 1 5 / 2 1 0 1 3", 3},
    {"each column gives one", "2 3 3 / 2 1 0 1 1 / 2 2 0 1 2 / 2 3 0 1 4", 7},
    {"a caught shark is gone", "2 3 2 / 1 1 1 3 1 / 2 2 0 1 2", 3},
    {"3 swims right, into the fisher's way", "2 3 2 / 1 1 0 1 1 / 2 1 1 3 2", 3},
    {"4 swims left, past the fisher", "2 3 1 / 1 2 1 4 5", 0},
    {"1 swims up, above the other", "3 2 2 / 3 2 2 1 1 / 2 2 0 1 2", 1},
    {"2 swims down, below the other", "3 2 2 / 1 2 2 2 1 / 2 2 0 1 2", 2},
    {"turning costs no step", "2 3 1 / 1 3 1 3 4", 4},
    {"the new direction is kept", "2 4 1 / 1 3 2 3 1", 0},
    {"a whole period changes nothing", "2 4 1 / 1 2 996 3 9", 9},
    {"the larger eats, and does not grow", "2 2 2 / 1 2 0 2 1 / 2 2 1 1 2", 2},
    {"sharks that cross do not meet", "2 2 2 / 1 2 1 2 2 / 2 2 1 1 1", 1},
    {"of three in a cell one remains", "2 3 3 / 1 2 1 3 2 / 1 3 0 4 1 / 2 3 1 1 3", 3},
    {"the eaten eat no more", "2 3 3 / 2 3 1 1 2 / 1 2 1 3 3 / 1 3 1 1 1", 1},
    {"of equal sizes the first listed wins", "2 3 2 / 2 3 1 1 5 / 1 3 0 1 5", 5},
}};

}  // namespace bycatch
