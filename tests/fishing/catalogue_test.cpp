// The catalogue drives these: each mistake must be found, shrunk to the least, and named.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "checker/fishing/explaining/explain.hpp"
#include "generator/fishing/enumeration.hpp"
#include "tests/fishing/support/inputs.hpp"
#include "tests/fishing/support/searching.hpp"

namespace bycatch::fishing {
namespace {

Instance generated_failure(const Solution& solution, int seed, const char* profile = "mixed",
                           const Ranges& ranges = {}) {
    const Generator generator(seed, profile_named(profile), ranges);
    return generator(first_failure(solution, generator).value_or(1));
}

/// The least failing input that enumeration finds, if that is less than `least`.
Instance least_by_enumeration(const Solution& solution, Instance least) {
    struct Reach {
        int sharks;
        int cells;
        int top_speed;
    };
    const auto rank = instance_order().rank;
    for (const Reach reach : {Reach{0, 49, 0}, Reach{1, 49, 16}, Reach{2, 12, 5}, Reach{3, 6, 1}}) {
        for (const Grid grid : grids_up_to({7, 7})) {
            const bool larger = std::pair(reach.sharks, grid.cells()) >
                                std::pair(least.count(), least.grid.cells());
            if (larger || grid.cells() > reach.cells) break;
            const Enumeration all{grid, reach.sharks, reach.top_speed};
            for (std::int64_t index = 0; index < all.size(); ++index) {
                const Instance instance = all.at(index);
                if (rank(instance) < rank(least) && fails_on(solution, instance)) least = instance;
            }
        }
    }
    return least;
}

Explanation explanation_of(const Solution& solution, const Instance& failing) {
    const Prober probe = [&](const std::vector<std::string>& inputs) {
        std::vector<std::optional<std::string>> outputs;
        for (const std::string& probed : inputs) {
            const Instance instance = read_case(probed).instance;
            EXPECT_TRUE(is_valid(instance)) << instance;
            outputs.emplace_back(std::to_string(solution(instance)));
        }
        return outputs;
    };
    Board board(failing);
    return explain(board, std::to_string(solution(failing)), probe);
}

std::vector<std::string> diagnosis_of(const Solution& solution) {
    const Instance smallest =
        shrink_with(shrink_greedily, solution, generated_failure(solution, 1)).instance;
    std::vector<std::string> names;
    for (const Diagnosis& mistake : explanation_of(solution, smallest).mistakes)
        names.push_back(mistake.name);
    return names;
}

const Rules& plain_form_of(std::string_view name) {
    return std::find_if(catalogue().begin(), catalogue().end(),
                        [&](const Mistake& mistake) { return mistake.name == name; })
        ->forms.front();
}

class EachMistake : public testing::TestWithParam<std::size_t> {
  protected:
    static const Mistake& mistake() { return catalogue()[GetParam()]; }
    static Solution plain_form() { return following(mistake().forms.front()); }
};

TEST_P(EachMistake, IsFoundOnEachOf100SeedsInEveryForm) {
    for (const Rules& form : mistake().forms) {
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
    for (const Rules& form : mistake().forms) {
        const Solution solution = following(form);
        std::vector<Instance> starts{generated_failure(solution, 1),
                                     generated_failure(solution, 2)};
        const Instance full = Generator(1, profile_named("full"))(1);
        if (fails_on(solution, full)) starts.push_back(full);

        std::optional<Instance> least;
        for (const Instance& start : starts) {
            const Shrunk shrunk = shrink_with(shrink_fully, solution, start, 5'000);
            if (!least) least = least_by_enumeration(solution, shrunk.instance);
            EXPECT_LE(instance_order().rank(shrunk.instance), instance_order().rank(*least))
                << "form " << &form - mistake().forms.data() << ": " << shrunk.instance
                << " against " << *least;
            EXPECT_FALSE(shrunk.ran_an_invalid_input);
        }
    }
}

TEST_P(EachMistake, IsNamedAloneInEveryForm) {
    for (const Rules& form : mistake().forms) {
        EXPECT_THAT(diagnosis_of(following(form)), testing::ElementsAre(mistake().name))
            << "form " << &form - mistake().forms.data();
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

TEST(Explanation, TwoMistakesTogetherAreGivenNoName) {
    Rules both = plain_form_of("direction-not-kept");
    both.catch_step = plain_form_of("catches-first-listed").catch_step;
    EXPECT_THAT(diagnosis_of(following(both)), testing::IsEmpty());
}

TEST(Explanation, NamesTheSharksThatDifferAndWhatTheFailureDependsOn) {
    const Explanation explanation = explanation_of(following(plain_form_of("catches-first-listed")),
                                                   input("2 2 2 / 2 1 0 4 2 / 1 1 0 4 1"));
    EXPECT_THAT(
        explanation.observations,
        testing::ElementsAre("In second 1 the fisher should catch shark 2; your total lacks it.",
                             "Your total includes shark 1, which lies below shark 2 when the "
                             "fisher passes in second 1."));
    EXPECT_THAT(explanation.depends_on, testing::Contains("passes if the two lines are swapped"));
}

TEST(Explanation, AnErrorOfOneIsNotTakenForASharkOfSizeOne) {
    const Solution one_more = [](const Instance& instance) { return simulate(instance) + 1; };
    EXPECT_THAT(explanation_of(one_more, input("2 2 1 / 1 2 1 4 1")).observations,
                testing::IsEmpty());
}

TEST(Explanation, FindsASquareGridAndASpeedLimit) {
    EXPECT_THAT(
        explanation_of(following(plain_form_of("other-axis-period")), input("2 4 1 / 1 2 2 3 1"))
            .depends_on,
        testing::Contains(testing::StartsWith("passes on a square grid")));
    const Solution speed_in_a_byte = edge_bugs().front().solution;
    EXPECT_THAT(explanation_of(speed_in_a_byte, input("2 4 1 / 1 2 256 4 1")).depends_on,
                testing::Contains("passes with any speed below 256"));
}

}  // namespace
}  // namespace bycatch::fishing
