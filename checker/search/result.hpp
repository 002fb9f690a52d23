#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/exec/program.hpp"
#include "checker/search/problem.hpp"

namespace bycatch {

enum class Verdict : std::uint8_t {
    agrees,
    wrong_answer,
    crash,
    timeout,
    memory_limit,
    output_limit,
    flaky,
    build_error,
    outside_statement,
};

/// As in the JSON: "wrong-answer".
std::string_view name_of(Verdict verdict);

struct Counterexample {
    Case smallest;
    Case original;
    Scale smallest_scale;
    Scale original_scale;
    std::string actual;
    std::int64_t shrink_runs = 0;
    Sentences minimality;
    Explanation explanation;
};

struct Timing {
    HeavyCase heavy;
    double cpu_seconds;
    double peak_megabytes;
    bool finished;
    std::string file;  ///< Where the input is saved.
};

struct CheckedFile {
    std::string name;
    std::string outcome;  ///< A verdict's name, or "unfinished".
};

/// All that was learned of one program.
struct Result {
    std::string program;
    Verdict verdict = Verdict::agrees;
    std::optional<Counterexample> counterexample;
    std::string detail;  ///< The signal, the traceback, the compiler's message or the difference.

    std::int64_t cases = 0;       ///< Generated or given, and run.
    std::int64_t unfinished = 0;  ///< Of those.
    Sentences evidence;
    std::vector<CheckedFile> files;
    std::vector<Timing> timings;
    exec::Allowance allowance;

    bool is_truth = false;  ///< It is what the others were compared with.
    bool warm = false;
    Sentences notes;
    Sentences warnings;

    std::string folder;  ///< Where its files are saved, if any are.
    std::string replay;
};

enum class StoppedBy : std::uint8_t { cases, time, failure, interrupt, error };

std::string_view name_of(StoppedBy reason);

/// All that one command found.
struct Report {
    std::optional<std::int64_t> seed;
    std::int64_t cases = 0;
    double seconds = 0;
    StoppedBy stopped_by = StoppedBy::cases;
    std::vector<Result> results;
    std::shared_ptr<const Board> board;  ///< From `explain`.
    Sentences warnings;
    Sentences errors;

    int exit_status() const;
};

}  // namespace bycatch
