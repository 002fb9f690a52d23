#include "tests/fishing/support/explaining.hpp"

namespace bycatch::fishing {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Explanation explanation_of_smallest(const Solution& solution) {
    return explanation_of(
        solution, shrink_with(shrink_greedily, solution, generated_failure(solution, 1)).instance);
}

TEST(Explanation, TwoMistakesTogetherAreBothNamed) {
    for (const auto& [one, other] : {std::pair("direction-not-kept", "catches-first-listed"),
                                     std::pair("period-2n", "direction-not-kept"),
                                     std::pair("wrong-direction-table", "never-eats"),
                                     std::pair("other-axis-period", "fights-the-unmoved")}) {
        EXPECT_THAT(diagnosis_of(following({&plain_form_of(one), &plain_form_of(other)})),
                    testing::UnorderedElementsAre(one, other));
    }
}

TEST(Explanation, AKnownMistakeBesideAnUnknownOneIsGivenNoName) {
    const Solution known = following(plain_form_of("direction-not-kept"));
    const Solution both = [&](Instance instance) {
        std::erase_if(instance.sharks, [](const Shark& shark) { return shark.speed % 7 == 5; });
        return known(instance);
    };
    EXPECT_THAT(diagnosis_of(both), testing::IsEmpty());
}

TEST(Explanation, SaysWhenAMistakeIsMadeOnlyInTheFirstSecond) {
    Form form = plain_form_of("fights-the-unmoved");
    form.seconds = Seconds::first;
    const Explanation explanation = explanation_of_smallest(following(form));
    ASSERT_EQ(explanation.mistakes.size(), 1);
    EXPECT_EQ(explanation.mistakes[0].name, "fights-the-unmoved");
    EXPECT_THAT(explanation.mistakes[0].what, HasSubstr("only in the first second"));
}

TEST(Explanation, SaysWhenAMistakeIsMadeInOneDirectionOnly) {
    Form form = plain_form_of("period-2n");
    form.headings = Headings::left;
    const Explanation explanation = explanation_of_smallest(following(form));
    ASSERT_EQ(explanation.mistakes.size(), 1);
    EXPECT_THAT(explanation.mistakes[0].what, HasSubstr("only for sharks that set off left."));
}

TEST(Explanation, NamesALeftoverSharkThatLiesStill) {
    Form form = plain_form_of("three-leave-two");
    form.sharing =
        Sharing{.head = Sharing::Head::largest, .movers = Sharing::Movers::head_before_catch};
    EXPECT_THAT(diagnosis_of(following(form)), ElementsAre("three-leave-two"));
}

/// The eaten lie still and go on eating. That takes three sharks, but no bounce and only one axis.
TEST(GeneralClaims, FallToASearchWithOrWithoutAModel) {
    const auto& mistake =
        *std::find_if(catalogue().begin(), catalogue().end(),
                      [](const Mistake& each) { return each.name == "eaten-still-eat"; });
    const Form& lying_still = mistake.rare_forms.front();
    const Solution solution = following(lying_still);
    ASSERT_TRUE(fails_on(solution, input("8 4 3 / 4 4 0 1 2 / 3 4 1 2 3 / 2 4 1 2 1")));
    ASSERT_TRUE(fails_on(solution, input("2 5 3 / 1 2 1 4 2 / 1 5 2 3 1 / 1 3 2 4 3")));

    const Rules model = rules_with(lying_still);
    for (int seed = 1; seed <= 2; ++seed) {
        const Instance failing =
            shrink_with(shrink_fully, solution, generated_failure(solution, seed)).instance;
        for (const Rules* known : {&model, static_cast<const Rules*>(nullptr)}) {
            Interview interview({failing, simulate(failing), solution(failing)},
                                prober_of(solution));
            diagnose(interview);
            EXPECT_THAT(try_general_claims(interview, known),
                        ElementsAre(HasSubstr("passes when no two sharks meet, in each of")))
                << "seed " << seed;
        }
    }
}

TEST(GeneralClaims, FallToARareFailureThatNoEarlierInputShowed) {
    const Solution solution =
        following({&plain_form_of("direction-not-kept"), &plain_form_of("three-leave-two")});
    const Instance failing = input("2 4 1 / 1 2 2 3 1");
    Interview interview({failing, simulate(failing), solution(failing)}, prober_of(solution));
    EXPECT_THAT(try_general_claims(interview, nullptr), Not(Contains(HasSubstr("bounces"))));

    const Solution alone = following(plain_form_of("direction-not-kept"));
    Interview other({failing, simulate(failing), alone(failing)}, prober_of(alone));
    EXPECT_THAT(try_general_claims(other, nullptr), Contains(HasSubstr("when no shark bounces")));
}

TEST(GeneralClaims, AreNotMadeOnceTheTimeIsUp) {
    const Solution solution = following(plain_form_of("never-eats"));
    std::size_t runs_left = 300;
    const Prober hurried = [&](std::vector<std::string> inputs) {
        inputs.resize(std::min(inputs.size(), runs_left));
        runs_left -= inputs.size();
        return prober_of(solution)(inputs);
    };
    const Instance failing = input("2 2 2 / 1 2 0 2 1 / 2 2 1 1 2");
    Interview interview({failing, simulate(failing), solution(failing)}, hurried);
    EXPECT_THAT(try_general_claims(interview, nullptr), Not(Contains(HasSubstr("passes"))));
}

TEST(Explanation, NamesTheSharksThatDifferAndWhatTheFailureDependsOn) {
    const Explanation explanation = explanation_of(following(plain_form_of("catches-first-listed")),
                                                   input("2 2 2 / 2 1 0 4 2 / 1 1 0 4 1"));
    EXPECT_THAT(
        explanation.observations,
        testing::ElementsAre("In second 1 the fisher should catch shark 1; your total lacks it.",
                             "Your total includes shark 2, which lies below shark 1 when the "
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
