#include "checker/cli/commands/subcommands.hpp"

#include <malloc.h>

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/watch.hpp"
#include "checker/toolchain/cxx/precompiling.hpp"

namespace bycatch::cli {
namespace {

constexpr std::array kSubcommands{&kStress, &kShrink, &kCheck, &kExplain, &kValidate, &kDraft};

std::string overview() {
    std::string help =
        "bycatch finds the smallest input on which a solution is wrong, and says why.\n\n"
        "Usage: bycatch COMMAND [OPTION...]\n\n";
    for (const Subcommand* subcommand : kSubcommands)
        help += fmt::format("  {:<10}{}\n", subcommand->name, subcommand->summary);
    return help + R"(
Examples:
  bycatch stress mine.cpp        (beside brute.py and statement.txt; alone, the built-in problem)
  bycatch stress mine.cpp --reference accepted.cpp --constraints input.txt
  bycatch stress mine.cpp --reference brute.py --generator gen.py
  bycatch stress mine.cpp --problem FOLDER

`bycatch COMMAND --help` lists a command's options, and `bycatch --version` prints the version.
Exit status: 0 agrees, 1 a failure found, 2 the job could not be done, 3 inconclusive,
130 interrupted.
)";
}

int dispatch(const std::vector<std::string>& arguments, BuiltInProblem& built_in) {
    if (arguments.empty()) throw Error("a command is needed\n\n" + overview());
    const std::string& name = arguments.front();
    if (name == "--help" || name == "-h" || name == "help") return print_out(overview());
    if (name == "--version") return print_out("bycatch " BYCATCH_VERSION "\n");
    for (const Subcommand* subcommand : kSubcommands) {
        if (subcommand->name != name) continue;
        const Options options = parse_options({arguments.begin() + 1, arguments.end()},
                                              subcommand->option_groups, built_in);
        if (options.help)
            return print_out(std::string(subcommand->help) +
                             describe_options(subcommand->option_groups, built_in));
        const auto run = [&] {
            const int status = subcommand->run(options);
            if (!interrupted()) toolchain::precompile_in_background();
            return status;
        };
        return options.watch ? watch(options, run) : run();
    }
    throw Error("there is no command '" + text::excerpt(name, 60) + "'" +
                (is_file(name) ? "; to test that program: bycatch stress " + name
                               : "; see bycatch --help"));
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments, BuiltInProblem& built_in) {
    catch_signals();
    // Without a fixed threshold, each lane's glibc arena keeps the memory of freed long inputs.
    mallopt(M_MMAP_THRESHOLD, kMebibyte);
    try {
        return dispatch(arguments, built_in);
    } catch (const std::exception&) {
        // Parsing the options may have failed, so --json is looked for directly.
        const Options options{.json = std::ranges::count(arguments, "--json") > 0};
        return report_on(options, [](Report&) { throw; });
    }
}

}  // namespace bycatch::cli
