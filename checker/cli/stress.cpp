#include "checker/cli/output.hpp"
#include "checker/cli/session.hpp"
#include "checker/cli/subcommands.hpp"
#include "checker/search/stages.hpp"
#include "checker/search/stress_loop.hpp"

namespace bycatch::cli {
namespace {

void stress_group(const Options& options, const Context& context, const Session::Group& group,
                  Report& report) {
    constexpr std::int64_t kMostSanitizedCases = 300;
    std::vector<Inquiry*> inquiries;
    for (Entrant* entrant : group) {
        if (!options.no_saved) try_saved(entrant->inquiry(), entrant->saved_cases());
        inquiries.push_back(&entrant->inquiry());
    }
    stress(context, inquiries, report);
    for (Entrant* entrant : group) {
        Inquiry& inquiry = entrant->inquiry();
        sweep_boxes(inquiry);
        try_boundaries(inquiry);
        if (inquiry.may_sanitize()) {
            std::vector<Case> cases =
                options.no_saved ? std::vector<Case>() : entrant->saved_cases();
            for (Case& posed : context.problem.boundary_cases()) cases.push_back(std::move(posed));
            try_sanitized(inquiry, cases, std::min(inquiry.result().cases, kMostSanitizedCases));
        }
        if (options.has_programs()) measure(inquiry);
    }
}

int run_stress(const Options& options) {
    return report_on(options, [&](Report& report) {
        if (options.has_own_problem() && options.generator.empty())
            throw Error("another problem needs its --generator too");
        Session session(options, report, {});
        report.seed = session.seed();
        session.for_each_group([&](const Session::Group& group) {
            stress_group(options, session.context(), group, report);
        });
    });
}

}  // namespace

const Subcommand kStress{
    .name = "stress",
    .summary = "look for the smallest input on which a program fails",
    .help = R"(Usage: bycatch stress [PROGRAM...] [OPTION...]

Runs each PROGRAM, a source file or an executable, on its saved counterexamples and then on
generated cases. A failure is shrunk, explained and saved. With no PROGRAM, every built-in solver
is compared with naive.

Examples:
  bycatch stress mine.cpp
  bycatch stress mine.py Main.java --time 30
  bycatch stress mine.cpp --profile large --seed 7 --json
  bycatch stress mine.cpp --reference brute.py --generator gen.py
)",
    .option_groups = kSearch | kCases | kPrograms | kOwnProblem | kSaving,
    .run = run_stress,
};

}  // namespace bycatch::cli
