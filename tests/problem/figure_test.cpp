#include "checker/problem/figure.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"

namespace bycatch {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Shape = Figure::Kind;

std::string rows_found(const std::string& input, Shape kind) {
    std::string all;
    for (const Figure& figure : figures_in(input, kind)) {
        for (const Figure::Row& row : figure.rows) all += text::join(row, ",") + " ";
        all += "| ";
    }
    return all;
}

TEST(Figures, ATreeIsFoundAfterAListAndInEachTest) {
    EXPECT_EQ(rows_found("3\n9 9 9\n1 2\n3 2\n", Shape::tree), "1,2 3,2 | ");
    EXPECT_EQ(rows_found("2\n2\n1 2 7\n3\n0 1 4\n0 2 5\n", Shape::tree), "1,2,7 | 0,1,4 0,2,5 | ");
}

TEST(Figures, ACycleOrALabelOutOfRangeIsNoTree) {
    EXPECT_THAT(figures_in("4\n1 2\n2 3\n3 1\n", Shape::tree), IsEmpty());
    EXPECT_THAT(figures_in("3\n1 2\n2 4\n", Shape::tree), IsEmpty());
    EXPECT_THAT(figures_in("3\n0 1\n1 3\n", Shape::tree), IsEmpty());
}

TEST(Figures, ParentsBecomeEdgesHoweverTheRootIsGiven) {
    EXPECT_EQ(rows_found("4\n1 1 3\n", Shape::parents), "1,2 1,3 3,4 | ");
    EXPECT_EQ(rows_found("3\n0 1\n", Shape::parents), "0,1 1,2 | ");
    EXPECT_EQ(rows_found("3\n2 -1 2\n", Shape::parents), "2,1 2,3 | ");
    EXPECT_EQ(figures_in("3\n2 0 2\n", Shape::parents).at(0).root(), 2);
}

TEST(Figures, AGraphKeepsItsLoopsAndItsLoneVertices) {
    const Figure graph = figures_in("5 2\n1 1\n1 2\n", Shape::graph).at(0);
    EXPECT_EQ(graph.vertices, 5);
    EXPECT_THAT(graph.rows, ElementsAre(ElementsAre("1", "1"), ElementsAre("1", "2")));
}

TEST(Figures, AGridIsOfLettersOrOfNumbers) {
    EXPECT_EQ(rows_found("2 3\n.#.\n<b>\n", Shape::grid), ".,#,. <,b,> | ");
    EXPECT_EQ(rows_found("2\n10 2\n3 4\n", Shape::grid), "10,2 3,4 | ");
    EXPECT_THAT(figures_in("2 3\n.#.\n..\n", Shape::grid), IsEmpty());
}

TEST(Figures, NaturalLabelsFollowTheOrderOfAppearance) {
    const std::string input = "4\n4 2 9\n2 1 8\n3 4 7\nend\n";
    EXPECT_EQ(with_rows_of(with_natural_labels(figures_in(input, Shape::tree).at(0)), input),
              "4\n1 2 9\n2 3 8\n4 1 7\nend\n");
}

}  // namespace
}  // namespace bycatch
