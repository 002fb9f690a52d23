#include "generator/fishing/generator.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "checker/toolchain/cache.hpp"
#include "fishing/simulation.hpp"
#include "generator/fishing/enumeration.hpp"
#include "tests/fishing/support/inputs.hpp"

namespace bycatch {
namespace {

int cases_worth_trying(const Profile& profile) {
    return profile.reaches_limits && profile.name != "mixed" ? 20 : 1'000;
}

TEST(Generator, StaysWithinTheStatement) {
    for (const Profile& profile : profiles()) {
        for (int number = 1; number <= cases_worth_trying(profile); ++number) {
            const Instance instance = Generator(number % 7, profile)(number);
            ASSERT_TRUE(is_valid(instance)) << profile.name << ": " << instance;
        }
    }
}

// People keep seeds in scripts. A change here breaks those, so give a new kind of case a new name.
TEST(Generator, KeepsItsBytes) {
    std::map<std::string, std::string> digests;
    for (const Profile& profile : profiles()) {
        std::vector<std::string> inputs;
        for (int number = 1; number <= cases_worth_trying(profile); ++number)
            inputs.push_back(to_text(Generator(7, profile)(number)));
        digests[std::string(profile.name)] = toolchain::fingerprint(inputs).substr(0, 12);
    }
    const std::map<std::string, std::string> pinned{
        {"crowded", "2f117c6714a8"}, {"full", "abe371c321d7"},     {"large", "8cda67fe3a6c"},
        {"limits", "61e16fc7454f"},  {"lopsided", "8a5f4efa7c04"}, {"mixed", "ee0539d9a587"},
        {"periods", "bdd1192a53f6"}, {"slowest", "d874658981cc"},  {"small", "e17eb2a8f485"},
        {"tiny", "45dbd10f9181"},    {"walls", "0b24fbc73c3c"}};
    EXPECT_THAT(digests, testing::IsSupersetOf(pinned));
}

TEST(Generator, KeepsToTheRangesInEveryProfile) {
    const Ranges ranges{
        .rows = {{3, 40}}, .cols = {{2, 5}}, .sharks = {{60, 70}}, .speed = {{17, 19}}};
    for (const Profile& profile : profiles()) {
        for (int number = 1; number <= 200; ++number) {
            const Instance instance = Generator(1, profile, ranges)(number);
            const auto speed_fits = [](const Shark& shark) {
                return Range{17, 19}.holds(shark.speed);
            };
            ASSERT_TRUE(is_valid(instance) && Range({3, 40}).holds(instance.grid.rows) &&
                        instance.grid.cols <= 5 && Range({60, 70}).holds(instance.count()) &&
                        std::all_of(instance.sharks.begin(), instance.sharks.end(), speed_fits))
                << profile.name << ": " << instance;
        }
    }
}

TEST(Generator, RefusesRangesThatCannotBeMet) {
    EXPECT_THROW(Generator(1, profile_named("mixed"),
                           {.rows = {{2, 3}}, .cols = {{2, 3}}, .sharks = {{10, 20}}}),
                 Error);
    for (const char* range : {"1..5", "5..101", "9..3", "a..b", "", "2..3..4"})
        EXPECT_THROW(Ranges().set("rows", range), Error) << range;
}

TEST(Generator, NobodyMeetsInTheSlowestProfile) {
    for (int number = 1; number <= 4; ++number) {
        const Instance instance = Generator(1, profile_named("slowest"))(number);
        EXPECT_EQ(instance.count(), 10'000);
        EXPECT_EQ(instance.sharks[0].speed, 891);
        simulate(instance, {},
                 [](const Sea& sea) { EXPECT_THAT(sea.events.meals, testing::IsEmpty()); });
    }
}

TEST(Enumeration, ListsEachValidInputOnce) {
    const Enumeration all{{2, 3}, 2, 1};
    std::set<std::string> distinct;
    for (std::int64_t index = 0; index < all.size(); ++index) {
        ASSERT_TRUE(is_valid(all.at(index)));
        distinct.insert(to_text(all.at(index)));
    }
    // Ordered cells, orders of the sizes, directions, speeds.
    EXPECT_EQ(distinct.size(), (6 * 5) * 2 * (4 * 4) * (2 * 2));
}

}  // namespace
}  // namespace bycatch
