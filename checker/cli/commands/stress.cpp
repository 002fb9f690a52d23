#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"

namespace bycatch::cli {
namespace {

int run_stress(const Options& options) {
    return report_on(options, [&](Report& report) {
        Session session(options, Purpose::stress, report);
        report.seed = session.seed();
        session.test_programs({Stage::saved, Stage::fixed, Stage::generated, Stage::extra,
                               Stage::exhaustive, Stage::scaled, Stage::boundary, Stage::shaped,
                               Stage::guided, Stage::sanitized, Stage::slowest, Stage::heaviest,
                               Stage::further});
    });
}

}  // namespace

const Subcommand kStress{
    .name = "stress",
    .summary = "look for the smallest input on which a program fails",
    .help = R"(Usage: bycatch stress [PROGRAM...] [OPTION...]

Runs each PROGRAM, a source file or an executable, on its saved counterexamples and then on
generated cases. A failure is shrunk, explained and saved. The problem is taken from what lies beside
PROGRAM: brute.*, statement.txt, constraints.txt, gen.*, samples, and other tools. With nothing
there, it is the built-in one. With --problem and no PROGRAM, the folder's own solutions are tested;
with neither, the built-in solvers are compared.

Examples:
  bycatch stress mine.cpp
  bycatch stress mine.cpp --watch
  bycatch stress mine.cpp --reference accepted.cpp --constraints input.txt
  bycatch stress mine.cpp --reference brute.py --generator gen.py --time 30
  bycatch stress mine.cpp --constraints input.txt        (crashes, time and memory only)
  bycatch stress mine.cpp --problem FOLDER
  bycatch stress mine.py Main.java --seed 7 --json
)",
    .option_groups = kSearch | kCases | kPrograms | kOwnProblem | kSaving | kWatch,
    .run = run_stress,
};

}  // namespace bycatch::cli
