// Every bycatch-solver-* that was built, as a real process. A new variant joins by itself.

#include "checker/fishing/solvers.hpp"

#include <gmock/gmock.h>

#include "fishing/simulation.hpp"
#include "generator/fishing/enumeration.hpp"
#include "generator/fishing/generator.hpp"
#include "tests/fishing/support/inputs.hpp"
#include "tests/fishing/support/paper_cases.hpp"

namespace bycatch {
namespace {

std::vector<std::string> solver_names() {
    std::vector<std::string> names;
    for (const exec::Program& solver : fishing::solvers_in(BYCATCH_BIN_DIR))
        names.push_back(solver.name);
    return names;
}

class Solver : public testing::TestWithParam<std::string> {
  protected:
    static exec::Program program() {
        const auto solvers = fishing::solvers_in(BYCATCH_BIN_DIR);
        return *std::find_if(solvers.begin(), solvers.end(),
                             [](const auto& solver) { return solver.name == GetParam(); });
    }

    /// One process takes them all through --batch.
    static void expect_as_simulated(const std::vector<Instance>& instances) {
        exec::Program batch = program();
        batch.cold = batch.warm;
        std::string stream;
        for (const Instance& instance : instances) stream += to_text(instance);
        const exec::Outcome outcome =
            exec::ProcessRunner(batch, kLimits, 1).run_fresh(Lane::main, {stream});
        const auto answers = text::lines(outcome.out);
        ASSERT_EQ(answers.size(), instances.size()) << outcome.err;
        for (std::size_t i = 0; i < instances.size(); ++i) {
            ASSERT_EQ(answers[i], std::to_string(simulate(instances[i]))) << instances[i];
        }
    }

    static constexpr exec::Limits kLimits{.seconds = 300, .megabytes = 2048};
    exec::ProcessRunner runner_{program(), kLimits, 1};
};

TEST_P(Solver, GivesTheAnswersWorkedOutOnPaperWithoutWaitingForTheNextCase) {
    for (const PaperCase& paper : kPaperCases) {
        const exec::Outcome outcome = runner_.run(Lane::main, {to_text(input(paper.input))});
        EXPECT_TRUE(outcome.warm);
        EXPECT_EQ(outcome.out, std::to_string(paper.answer) + "\n") << paper.rule;
    }
}

TEST_P(Solver, AgreesOnEveryInputOfUpToTwoSharksOnUpTo3x3) {
    for (const Grid grid : grids_up_to({3, 3})) {
        for (int sharks = 0; sharks <= 2; ++sharks) {
            const Enumeration all{grid, sharks, 8};
            std::vector<Instance> instances(all.size());
            for (std::int64_t index = 0; index < all.size(); ++index)
                instances[index] = all.at(index);
            expect_as_simulated(instances);
        }
    }
}

TEST_P(Solver, AgreesOnSeededRandomInputs) {
    const Generator generator(5, profile_named("mixed"));
    std::vector<Instance> instances;
    for (int number = 1; number <= 1'000; ++number) instances.push_back(generator(number));
    expect_as_simulated(instances);
}

TEST_P(Solver, AgreesOnASparse1000x1000Grid) {
    Random random(6, 0);
    Instance sparse{{1'000, 1'000}};
    for (int row = 1; row <= 1'000; row += 5) {
        const int col = random.in({1, 1'000});
        const int speed = random.skewed_low({0, 10'000});
        const auto direction = static_cast<Direction>(random.in({1, 4}));
        sparse.sharks.push_back({row, col, speed, direction, random.in({999'900, 1'000'000})});
    }
    ASSERT_GT(simulate(sparse), 0);
    expect_as_simulated({sparse});
}

TEST_P(Solver, AnswersThePublished50x50CaseWithAWarning) {
    const std::string published = read_file(BYCATCH_SOURCE_DIR "/tests/cases/published-50x50.in");
    const exec::Outcome outcome = runner_.run_fresh(Lane::main, {published});
    EXPECT_EQ(outcome.out, "7718\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("size 50 stands twice"));
}

INSTANTIATE_TEST_SUITE_P(Each, Solver, testing::ValuesIn(solver_names()), [](const auto& solver) {
    return text::replace_all(solver.param, "-", "_");
});

}  // namespace
}  // namespace bycatch
