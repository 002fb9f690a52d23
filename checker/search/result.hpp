#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/exec/program.hpp"
#include "checker/problem/problem.hpp"

namespace bycatch {

struct Counterexample {
    Case smallest;
    Case original;
    Scale smallest_scale;
    Scale original_scale;
    std::string actual;
    std::string errors;  ///< What the program wrote to stderr.
    std::optional<exec::Transcript> transcript;
    std::int64_t shrink_runs = 0;
    std::vector<std::string> minimality;
    std::vector<std::string> unread;  ///< See `Problem::unread`.
    Explanation explanation;
};

/// A failure of another kind than the counterexample's, found while shrinking or explaining.
struct OtherFailure {
    Verdict verdict;
    Case test_case;
    std::string actual;
    std::string detail;
};

struct Timing {
    Case test_case;  ///< The input is saved if the case has a name.
    double cpu_seconds;
    double peak_megabytes;
    bool finished;
    std::string file;  ///< Where the input is saved.
};

struct CheckedFile {
    std::string name;
    std::string outcome;  ///< A verdict's name, "unfinished" or "unjudged".
};

/// What a problem's folder says of one of its own solutions.
enum class Expectation : std::uint8_t { none, agrees, fails };

/// All that was learned of one program.
struct Result {
    std::string program;
    Verdict verdict = Verdict::agrees;
    std::optional<Counterexample> counterexample;
    std::string detail;  ///< The signal, the traceback, the compiler's message or the difference.

    std::optional<OtherFailure> other_failure;

    std::int64_t cases = 0;       ///< The given, fixed and generated cases that were run.
    std::int64_t unfinished = 0;  ///< How many of `cases` overran.
    std::int64_t unjudged = 0;    ///< How many of `cases` had no answer to compare.
    double seconds = 0;           ///< The time that `cases` took.
    std::int64_t guided_cases = 0;
    double guided_seconds = 0;
    bool out_of_time = false;             ///< The time ran out before the generated cases did.
    std::optional<Case> unfinished_case;  ///< The shortest overrun of any stage.
    /// Phrases for the first line: why the result is inconclusive, or what a pass leaves out.
    std::vector<std::string> reservations;
    std::vector<std::string> evidence;
    std::vector<CheckedFile> files;
    std::vector<Timing> timings;
    exec::Allowance allowance;

    Expectation expectation = Expectation::none;
    bool passed_fixed_tests = false;  ///< Set only for a program that is expected to fail.

    bool is_truth = false;  ///< This is the solver with which the others were compared.
    bool warm = false;
    std::vector<std::string> notes;
    std::vector<std::string> warnings;

    std::string folder;  ///< Where the counterexample is saved, if it is.
    std::string replay;

    std::int64_t judged() const { return cases - unfinished - unjudged; }
    bool is_refuted() const { return counterexample && verdict != Verdict::inconclusive; }
    /// Whether the result meets `expectation`. With none, a pass is expected.
    bool is_as_expected() const;
};

enum class StoppedBy : std::uint8_t { cases, time, failure, interrupt, error };

std::string_view name_of(StoppedBy reason);

/// An input that a package lacks, and what each of its wrong solutions gets on it.
struct NewTest {
    std::string file;
    std::vector<std::pair<std::string, Verdict>> verdicts;
};

/// All that one command found.
struct Report {
    std::optional<std::int64_t> seed;
    std::int64_t cases = 0;
    double seconds = 0;
    StoppedBy stopped_by = StoppedBy::cases;
    std::vector<Result> results;
    std::vector<NewTest> new_tests;
    std::shared_ptr<const report::View> view;  ///< Set by `bycatch explain`.
    std::string heading;                       ///< What was taken from beside the program.
    std::vector<std::string> notes;            ///< Notes on the problem, not on one program.
    std::vector<std::string> warnings;
    std::vector<std::string> errors;

    /// In order of precedence: 130 interrupted, 2 error, 1 failure, 3 inconclusive, 0 agrees.
    int exit_status() const;
};

}  // namespace bycatch
