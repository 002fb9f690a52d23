#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"

namespace bycatch::cli {
namespace {

int run_explain(const Options& options) {
    return report_on(options, [&](Report& report) {
        require_one_input(options);
        Session session(options, Purpose::explain, report);
        const Problem& problem = session.problem();
        const std::vector<Case> cases =
            read_inputs(options, problem, report, /*use_answers=*/false);
        report.view = problem.explainer(cases.front(), "", {}).view;
        if (options.has_programs()) session.test_programs_on(cases);
    });
}

}  // namespace

const Subcommand kExplain{
    .name = "explain",
    .summary = "draw an input of the built-in problem, step by step",
    .help = R"(Usage: bycatch explain [PROGRAM] --input FILE [OPTION...]

Draws what the rules make of an input. If PROGRAM is wrong on it, says why, and draws a recognised
mistake beside the right course.

Examples:
  bycatch explain --input sample.in
  bycatch explain mine.cpp --input big.in --seconds 40..45
)",
    .option_groups = kInput | kPrograms | kSaving | kDrawing,
    .run = run_explain,
};

}  // namespace bycatch::cli
