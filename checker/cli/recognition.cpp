#include "checker/cli/recognition.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/cli/drafts.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/producers/generator_program.hpp"
#include "generator/constraints/generate/generator.hpp"

namespace bycatch::cli {
namespace {

constexpr int kSeeds = 5;

std::string reference_in(const folders::ProblemFolder* folder, const Options& options) {
    if (folder == nullptr) return "";
    for (const auto& [program, is_right] : folder->solutions) {
        std::error_code ignored;
        if (is_right && !std::filesystem::equivalent(program.file, options.files[0], ignored))
            return program.file;
    }
    return "";
}

}  // namespace

Recognition::Recognition(const Options& options, Purpose purpose,
                         const folders::ProblemFolder* folder, const ToolOptions& tools)
    : options_(options), purpose_(purpose), folder_(folder), tools_(tools) {}

bool Recognition::means_built_in(const std::vector<ProgramSpec>& given_generators) {
    if (options_.has_own_problem()) return false;
    if (!options_.has_programs() || purpose_ == Purpose::explain) return true;
    if (folder_ != nullptr && folder_->spec.interactor && options_.built_in_option.empty())
        return holds_for(options_.files[0], &BuiltInProblem::is_solved_by) == true;
    const std::vector<FixedTest> given =
        purpose_ == Purpose::stress ? std::vector<FixedTest>() : given_tests(options_);
    const std::optional<bool> by_inputs = recognises(given);
    if (purpose_ == Purpose::check && std::ranges::any_of(given, &FixedTest::has_answer) &&
        (options_.says_how_to_compare() || by_inputs != true))
        return false;
    if (!given_generators.empty()) return recognises(given_generators.front());
    if (by_inputs == true || !options_.built_in_option.empty() || options_.files.empty())
        return true;

    const bool has_reference = !reference_in(folder_, options_).empty();
    if (folder_ != nullptr && (has_reference || folder_->has_inputs())) {
        if (holds_for(options_.files[0], &BuiltInProblem::is_solved_by) == true) return true;
        if (by_inputs == false) return false;
        if (const std::optional<bool> by_folder = recognises_folder()) return *by_folder;
    }
    if (purpose_ == Purpose::stress) refuse_other_programs();
    return purpose_ == Purpose::stress || !has_reference ||
           holds_for(reference_in(folder_, options_), &BuiltInProblem::is_solved_by) != false;
}

std::optional<bool> Recognition::recognises(const std::vector<FixedTest>& tests) const {
    constexpr int kMostRead = 20;
    int read = 0;
    int recognised = 0;
    for (const FixedTest& test : tests) {
        if (test.printer || test.input_file == "-") continue;  // Stdin can be read only once.
        const std::optional<AnswerFile> answer = test.read_answer();
        if (options_.built_in->recognises(test.read_input(), answer ? answer->bytes : ""))
            ++recognised;
        if (++read == kMostRead) break;
    }
    return read == 0 ? std::nullopt : std::optional(2 * recognised >= read);
}

bool Recognition::recognises(const ProgramSpec& generator) const {
    GeneratorProgram program(generator, tools_);
    std::vector<FixedTest> printed;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        Case made{.origin = "generator seed " + std::to_string(seed), .trace = {.seed = seed}};
        program.generate(Lane::main, made);
        printed.push_back({.text = std::move(made.input)});
    }
    return recognises(printed) == true;
}

/// Asks the cheapest source of inputs. Returns nothing if there is none.
std::optional<bool> Recognition::recognises_folder() const {
    const ProblemSpec& spec = folder_->spec;
    std::vector<FixedTest> tests = spec.tests;
    if (tests.empty() && !spec.constraints.empty()) {
        const constraints::Generator generator(load_constraints(spec.constraints));
        // Later cases are larger, and so tell more than an empty grid does.
        constexpr int kFirstCase = 40;
        for (int number = kFirstCase; number < kFirstCase + kSeeds; ++number)
            tests.push_back({.text = generator.generate(1, number).input});
    }
    if (tests.empty() && spec.generators.empty() && !folder_->statement.empty()) {
        for (std::string& sample : samples_of_statement(folder_->statement))
            tests.push_back({.text = std::move(sample)});
    }
    if (const std::optional<bool> by_tests = recognises(tests)) return by_tests;
    if (!spec.generators.empty()) return recognises(spec.generators.front());
    return folder_->has_inputs() ? std::optional(false) : std::nullopt;
}

std::optional<bool> Recognition::holds_for(const std::string& file, Test test) {
    constexpr double kShareOfTheLimit = 0.25;
    const bool is_first = file == options_.files[0];
    if (is_first && build_error_) return std::nullopt;
    try {
        const toolchain::BuildOptions build = options_.tests_the_file(file)
                                                  ? options_.build
                                                  : toolchain::BuildOptions{.is_tool = true};
        const exec::Program program = toolchain::build(file, build);
        exec::ProcessRunner runner(
            program, {kShareOfTheLimit * program.allowance.seconds, program.allowance.megabytes},
            1);
        return (options_.built_in->*test)(
            [&](std::string_view input) { return runner.run_fresh(Lane::main, {input}); });
    } catch (const toolchain::BuildError&) {
        if (is_first) build_error_ = std::current_exception();
    } catch (const Error&) {
        return std::nullopt;  // The run itself will meet the error, and report it.
    }
    return std::nullopt;
}

void Recognition::refuse_other_programs() {
    const std::string& program = options_.files[0];
    const std::string reference = reference_in(folder_, options_);
    const auto misreads = [&](const std::string& file) {
        return holds_for(file, &BuiltInProblem::is_misread_by) == true;
    };
    const bool is_for_another =
        reference.empty()
            ? options_.commands.empty() && std::ranges::all_of(options_.files, misreads)
            : holds_for(reference, &BuiltInProblem::is_solved_by) == false;
    if (!is_for_another || build_error_) return;
    const std::string cause =
        reference.empty() ? program +
                                " does not read the input of the built-in problem, and too little "
                                "is known of its own"
                          : "the reference " + reference + " was found, but no source of inputs";
    throw Error(cause + ".\n" + advice_on_files(program, reference.empty(), /*needs_inputs=*/true));
}

std::string advice_on_files(const std::string& program, bool needs_reference, bool needs_inputs) {
    std::string advice = "Put beside " + program + ":\n";
    if (needs_reference) advice += "  a right solution, however slow, as brute.py or brute.cpp\n";
    if (needs_inputs)
        advice +=
            "  the problem's text, as statement.txt; or constraints.txt, or a generator as "
            "gen.py\n";
    return advice + "Then run: bycatch stress " + program +
           "\nFiles elsewhere are named with --reference, --constraints and --generator.";
}

std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report) {
    const bool all_fail_at_once = std::ranges::all_of(report.results, [](const Result& result) {
        return !result.counterexample || result.counterexample->smallest_scale.count == 0;
    });
    if (files.empty() || !all_fail_at_once) return "";
    return "this was a test on the built-in problem. For another, put brute.py and statement.txt "
           "beside " +
           files.front() + ", or give --reference and --constraints";
}

}  // namespace bycatch::cli
