#include "fishing/simulation.hpp"

#include <gmock/gmock.h>

#include "tests/fishing/support/inputs.hpp"
#include "tests/fishing/support/paper_cases.hpp"

namespace bycatch {
namespace {

TEST(Simulation, GivesTheAnswersWorkedOutOnPaper) {
    for (const PaperCase& paper : kPaperCases)
        EXPECT_EQ(simulate(input(paper.input)), paper.answer) << paper.rule;
}

TEST(Simulation, ReportsBouncesMealsAndCatches) {
    const Course course = record_course(input("2 2 2 / 1 2 0 2 1 / 2 2 1 2 2"));
    ASSERT_EQ(course.seconds.size(), 2);
    const Events& first = course.seconds[0].events;
    EXPECT_THAT(first.caught, testing::IsEmpty());
    EXPECT_THAT(first.bounced, testing::ElementsAre(1));
    EXPECT_THAT(first.meals, testing::ElementsAre(testing::FieldsAre(1, 0, 1, 2)));
    EXPECT_THAT(course.seconds[1].events.caught, testing::ElementsAre(1));
    EXPECT_EQ(course.total, 2);
}

TEST(Limits, EachBreachOfTheStatementIsNamedWithItsLine) {
    const Reading reading = read_case("101 2 3\n1 1 1001 1 5\n2 1 0 1 5\n3 1 0 1 10001\n");
    EXPECT_FALSE(is_valid(reading.instance));
    using testing::StartsWith;
    EXPECT_THAT(reading.breaches_in("f"),
                testing::ElementsAre(StartsWith("f:1: R"), StartsWith("f:2: speed"),
                                     StartsWith("f:3: size 5"), StartsWith("f:4: size 10001")));
    EXPECT_TRUE(is_valid(input("100 100 1 / 100 100 1000 4 10000")));
}

}  // namespace
}  // namespace bycatch
