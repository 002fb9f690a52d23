// The built-in problem as a user would describe it, with no help from its own generator.

#include <gtest/gtest.h>

#include "base/system/files.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"
#include "tests/fishing/support/searching.hpp"

namespace bycatch::fishing {
namespace {

/// What `stress` runs by default: 3,000 cases, and then those at the limits.
const std::vector<Instance>& described_cases() {
    static const std::vector<Instance> cases = [] {
        constexpr int kSeed = 1;
        const constraints::Generator generator(constraints::parse(
            read_file(BYCATCH_SOURCE_DIR "/examples/fishing/constraints.txt"), "constraints.txt"));
        std::vector<Instance> made;
        for (int number = 1; number <= 3'000; ++number)
            made.push_back(read_case(generator.generate(kSeed, number).input).instance);
        for (const constraints::LimitCase& wanted : generator.limit_cases())
            made.push_back(read_case(generator.at_limit(wanted, kSeed).value().input).instance);
        return made;
    }();
    return cases;
}

bool is_found_from_constraints(const Solution& solution) {
    const std::vector<Instance>& cases = described_cases();
    return std::any_of(cases.begin(), cases.end(),
                       [&](const Instance& one) { return fails_on(solution, one); });
}

TEST(FromConstraints, EveryCaseIsWithinTheStatement) {
    for (const Instance& instance : described_cases())
        ASSERT_TRUE(is_valid(instance)) << to_text(instance);
}

TEST(FromConstraints, EveryMistakeIsFoundInEveryUsualForm) {
    for (const Mistake& mistake : catalogue()) {
        for (const Form& form : mistake.forms)
            EXPECT_TRUE(is_found_from_constraints(following(form)))
                << mistake.name << ", form " << &form - mistake.forms.data();
    }
}

TEST(FromConstraints, EveryEdgeBugIsFound) {
    for (const EdgeBug& bug : edge_bugs())
        EXPECT_TRUE(is_found_from_constraints(bug.solution)) << bug.name;
}

}  // namespace
}  // namespace bycatch::fishing
