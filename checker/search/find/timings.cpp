#include "checker/search/find/timings.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace bycatch {
namespace {

constexpr const char* kSlowest = "slowest";

bool is_quicker(const Timing& one, const Timing& other) {
    return one.cpu_seconds < other.cpu_seconds;
}

bool has_named_slowest(const Result& result) {
    return std::ranges::any_of(
        result.timings, [](const Timing& timing) { return timing.test_case.name == kSlowest; });
}

/// The slowest pass, if it is slower than every timing and no case was left unfinished.
const Timing* unmeasured_slowest(const Submission& submission) {
    const Result& result = submission.result;
    const std::optional<Timing>& passed = submission.passes.slowest;
    if (!passed || submission.ledger.unfinished() || has_named_slowest(result)) return nullptr;
    const auto quicker = [&](const Timing& timing) { return is_quicker(timing, *passed); };
    return std::ranges::all_of(result.timings, quicker) ? &*passed : nullptr;
}

}  // namespace

std::optional<Case> slowest_case_to_rerun(const Submission& submission) {
    const Timing* slowest =
        submission.passes.slowest_was_warm ? unmeasured_slowest(submission) : nullptr;
    return slowest != nullptr ? std::optional(slowest->test_case) : std::nullopt;
}

void conclude_timings(Submission& submission) {
    Result& result = submission.result;
    std::vector<Timing>& timings = result.timings;
    const double allowed = submission.evaluator.runner().limits().seconds;
    const Timing* slowest =
        submission.passes.slowest_was_warm ? nullptr : unmeasured_slowest(submission);
    if (slowest != nullptr) timings.push_back(*slowest);
    if (const std::optional<Failure>& overrun = submission.ledger.unfinished();
        overrun && std::ranges::all_of(timings, &Timing::finished))
        timings.push_back(
            {overrun->test_case, submission.evaluator.seconds_for(overrun->test_case), 0, false});
    if (!timings.empty() && !has_named_slowest(result))
        std::ranges::max_element(timings, is_quicker)->test_case.name = kSlowest;

    for (const Timing& timing : timings) {
        if (!timing.finished || timing.cpu_seconds <= allowed) continue;
        result.warnings.push_back(
            fmt::format("{} is slow: {:.1f} s on {}, where the judge allows {:g} s", result.program,
                        timing.cpu_seconds, timing.test_case.origin, allowed));
    }
}

}  // namespace bycatch
