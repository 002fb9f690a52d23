// With no program the solvers are compared. A wrong one is dropped into a moved install.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using BuiltInSolvers = EndToEnd;

TEST_F(BuiltInSolvers, AgreeWithEachOther) {
    const Report report = require_report(stress({"--cases", "100"}), 0);
    EXPECT_THAT(report.programs(), testing::IsSupersetOf({"naive", "period", "reflect", "packed"}));
    EXPECT_THAT(report.verdicts(), Each("agrees"));
    EXPECT_EQ(report.cases, 100);
}

class Installed : public EndToEndWithCpp {
  protected:
    void SetUp() override {
        REQUIRE_TOOL("cmake");
        EndToEndWithCpp::SetUp();
        ASSERT_THAT(run({"cmake", "--install", BYCATCH_BUILD_DIR, "--prefix", path("first")}),
                    ExitsWith(0));
        std::filesystem::rename(path("first"), path("moved here"));
    }

    void install_wrong_solver_as(const std::string& name) const {
        std::filesystem::copy_file(BYCATCH_WRONG_SOLVER,
                                   path("moved here/bin/bycatch-solver-" + name),
                                   std::filesystem::copy_options::overwrite_existing);
    }

    Outcome installed(const Words& arguments) const {
        return run(Words{path("moved here/bin/bycatch")} + arguments + Words{"--json"});
    }

    /// The one result that is not "agrees".
    static Result dissenter(const Outcome& outcome) {
        std::vector<Result> results = require_report(outcome, 1).results;
        std::erase_if(results, [](const Result& result) { return result.verdict == "agrees"; });
        EXPECT_EQ(results.size(), 1) << outcome;
        return results.at(0);
    }
};

TEST_F(Installed, WorksAfterAMoveAndThroughALink) {
    std::filesystem::create_symlink(path("moved here/bin/bycatch"), path("link"));
    const Outcome outcome = run({"./link", "stress", write("mine.cpp", wrong_cpp()), "--json",
                                 "--seed", "1", "--no-sanitize"});
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(result.start, "warm");
    EXPECT_TRUE(exists("bycatch-out/mine.cpp/report.html"));
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
}

TEST_F(Installed, AWrongNewSolverIsNamedAndShrunk) {
    install_wrong_solver_as("fresh");
    const Result result = dissenter(installed({"stress", "--seed", "1", "--cases", "100"}));
    EXPECT_EQ(result.program, "fresh");
    EXPECT_EQ(result.verdict, "wrong-answer");
    EXPECT_EQ(shape_of(result.input), (Shape{2, 4, 1}));
    EXPECT_EQ(result.expected, true_answer(result.input));
    EXPECT_NE(result.actual, result.expected);
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
}

TEST_F(Installed, ShrinkWithoutAProgramReducesAMismatchOfSolvers) {
    install_wrong_solver_as("fresh");
    const Result result = dissenter(installed({"shrink", "--input", write("meal.in", kMealCase)}));
    EXPECT_EQ(result.program, "fresh");
    EXPECT_EQ(shape_of(result.input).sharks, 2);
}

TEST_F(Installed, AWrongNewSolverNeverAffectsAUsersRun) {
    install_wrong_solver_as("fresh");
    const Outcome outcome = installed(
        {"stress", solver_path("reflect"), "--seed", "1", "--profile", "small", "--cases", "50"});
    EXPECT_EQ(require_verdict(outcome, "agrees").cases, 50);
}

TEST_F(Installed, ACounterexampleThatTheSolversDisputeIsAnError) {
    install_wrong_solver_as("period");
    const Outcome outcome = installed({"stress", BYCATCH_WRONG_SOLVER, "--seed", "1"});
    EXPECT_THAT(require_error(outcome), HasSubstr("period"));
}

}  // namespace
}  // namespace bycatch::e2e
