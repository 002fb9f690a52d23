#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/cli/commands/subcommands.hpp"
#include "checker/cli/output.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/report/json.hpp"
#include "generator/constraints/read/reader.hpp"

namespace bycatch::cli {
namespace {

std::vector<std::string> faults_in(const constraints::Model& model, std::string_view bytes,
                                   const std::string& name) {
    const std::string input = read_as_saved(name, bytes, std::nullopt).test_case.input;
    const std::optional<std::string> fault = constraints::read_input(model, input).fault;
    if (!fault) return {};
    return {name + ": " + *fault};
}

int run_validate(const Options& options) {
    if (options.files.empty()) throw Error("at least one FILE is needed");
    std::optional<constraints::Model> model;
    if (!options.constraints.empty()) model = load_constraints(options.constraints);
    std::vector<report::Validation> validations;
    std::vector<std::string> errors;
    for (const std::string& file : options.files) {
        try {
            const std::string name = file == "-" ? "stdin" : file;
            const std::string bytes = read_file(file);
            validations.push_back({name, model ? faults_in(*model, bytes, name)
                                               : options.built_in->faults_in(bytes, name)});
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
With --constraints, that file is the statement, and the first rule that an input breaks is named.

Examples:
  bycatch validate --constraints constraints.txt sample.in
  bycatch validate cases/*.in
  ./my-generator 5 | bycatch validate -
)",
    .option_groups = kConstraints,
    .run = run_validate,
};

}  // namespace bycatch::cli
