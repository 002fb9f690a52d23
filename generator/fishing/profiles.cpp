#include "generator/fishing/profiles.hpp"

#include <array>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

constexpr Range kLongest{kStatement.side, kStatement.side};
constexpr Range kEveryCell{kAnyCount.high, kAnyCount.high};

SeaPlan small(Random& /*random*/, std::int64_t /*number*/) {
    return {.rows = {2, 6}, .cols = {2, 6}};
}

SeaPlan tiny(Random& random, std::int64_t /*number*/) {
    return {.rows = {2, 4},
            .cols = {2, 5},
            .sharks = {random.one_in(40) ? 0 : 2, 8},
            .layout = random.pick({Layout::scattered, Layout::ambush}),
            .speeds = Speeds::slow,
            .sizes = random.pick({Sizes::uniform, Sizes::ranks})};
}

SeaPlan crowded(Random& random, std::int64_t /*number*/) {
    return {.rows = {2, 4},
            .cols = {4, 10},
            .sharks = {6, random.pick({12, 24})},
            .speed = {0, 20},
            .layout = Layout::meetings,
            .speeds = random.pick({Speeds::slow, Speeds::uniform}),
            .sizes = random.pick({Sizes::uniform, Sizes::uniform, Sizes::ranks, Sizes::edges})};
}

/// Few sharks a column, each aimed at the fisher, so that a wrong swim is not hidden by another.
SeaPlan aimed(Random& random, std::int64_t /*number*/) {
    return {.rows = {3, 7},
            .cols = {5, 10},
            .sharks = {8, 20},
            .speed = {0, random.pick({20, kStatement.speed})},
            .layout = Layout::ambush};
}

/// Many seconds on few cells, so that the sharks meet again and again.
SeaPlan channel(Random& /*random*/, std::int64_t /*number*/) {
    return {.rows = {2, 3},
            .cols = {8, 14},
            .sharks = {14, 30},
            .speed = {0, 30},
            .layout = Layout::meetings};
}

SeaPlan walls(Random& random, std::int64_t /*number*/) {
    return {.rows = {2, 6},
            .cols = {3, 8},
            .sharks = {3, 10},
            .layout = Layout::walls,
            .speeds = random.pick({Speeds::slow, Speeds::periods})};
}

SeaPlan periods(Random& random, std::int64_t /*number*/) {
    return {.rows = {2, 9},
            .cols = {3, 9},
            .sharks = {2, 10},
            .layout = random.pick({Layout::scattered, Layout::ambush}),
            .speeds = Speeds::periods};
}

Range long_side(Random& random) { return random.pick({kLongest, kLongest, Range{7, 99}}); }

/// One long side reaches the last row or the last second at a small cost to a slow program.
SeaPlan lopsided(Random& random, std::int64_t /*number*/) {
    SeaPlan plan{
        .rows = {2, 4},
        .cols = {3, 6},
        .sharks = {2, 14},
        .layout = random.pick({Layout::ambush, Layout::ambush, Layout::meetings, Layout::walls}),
        .speeds = random.pick({Speeds::slow, Speeds::slow, Speeds::periods, Speeds::edges})};
    Range& stretched = random.one_in(2) ? plan.rows : plan.cols;
    stretched = long_side(random);
    return plan;
}

SeaPlan extreme_values(Random& random, std::int64_t /*number*/) {
    return {.rows = {2, 8},
            .cols = {3, random.pick({8, 16})},
            .sharks = {2, 16},
            .layout = random.pick({Layout::ambush, Layout::meetings}),
            .speeds = random.pick({Speeds::edges, Speeds::edges, Speeds::uniform}),
            .sizes = random.pick({Sizes::edges, Sizes::edges, Sizes::heavy})};
}

/// Dozens to hundreds of sharks, of which many live long or weigh a lot.
SeaPlan shoal(Random& random, std::int64_t /*number*/) {
    SeaPlan plan{.rows = {8, 24}, .cols = {8, 24}, .sharks = {30, 600}, .speeds = Speeds::slow};
    if (random.one_in(3)) plan = {.rows = {3, 5}, .cols = kLongest, .sharks = {260, 500}};
    plan.speed = {0, random.pick({3, 40})};
    plan.layout =
        random.pick({Layout::scattered, Layout::ambush, Layout::meetings, Layout::convoy});
    plan.sizes = random.pick({Sizes::uniform, Sizes::heavy, Sizes::ranks});
    return plan;
}

SeaPlan open_sea(Random& random, std::int64_t /*number*/) {
    return {.rows = long_side(random),
            .cols = long_side(random),
            .sharks = {4, 40},
            .layout = random.pick({Layout::ambush, Layout::meetings, Layout::walls}),
            .speeds = random.pick({Speeds::slow, Speeds::edges}),
            .sizes = random.pick({Sizes::uniform, Sizes::edges})};
}

SeaPlan large(Random& /*random*/, std::int64_t /*number*/) {
    return {.rows = {50, 100}, .cols = {50, 100}, .sharks = {1'000, kAnyCount.high}};
}

SeaPlan full(Random& /*random*/, std::int64_t /*number*/) {
    return {.rows = kLongest, .cols = kLongest, .sharks = kEveryCell};
}

SeaPlan slowest(Random& random, std::int64_t number) {
    SeaPlan plan = full(random, number);
    plan.layout = Layout::convoy;
    return plan;
}

SeaPlan limits(Random& random, std::int64_t /*number*/) {
    const Range few{1, 12};
    return {.rows = random.pick({Range{2, 2}, kLongest}),
            .cols = random.pick({Range{2, 2}, kLongest}),
            .sharks = random.pick({Range{0, 0}, Range{1, 1}, few, few, few, kEveryCell}),
            .layout = random.pick({Layout::ambush, Layout::walls}),
            .speeds = Speeds::edges,
            .sizes = random.pick({Sizes::edges, Sizes::heavy})};
}

/// Thousands of sharks at low speeds, which even a program that walks each step can finish.
SeaPlan heavy(Random& random, std::int64_t turn) {
    SeaPlan plan = turn % 2 == 0 ? full(random, turn) : large(random, turn);
    if (turn % 4 != 3) plan.speed = {0, 12};
    return plan;
}

/// Starts with small cases, since their failures are the cheapest to shrink. Later it rotates
/// through the plans, and uses the costly ones only as often as a slow program can afford.
SeaPlan mixed(Random& random, std::int64_t number) {
    constexpr std::array kOpening{tiny,  crowded, aimed,   channel, walls,
                                  small, crowded, periods, channel, aimed};
    constexpr std::array kRotation{crowded, extreme_values, lopsided, tiny,    aimed,  lopsided,
                                   walls,   extreme_values, small,    periods, channel};
    if (number <= 40) return kOpening[(number - 1) % kOpening.size()](random, number);
    if (number % 300 == 200) return heavy(random, number / 300);
    if (number % 50 == 10) return limits(random, number);
    if (number % 50 == 25) return open_sea(random, number);
    if (number % 20 == 3) return shoal(random, number);
    return kRotation[number % kRotation.size()](random, number);
}

constexpr std::array<Profile, 11> kProfiles{{
    {"mixed", "all but slowest, starting small (the default)", mixed, true},
    {"small", "uniform, up to 6x6", small},
    {"tiny", "up to 4x5, a few slow sharks", tiny},
    {"lopsided", "one side of up to 6 cells, the other of up to 100", lopsided},
    {"crowded", "two to five sharks meet in a cell", crowded},
    {"walls", "sharks start on the walls", walls},
    {"periods", "speeds of 0 and around multiples of the period", periods},
    {"limits", "each value at a limit of the statement", limits, true},
    {"large", "50x50 to 100x100, at least 1,000 sharks", large, true},
    {"full", "100x100, a shark in every cell", full, true},
    {"slowest", "full, and no two sharks ever meet", slowest, true},
}};

}  // namespace

std::span<const Profile> profiles() { return kProfiles; }

const Profile& profile_named(std::string_view name) {
    std::string known;
    for (const Profile& profile : kProfiles) {
        if (profile.name == name) return profile;
        known += (known.empty() ? "" : ", ") + std::string(profile.name);
    }
    throw Error("there is no profile '" + text::excerpt(name, 40) + "'; choose from " + known);
}

std::string describe_profiles() {
    constexpr std::size_t kNameWidth = 12;
    std::string lines = "Profiles:\n";
    for (const Profile& profile : kProfiles) {
        std::string name(profile.name);
        name.resize(kNameWidth, ' ');
        lines += "  " + name + std::string(profile.summary) + "\n";
    }
    return lines;
}

}  // namespace bycatch
