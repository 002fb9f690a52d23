#include "checker/cli/inputs.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/cli/folder_problem.hpp"
#include "checker/problem/folders/folder.hpp"

namespace bycatch::cli {
namespace {

bool is_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::string answer_file_of(const Path& input) {
    for (const char* extension : {".ans", ".out"}) {
        const Path file = Path(input).replace_extension(extension);
        if (input != "-" && file != input && is_file(file) && read_start(file, 4) != "\177ELF")
            return file;
    }
    return "";
}

/// A sentence that names a folder's files other than these tests; empty if it has none.
std::string files_not_taken(const Path& folder, const std::vector<FixedTest>& tests) {
    constexpr std::size_t kMostNamed = 10;
    if (folder == "-" || !is_folder(folder)) return "";
    std::set<Path> taken;
    for (const FixedTest& test : tests) {
        // The tests of an editor's file, or of a subfolder, lie among a program's other files.
        const Path input = test.input_file;
        std::error_code ignored;
        if (!std::filesystem::equivalent(folder / input.filename(), input, ignored)) return "";
        taken.insert({input.filename(), Path(test.answer_file).filename()});
    }
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (!taken.contains(name) && !name.starts_with('.'))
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
std::string way_out(const Options& options, const Problem& problem) {
    if (!problem.is_built_in || !options.has_programs()) return "";
    return "\nIt was taken for an input of the built-in problem. For another, add --reference, or "
           "--tolerance 0 to go by the answer files.";
}

Given read_given(const Options& options, const Problem& problem, const FixedTest& test,
                 bool use_answer) {
    const std::string name = test.input_file == "-"    ? "stdin"
                             : test.input_file.empty() ? test.name
                                                       : test.input_file;
    const std::string bytes = test.read_input();
    const std::optional<AnswerFile> answer = use_answer ? test.read_answer() : std::nullopt;
    try {
        return problem.read(name, bytes, answer);
    } catch (const Error& error) {
        throw Error(error.what() + way_out(options, problem));
    }
}

/// A stated answer that differs from the reference's is a fault of the file or the reference, never
/// of a user's program. When only the solvers are tested, the stated answer wins.
void reconcile(Given& given, const std::string& stated, const Options& options,
               const Problem& problem, Report& report) {
    Case& test_case = given.test_case;
    if (test_case.answer == Case::Answer::unknown || test_case.answer == Case::Answer::none) {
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
        problem.is_built_in ? "rules give" : "reference prints");
    if (options.has_programs() && test_case.within_statement)
        throw Error(conflict + way_out(options, problem));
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

std::vector<FixedTest> tests_at(const Path& path, const std::vector<std::string>& programs) {
    if (path == "-" || !is_folder(path)) return {{path, answer_file_of(path)}};
    std::vector<FixedTest> tests = folders::load_tests(path, {programs.begin(), programs.end()});
    if (!tests.empty()) return tests;
    const std::string others = files_not_taken(path, {});
    throw Error(fmt::format("the folder {} holds no *.in file, and no other sample{}{}",
                            path.string(), others.empty() ? "" : ". ", others));
}

std::vector<FixedTest> given_tests(const Options& options) {
    std::vector<FixedTest> tests;
    if (options.inputs.empty()) {
        const std::optional<folders::ProblemFolder> folder = find_folder(options, Purpose::check);
        if (folder) tests = folder->spec.tests;
        std::erase_if(tests, [](const FixedTest& test) { return static_cast<bool>(test.printer); });
        if (!tests.empty()) return tests;
        throw Error("no sample lies beside " + options.files.front() +
                    ", so --input PATH is needed");
    }
    for (const std::string& input : options.inputs)
        std::ranges::move(tests_at(input, options.files), std::back_inserter(tests));
    return tests;
}

std::vector<Case> read_inputs(const Options& options, const Problem& problem, Report& report,
                              bool use_answers) {
    for (const std::string& input : options.inputs) {
        const std::string others = files_not_taken(input, tests_at(input, options.files));
        if (!others.empty())
            report.warnings.push_back(
                fmt::format("only the tests in {} are run. {}", input, others));
    }
    std::vector<Case> cases;
    for (const FixedTest& test : given_tests(options)) {
        Given given = read_given(options, problem, test, use_answers);
        report.warnings.insert(report.warnings.end(), given.warnings.begin(), given.warnings.end());
        problem.require_valid(Lane::main, given.test_case, "the input");
        problem.add_answer(Lane::main, given.test_case);
        if (use_answers && given.answer) reconcile(given, *given.answer, options, problem, report);
        cases.push_back(std::move(given.test_case));
    }
    return cases;
}

}  // namespace bycatch::cli
