#pragma once

// A problem as files and settings, before anything is built. The options give one, and so does a
// folder.

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "checker/exec/program.hpp"
#include "checker/problem/judging/comparison.hpp"
#include "checker/toolchain/environment.hpp"

namespace bycatch {

/// A source file, a folder of them, or an executable.
struct ProgramSpec {
    std::string file;
    exec::Command arguments;
    std::string language;  ///< If empty, the language is detected.
    std::string standard;  ///< The C or C++ standard to try first: "gnu++23".
    /// For a validator, the one exit status that accepts. Without it, both 0 and 42 do.
    std::optional<int> accepting_status;

    explicit operator bool() const { return !file.empty(); }
};

struct AnswerFile {
    std::string name;
    std::string bytes;
};

/// How one test is judged, where that differs from the rest.
struct TestJudging {
    exec::Command arguments;  ///< Of the checkers or the interactor.
    Comparison comparison;
};

/// A test whose input comes from one of `input_file`, `printer` and `text`.
struct FixedTest {
    std::string input_file;
    std::string answer_file;  ///< Optional.
    ProgramSpec printer;
    std::string text;
    std::optional<std::string> answer_text;  ///< Stands for an answer file.
    std::string name;                        ///< For a `text`: "test 2 of a.testcases".
    bool is_sample = false;
    std::optional<TestJudging> judging;

    /// "the test data/1.in".
    std::string title() const {
        if (!name.empty()) return name;
        if (!printer) return input_file.empty() ? "a test" : "the test " + input_file;
        return "the test " +
               std::string(text::trim(printer.file + " " + text::join(printer.arguments, " ")));
    }
    bool has_answer() const { return !answer_file.empty() || answer_text; }
    /// The input of a test that has no printer. Throws Error, as does `read_answer`.
    std::string read_input() const { return input_file.empty() ? text : read_file(input_file); }
    std::optional<AnswerFile> read_answer() const {
        if (answer_text) return AnswerFile{name, *answer_text};
        if (answer_file.empty()) return std::nullopt;
        return AnswerFile{answer_file, read_file(answer_file)};
    }
};

enum class CheckerConvention : std::uint8_t {
    unknown,
    testlib,  ///< INPUT OUTPUT ANSWER
    icpc,     ///< INPUT ANSWER FEEDBACK_FOLDER, with the output on stdin
};

/// How a package that states no time limit derives one from its slowest right solution.
struct TimeLimitRule {
    double multiplier = 1;
    double resolution = 1;  ///< The limit is a multiple of this.

    double limit_for(double slowest_seconds) const {
        return std::max(1.0, std::ceil(slowest_seconds * multiplier / resolution)) * resolution;
    }
};

struct ProblemSpec {
    std::vector<ProgramSpec> references;  ///< The first that works here is used.
    ProgramSpec tested_right_solution;    ///< A program under test that the folder marks as right.
    /// The seed replaces `{seed}` in a generator's arguments, or else is the first argument.
    std::vector<ProgramSpec> generators;
    /// The generators were written for a few chosen seeds, so a failure on another is no error.
    bool invents_seeds = false;
    std::vector<ProgramSpec> validators;
    /// The validator is a brute force, which cannot be expected to finish every input.
    bool validates_by_solving = false;
    /// The validators have the flags of one group of tests, so all fixed tests are taken as valid.
    bool has_rules_by_group = false;
    std::string constraints;
    std::vector<FixedTest> tests;

    ProgramSpec checker;
    std::vector<ProgramSpec> further_checkers;  ///< In the ICPC's convention. Any one may reject.
    ProgramSpec interactor;  ///< With one, the checker judges what the interactor writes for it.
    CheckerConvention convention = CheckerConvention::unknown;
    bool trims_outputs = false;  ///< Strips trailing white space before the checker runs.
    Comparison comparison;       ///< Applies only when there is no checker.

    std::optional<double> seconds;
    std::optional<TimeLimitRule> time_limit_rule;  ///< Stands for `seconds`.
    std::optional<std::int64_t> megabytes;
    std::optional<std::int64_t> output_megabytes;
    /// The validators were not written by the problem's setter, and may allow larger inputs.
    bool has_unofficial_bounds = false;
    toolchain::Environment environment;

    ProgramSpec reference() const {
        return references.empty() ? ProgramSpec() : references.front();
    }
    /// Whether some test has an answer file, so that there is work to do without any tool.
    bool has_answers() const { return std::ranges::any_of(tests, &FixedTest::has_answer); }
};

}  // namespace bycatch
