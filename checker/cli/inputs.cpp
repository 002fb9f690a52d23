#include "checker/cli/inputs.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::cli {
namespace {

bool is_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::set<Path> files_at(const Path& path) {
    if (path == "-" || !is_folder(path)) return {path};
    std::set<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
        if (entry.path().extension() == ".in" && !is_folder(entry)) files.insert(entry);
    }
    return files;
}

/// A sentence that names a folder's files other than inputs and answers; empty if it has none.
std::string files_not_taken(const Path& folder) {
    constexpr std::size_t kMostNamed = 10;
    if (folder == "-" || !is_folder(folder)) return "";
    std::set<Path> taken;
    for (const Path& input : files_at(folder))
        taken.insert({input, answer_file_of(input).value_or(input)});
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (!taken.contains(entry) && !name.starts_with('.'))
            names.push_back(is_folder(entry) ? name + "/" : name);
    }
    if (names.empty()) return "";
    std::ranges::sort(names);
    const std::size_t unnamed = names.size() - std::min(names.size(), kMostNamed);
    names.resize(names.size() - unnamed);
    return fmt::format("Not taken: {}{}", text::join(names, ", "),
                       unnamed > 0 ? fmt::format(", and {} more", unnamed) : "");
}

/// Advice to append to an error that may only mean that the built-in problem was not intended.
std::string way_out(const Options& options) {
    if (options.has_own_problem() || !options.has_programs()) return "";
    return "\nIt was taken for an input of the built-in problem. For another, add --reference, or "
           "--tolerance 0 to go by the answer files.";
}

Given read_given(const Options& options, const Problem& problem, const Path& file,
                 const std::optional<AnswerFile>& answer) {
    const std::string bytes = read_file(file);
    try {
        return problem.read(file == "-" ? "stdin" : file, bytes, answer);
    } catch (const Error& error) {
        throw Error(error.what() + way_out(options));
    }
}

/// A stated answer that differs from the reference's is a fault of the file or the reference, never
/// of a user's program. When only the solvers are tested, the stated answer wins.
void reconcile(Given& given, const std::string& stated, const Options& options,
               const Problem& problem, Report& report) {
    Case& test_case = given.test_case;
    if (!problem.reference || test_case.answer == Case::Answer::none) {
        test_case.answer = Case::Answer::stated;
        test_case.expected = stated;
        return;
    }
    if (problem.judge->rule(Lane::main, test_case, stated).accepted) {
        if (text::trim(stated).empty()) test_case.answer = Case::Answer::stated;
        return;
    }
    const std::string conflict = fmt::format(
        "{}: its answer is given as {}, but {} is what the {}", test_case.origin,
        text::excerpt(text::trim(stated), 60), text::excerpt(text::trim(test_case.expected), 60),
        options.has_own_problem() ? "reference prints" : "rules give");
    if (options.has_programs() && test_case.within_statement)
        throw Error(conflict + way_out(options));
    report.warnings.push_back(conflict);
    if (!options.has_programs()) test_case.expected = stated;
}

}  // namespace

void require_one_input(const Options& options) {
    if (options.inputs.size() != 1) throw Error("one --input FILE is needed");
    if (is_folder(options.inputs[0]))
        throw Error("--input " + options.inputs[0] +
                    " is a folder; only `bycatch check` takes one");
}

std::vector<Path> input_files(const Options& options) {
    std::vector<Path> files;
    for (const std::string& input : options.inputs) {
        const std::set<Path> found = files_at(input);
        if (found.empty()) {
            const std::string others = files_not_taken(input);
            throw Error(fmt::format("the folder {} holds no *.in file{}{}", input,
                                    others.empty() ? "" : ". ", others));
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

std::optional<Path> answer_file_of(const Path& input) {
    for (const char* extension : {".ans", ".out"}) {
        const Path file = Path(input).replace_extension(extension);
        if (input != "-" && file != input && is_file(file)) return file;
    }
    return std::nullopt;
}

std::vector<Case> read_inputs(const Options& options, const Problem& problem, Report& report,
                              bool use_answers) {
    const std::vector<Path> files = input_files(options);
    for (const std::string& input : options.inputs) {
        if (const std::string others = files_not_taken(input); !others.empty())
            report.warnings.push_back(
                fmt::format("only the *.in files of {} are run. {}", input, others));
    }
    std::vector<Case> cases;
    for (const Path& file : files) {
        std::optional<AnswerFile> answer;
        if (const auto beside = answer_file_of(file); beside && use_answers)
            answer = {*beside, read_file(*beside)};
        Given given = read_given(options, problem, file, answer);
        report.warnings.insert(report.warnings.end(), given.warnings.begin(), given.warnings.end());
        problem.require_valid(Lane::main, given.test_case, "the input");
        problem.add_answer(Lane::main, given.test_case);
        if (use_answers && given.answer) reconcile(given, *given.answer, options, problem, report);
        cases.push_back(std::move(given.test_case));
    }
    return cases;
}

}  // namespace bycatch::cli
