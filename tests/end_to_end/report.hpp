#pragma once

// What `--json` prints, as plain values. A field that is null or absent reads as empty.

#include <cstdint>
#include <string>
#include <vector>

#include "tests/end_to_end/process.hpp"

namespace bycatch::e2e {

struct Timing {
    std::string input;
    double cpu_seconds = 0;
    double peak_mb = 0;
    bool finished = false;
};

struct Result {
    std::string program, verdict, input, expected, actual, mistake, replay, start, detail;
    Words warnings, candidates, notes, observations, depends_on, minimality, evidence;
    Words reservations;
    std::int64_t shrink_runs = 0, cases = 0, unfinished = 0;
    std::vector<Timing> timing;
};

struct Report {
    std::int64_t format = 0, seed = 0, cases = 0;
    double seconds = 0;
    std::string stopped_by, error;
    std::vector<Result> results;

    /// One of each result, in order.
    Words verdicts() const;
    Words programs() const;
};

// These throw, with the command and all that it printed, if the outcome is not as required.

/// The one JSON object on stdout of a run that exited with `status`.
Report require_report(const Outcome& outcome, int status);
/// The only result. The exit status must be the one that goes with `verdict`.
Result require_verdict(const Outcome& outcome, const std::string& verdict);
/// The `error` of a run that exited with 2.
std::string require_error(const Outcome& outcome);

/// The integers that `text` starts with.
std::vector<int> numbers_in(const std::string& text);

/// The first things that shrinking lowers in a fishing case.
struct Shape {
    int sharks = 0;
    int cells = 0;
    int speed_sum = 0;

    bool operator==(const Shape&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const Shape& shape);
Shape shape_of(const std::string& input);

}  // namespace bycatch::e2e
