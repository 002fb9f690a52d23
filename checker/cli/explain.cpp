#include "checker/cli/inputs.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"
#include "checker/cli/subcommands.hpp"

namespace bycatch::cli {
namespace {

int run_explain(const Options& options) {
    return report_on(options, [&](Report& report) {
        require_one_input(options);
        Session session(options, report,
                        {.shrinks = false, .saves = false, .compares_solvers = false});
        Problem& problem = session.context().problem;
        const std::vector<Case> cases =
            read_inputs(options, problem, report, /*use_answers=*/false);
        report.board = problem.explain(cases.front(), "", {}).board;
        if (options.has_programs()) session.try_on(cases);
    });
}

}  // namespace

const Subcommand kExplain{
    .name = "explain",
    .summary = "draw the board, second by second",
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
