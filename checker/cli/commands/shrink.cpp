#include <algorithm>

#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"

namespace bycatch::cli {
namespace {

int run_shrink(const Options& options) {
    return report_on(options, [&](Report& report) {
        require_one_input(options);
        Session session(options, Purpose::shrink, report);
        if (!options.generators.empty()) report.seed = session.seed();
        session.test_programs_on(
            read_inputs(options, session.problem(), report, /*use_answers=*/false));
        const auto passed = [](const Result& result) { return result.verdict == Verdict::agrees; };
        if (report.errors.empty() && std::ranges::all_of(report.results, passed))
            report.warnings.emplace_back(
                "no program fails on this input, so there is nothing to shrink");
    });
}

}  // namespace

const Subcommand kShrink{
    .name = "shrink",
    .summary = "reduce a failing input that you already have",
    .help = R"(Usage: bycatch shrink [PROGRAM] --input FILE [OPTION...]

Reduces an input on which PROGRAM fails to the smallest that fails in the same way, then explains
and saves it. With no PROGRAM, the built-in solvers are compared on it.

Examples:
  bycatch shrink mine.cpp --input big.in
  bycatch-gen --profile full | bycatch shrink mine.py --input -
  bycatch shrink mine.cpp --input big.in --reference brute.py --validator v.cpp
)",
    .option_groups = kInput | kSearch | kPrograms | kOwnProblem | kSaving,
    .run = run_shrink,
};

}  // namespace bycatch::cli
