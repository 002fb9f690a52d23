#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/subcommands.hpp"
#include "checker/report/json.hpp"

namespace bycatch::cli {
namespace {

int run_validate(const Options& options) {
    if (options.files.empty()) throw Error("at least one FILE is needed");
    std::vector<report::Validation> validations;
    Sentences errors;
    for (const std::string& file : options.files) {
        try {
            const std::string name = file == "-" ? "stdin" : file;
            validations.push_back({name, options.built_in->faults_in(read_file(file), name)});
        } catch (const Error& error) {
            errors.emplace_back(error.what());
            fmt::print(stderr, "error: {}\n", error.what());
        }
    }
    int status = errors.empty() ? 0 : 2;
    std::string lines;
    for (const auto& [file, faults] : validations) {
        lines +=
            text::printable(faults.empty() ? file + ": valid" : text::join(faults, "\n")) + "\n";
        if (!faults.empty()) status = std::max(status, 1);
    }
    return std::max(
        status, print_out(options.json ? report::validations_as_json(validations, errors) : lines));
}

}  // namespace

const Subcommand kValidate{
    .name = "validate",
    .summary = "say whether inputs are exactly within the statement",
    .help = R"(Usage: bycatch validate FILE... [OPTION...]

Exits with 0 if each FILE (- for stdin) keeps every limit of the statement and is laid out as a
judge would give it, and with 1 if not. The other commands read far more leniently.

Examples:
  bycatch validate cases/*.in
  ./my-generator 5 | bycatch validate -
)",
    .option_groups = 0,
    .run = run_validate,
};

}  // namespace bycatch::cli
