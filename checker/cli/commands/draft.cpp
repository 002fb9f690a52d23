#include "generator/constraints/drafting/draft.hpp"

#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/cli/output.hpp"
#include "checker/statement/draft.hpp"

namespace bycatch::cli {
namespace {

int run_draft(const Options& options) {
    if (options.files.empty() && options.statement.empty())
        throw Error("at least one SAMPLE is needed");
    if (options.json) throw Error("draft prints a constraints file, and has no JSON form");
    if (options.statement == "-" && std::ranges::count(options.files, "-") > 0)
        throw Error("stdin can hold the statement or a sample, but not both");
    std::vector<std::string> samples;
    for (const std::string& path : options.files) {
        for (const FixedTest& test : tests_at(path, {}))
            samples.push_back(read_as_saved(path, test.read_input(), std::nullopt).test_case.input);
    }
    if (options.statement.empty()) return print_out(constraints::draft(samples));
    return print_out(
        statement::draft(read_file(options.statement, statement::kMostStatementBytes), samples));
}

}  // namespace

const Subcommand kDraft{
    .name = "draft",
    .summary = "write a constraints file from a statement and its samples",
    .help = R"(Usage: bycatch draft [--statement FILE] [SAMPLE...] [OPTION...]

Prints a constraints file, under which every SAMPLE is valid. A SAMPLE is an input, a folder of
them, or - for stdin. The statement gives the names, bounds and promises, and what was not
understood is quoted in comments. Without it, the bounds are only those seen. With no SAMPLE,
the examples in the statement serve.

Examples:
  bycatch draft --statement statement.txt sample1.in sample2.in > constraints.txt
  bycatch draft samples/
)",
    .option_groups = kStatement,
    .run = run_draft,
};

}  // namespace bycatch::cli
