#include "checker/cli/inputs.hpp"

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
    if (files.empty()) throw Error("the folder " + path.string() + " holds no *.in file");
    return files;
}

/// An answer that differs from ours is a fault of the file or of the reference, never of a
/// user's program. Among the solvers alone, it is what they are held to.
void reconcile(Given& given, const std::string& stated, const Options& options,
               const Problem& problem, Report& report) {
    Case& posed = given.posed;
    if (!problem.reference) {
        posed.answer = Case::Answer::stated;
        posed.expected = stated;
        return;
    }
    if (problem.judge->rule(Lane::main, posed, stated).accepted) return;
    const std::string conflict = fmt::format(
        "{}: its answer is given as {}, but {} is what the {}", posed.origin,
        text::excerpt(text::trim(stated), 60), text::excerpt(text::trim(posed.expected), 60),
        options.has_own_problem() ? "reference prints" : "rules give");
    if (options.has_programs() && posed.within_statement) throw Error(conflict);
    report.warnings.push_back(conflict);
    if (!options.has_programs()) posed.expected = stated;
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
        for (const Path& file : files_at(input)) files.push_back(file);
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
    std::vector<Case> cases;
    for (const Path& file : input_files(options)) {
        std::optional<AnswerFile> answer;
        if (const auto beside = answer_file_of(file); beside && use_answers)
            answer = {*beside, read_file(*beside)};
        Given given = problem.read(file == "-" ? "stdin" : file, read_file(file), answer);
        report.warnings.insert(report.warnings.end(), given.warnings.begin(), given.warnings.end());
        problem.require_valid(Lane::main, given.posed, "the input");
        problem.add_answer(Lane::main, given.posed);
        if (use_answers && given.answer) reconcile(given, *given.answer, options, problem, report);
        cases.push_back(std::move(given.posed));
    }
    return cases;
}

}  // namespace bycatch::cli
