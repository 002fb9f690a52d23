#include "checker/search/cover.hpp"

#include <gmock/gmock.h>

namespace bycatch {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST(Cover, IsSmallerThanTheGreedyOne) {
    EXPECT_THAT(smallest_cover({{0, 1, 3, 4}, {0, 1, 2}, {3, 4, 5}}), UnorderedElementsAre(1, 2));
}

TEST(Cover, PrefersEarlierSetsAndLeavesOutEmptyOnes) {
    EXPECT_THAT(smallest_cover({{}, {0}, {0, 1}, {0, 1}}), ElementsAre(2));
    EXPECT_THAT(smallest_cover({{}}), ElementsAre());
}

}  // namespace
}  // namespace bycatch
