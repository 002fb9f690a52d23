// The general shrinker, which knows nothing of sharks, against the one that is made for them.

#include <gmock/gmock.h>

#include "base/system/files.hpp"
#include "checker/shrink/moves/driver.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"
#include "tests/fishing/support/explaining.hpp"

namespace bycatch {
namespace {

/// The sharks that are left of the first of the constraints' own cases that fails.
int sharks_by_constraints(const std::shared_ptr<constraints::Generator>& generator,
                          const Solution& solution, int seed) {
    using Answer = shrink::Oracle::Answer;
    const auto test = [&](Lane, const choices::Recording& candidate) {
        return fails_on(solution, read_case(candidate.input).instance) ? Answer::fails
                                                                       : Answer::passes;
    };
    choices::Recording failing(generator->generate(seed, 1).input);
    for (int number = 2; test(Lane::main, failing) != Answer::fails; ++number) {
        if (number > 3'000) return INT32_MAX;
        failing.input = generator->generate(seed, number).input;
    }
    WorkerPool pool(1);
    // A quarter of what a warm program gets, which is quicker and the harder test.
    shrink::Oracle oracle(pool, test, {.runs = 1'000, .seconds = 600, .attempts = 8'000});
    const auto shrunk =
        shrink::shrink_choices(failing, generator, shrink::TextOrder(failing.input), oracle);
    return shrunk ? read_case(shrunk->best.input).instance.count() : INT32_MAX;
}

TEST(FishingAsConstraints, NineMistakesInTenShrinkToTheFewestSharks) {
    const auto generator = std::make_shared<constraints::Generator>(constraints::parse(
        read_file(BYCATCH_SOURCE_DIR "/examples/fishing/constraints.txt"), "constraints.txt"));
    std::vector<std::string> misses;
    for (const fishing::Mistake& mistake : fishing::catalogue()) {
        const Solution solution = following(mistake.forms.front());
        const int fewest = shrink_with(fishing::shrink_fully, solution,
                                       fishing::generated_failure(solution, 1), 2'500)
                               .instance.count();
        if (sharks_by_constraints(generator, solution, 1) > fewest) misses.push_back(mistake.name);
    }
    RecordProperty("misses", testing::PrintToString(misses));
    EXPECT_LE(10 * misses.size(), fishing::catalogue().size()) << testing::PrintToString(misses);
}

}  // namespace
}  // namespace bycatch
