// The catalogue drives these: each mistake must be found, shrunk to the least, and named.

#include <map>

#include <gmock/gmock.h>

#include "generator/fishing/enumeration.hpp"
#include "tests/fishing/support/explaining.hpp"

namespace bycatch::fishing {
namespace {

/// A form, and the least input on which it is known to fail.
struct Least {
    Solution solution;
    Instance instance;
};

/// Lowers each to the least failing input that enumeration finds. One pass serves them all.
void lower_by_enumeration(std::vector<Least>& known) {
    struct Reach {
        int sharks;
        int cells;
        int top_speed;
    };
    const auto rank = instance_order().rank;
    const Rules right;
    for (const Reach reach : {Reach{0, 49, 0}, Reach{1, 49, 16}, Reach{2, 12, 5}, Reach{3, 6, 1}}) {
        for (const Grid grid : grids_up_to({7, 7})) {
            std::vector<std::pair<Least*, shrink::Rank>> open;
            for (Least& least : known) {
                if (std::pair(reach.sharks, grid.cells()) <=
                    std::pair(least.instance.count(), least.instance.grid.cells()))
                    open.emplace_back(&least, rank(least.instance));
            }
            if (open.empty() || grid.cells() > reach.cells) break;
            const Enumeration all{grid, reach.sharks, reach.top_speed};
            for (std::int64_t index = 0; index < all.size(); ++index) {
                const Instance instance = all.at(index);
                const shrink::Rank its_rank = rank(instance);
                const std::int64_t answer = simulate(instance, right);
                for (auto& [least, least_rank] : open) {
                    if (its_rank >= least_rank || least->solution(instance) == answer) continue;
                    least->instance = instance;
                    least_rank = its_rank;
                }
            }
        }
    }
}

class EachMistake : public testing::TestWithParam<std::size_t> {
  protected:
    static const Mistake& mistake() { return catalogue()[GetParam()]; }
    static Solution plain_form() { return following(mistake().forms.front()); }
};

TEST_P(EachMistake, IsFoundOnEachOf100SeedsInEveryForm) {
    for (const Form& form : mistake().forms) {
        const int within = &form == &mistake().forms.front() ? 50 : 3'000;
        for (int seed = 0; seed < 100; ++seed) {
            EXPECT_TRUE(
                first_failure(following(form), Generator(seed, profile_named("mixed")), within))
                << "form " << &form - mistake().forms.data() << ", seed " << seed;
        }
    }
}

TEST_P(EachMistake, ShrinksFrom5000SharksToFourByGreedyPassesAlone) {
    const Instance large =
        generated_failure(plain_form(), 1, "large", {.sharks = {{5'000, 5'000}}});
    if (!fails_on(plain_form(), large)) GTEST_SKIP() << "it does not show among so many sharks";
    const Shrunk shrunk = shrink_with(shrink_greedily, plain_form(), large, 2'000);
    EXPECT_LE(shrunk.instance.count(), 4) << shrunk.instance;
    EXPECT_FALSE(shrunk.ran_an_invalid_input);
}

TEST_P(EachMistake, ShrinksToTheLeastThatEnumerationFinds) {
    const Instance full = Generator(1, profile_named("full"))(1);
    std::vector<std::vector<Instance>> results;
    std::vector<Least> least;
    for (const Form& form : mistake().forms) {
        const Solution solution = following(form);
        std::vector<Instance> starts{generated_failure(solution, 1),
                                     generated_failure(solution, 2)};
        if (fails_on(solution, full)) starts.push_back(full);
        results.emplace_back();
        for (const Instance& start : starts) {
            const Shrunk shrunk = shrink_with(shrink_fully, solution, start, 5'000);
            EXPECT_FALSE(shrunk.ran_an_invalid_input);
            results.back().push_back(shrunk.instance);
        }
        least.push_back({solution, results.back().front()});
    }
    lower_by_enumeration(least);
    for (std::size_t form = 0; form < results.size(); ++form) {
        for (const Instance& result : results[form]) {
            EXPECT_LE(instance_order().rank(result), instance_order().rank(least[form].instance))
                << "form " << form << ": " << result << " against " << least[form].instance;
        }
    }
}

TEST_P(EachMistake, IsNamedAloneInEveryForm) {
    for (const Form& form : mistake().forms) {
        EXPECT_THAT(diagnosis_of(following(form)), testing::ElementsAre(mistake().name))
            << "form " << &form - mistake().forms.data();
    }
}

/// A variation may be too rare to name, or be another mistake's double, but it never gets a name
/// that has other outputs.
TEST_P(EachMistake, GetsNoWrongNameInItsVariations) {
    constexpr int kSamples = 2;
    const Forms variations = mistake().variations();
    Random random(1, GetParam());
    for (int sample = 0; sample < kSamples; ++sample) {
        const int index = random.below(variations.size());
        const Solution solution = following(variations[index]);
        if (!first_failure(solution, Generator(1, profile_named("mixed")), 300)) continue;
        const Instance failing =
            shrink_with(shrink_greedily, solution, generated_failure(solution, 1)).instance;
        Interview interview({failing, simulate(failing), solution(failing)}, prober_of(solution));
        for (const Suspect& suspect : diagnose(interview).suspects) {
            if (suspect.slips.size() == 1 && suspect.slips[0].mistake == &mistake()) continue;
            for (int number = 1; number <= 300; ++number) {
                const Instance unseen = Generator(2, profile_named("crowded"))(number);
                ASSERT_EQ(simulate(unseen, suspect.rules), solution(unseen))
                    << "variation " << index << " is called " << suspect.slips[0].mistake->name;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EachMistake, testing::Range<std::size_t>(0, catalogue().size()),
                         [](const auto& index) {
                             return text::replace_all(catalogue()[index.param].name, "-", "_");
                         });

class EachEdgeBug : public testing::TestWithParam<EdgeBug> {};

TEST_P(EachEdgeBug, IsFoundOnEachOf100Seeds) {
    for (int seed = 0; seed < 100; ++seed) {
        EXPECT_TRUE(first_failure(GetParam().solution, Generator(seed, profile_named("mixed"))))
            << "seed " << seed;
    }
}

TEST_P(EachEdgeBug, ShrinksToTheLeastThatShowsIt) {
    const EdgeBug& bug = GetParam();
    for (int seed = 1; seed <= 5; ++seed) {
        const Instance smallest =
            shrink_with(shrink_fully, bug.solution, generated_failure(bug.solution, seed), 5'000)
                .instance;
        EXPECT_EQ(std::pair(smallest.count(), smallest.grid.cells()),
                  std::pair(bug.fewest_sharks, bug.fewest_cells))
            << smallest;
    }
}

TEST_P(EachEdgeBug, IsGivenNoName) {
    EXPECT_THAT(diagnosis_of(GetParam().solution), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Uncatalogued, EachEdgeBug, testing::ValuesIn(edge_bugs()),
                         [](const auto& bug) { return bug.param.name; });

TEST(Catalogue, HasTheSmallestShapesThatAreKnown) {
    const std::map<std::string, std::pair<int, Grid>> known{
        {"direction-not-kept", {1, {2, 4}}},   {"period-2n", {1, {2, 4}}},
        {"period-2n-minus-1", {1, {2, 2}}},    {"other-axis-period", {1, {2, 4}}},
        {"wraps-round", {1, {2, 3}}},          {"wrong-direction-table", {1, {2, 4}}},
        {"never-eats", {2, {2, 2}}},           {"last-arrival-wins", {2, {2, 2}}},
        {"three-leave-two", {3, {2, 3}}},      {"fights-the-unmoved", {2, {2, 2}}},
        {"catches-first-listed", {2, {2, 2}}}, {"winner-takes-losers-motion", {2, {2, 3}}}};
    for (const auto& [name, shape] : known) {
        const Solution solution = following(plain_form_of(name));
        const Instance smallest =
            shrink_with(shrink_fully, solution, generated_failure(solution, 3)).instance;
        EXPECT_EQ(std::pair(smallest.count(), smallest.grid), shape) << name << ": " << smallest;
    }
}

TEST(Shrinking, StopsEarlyOnTwoSharksInFourCells) {
    const Solution solution = following(plain_form_of("never-eats"));
    const Shrunk shrunk = shrink_with(shrink_fully, solution, generated_failure(solution, 1));
    EXPECT_EQ(std::pair(shrunk.instance.count(), shrunk.instance.grid.cells()), std::pair(2, 4));
    EXPECT_LT(shrunk.runs, 2'000);
}

}  // namespace
}  // namespace bycatch::fishing
