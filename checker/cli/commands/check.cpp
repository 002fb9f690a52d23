
#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"

namespace bycatch::cli {
namespace {

int run_check(const Options& options) {
    return report_on(options, [&](Report& report) {
        if (options.inputs.empty() && options.files.empty())
            throw Error("--input PATH is needed: a file, or a folder of *.in");
        Session session(options, Purpose::check, report);
        session.test_programs_on(
            read_inputs(options, session.problem(), report, /*use_answers=*/true));
    });
}

}  // namespace

const Subcommand kCheck{
    .name = "check",
    .summary = "run programs on given cases",
    .help = R"(Usage: bycatch check [PROGRAM...] [--input PATH] [OPTION...]

Runs each PROGRAM on a file, or on a folder of *.in. An answer in *.ans, in *.out or labelled below
the case is checked too. Samples of any problem need nothing but their answers. With no --input,
the samples beside PROGRAM are taken. With no PROGRAM, the built-in solvers are run.

Examples:
  bycatch check mine.cpp --input bycatch-out/mine.cpp/counterexample.in
  bycatch check mine.py Main.java --input samples/
  bycatch check mine.cpp --input samples/ --reference brute.py
)",
    .option_groups = kInput | kSearch | kPrograms | kOwnProblem | kSaving | kWatch,
    .run = run_check,
};

}  // namespace bycatch::cli
