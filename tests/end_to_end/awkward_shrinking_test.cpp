// Failures that are long, or whose generator cannot make them short. The validators are plain C, so
// the format has to be guessed from the text.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class AwkwardShrinking : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("gcc"); }

    /// The counterexample for the folder's reference with one piece of its code replaced.
    std::string shrunk(const std::string& folder, const Words& generator, const std::string& piece,
                       const std::string& bug) const {
        const std::string problem = "problems/" + folder + "/";
        write("mine.c", Source::program(problem + "ref.c").with(piece, bug));
        const Outcome outcome =
            stress({"mine.c", "--reference", program_path(problem + "ref.c"), "--validator",
                    program_path(problem + "validator.c"), "--generator",
                    program_path(problem + generator.at(0)), "--generator-args", generator.at(1)});
        return require_verdict(outcome, "wrong-answer").input;
    }
};

TEST_F(AwkwardShrinking, ManyQueriesOnALongArrayComeDownToOneOnThreeNumbers) {
    const std::string input =
        shrunk("range-sums", {"gen.c", "5000 20000"}, "typedef long long", "typedef int");
    using testing::_;
    EXPECT_THAT(numbers_in(input), ElementsAre(3, 1, _, _, _, 0, 3));
}

TEST_F(AwkwardShrinking, AVertexGoesWithTheWeightOnItsOwnLine) {
    const std::string input = shrunk("weighted-tree", {"gen.c", "unused"}, "d = -d", "d = 0");
    EXPECT_THAT(input, AnyOf("2\n1\n2\n1 2\n", "2\n2\n1\n2 1\n"));
}

TEST_F(AwkwardShrinking, AGeneratorOfOneSizeLeavesBudgetForTheText) {
    REQUIRE_TOOL("python3");
    EXPECT_EQ(shrunk("grid-paths", {"gen.py", "40"}, "? 0 :", "? w[j] :"), "1 1\n#\n");
}

}  // namespace
}  // namespace bycatch::e2e
