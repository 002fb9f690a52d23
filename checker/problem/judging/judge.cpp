#include "checker/problem/judging/judge.hpp"

#include <array>
#include <utility>

#include "base/strings.hpp"

namespace bycatch {

Verdict verdict_on_ending(const exec::Outcome& outcome) {
    if (outcome.timed_out()) return Verdict::timeout;
    if (outcome.ending == exec::Ending::memory_limit) return Verdict::memory_limit;
    if (outcome.ending == exec::Ending::output_limit) return Verdict::output_limit;
    return outcome.succeeded() ? Verdict::agrees : Verdict::crash;
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array kNames{
        "agrees",       "wrong-answer", "crash",       "timeout",           "memory-limit",
        "output-limit", "flaky",        "build-error", "outside-statement", "inconclusive"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

exec::Outcome Judge::execute(Lane /*lane*/, const Case& test_case, const Launch& launch) {
    return launch({test_case.input});
}

Trial Judge::run(Lane lane, const Case& test_case, const Launch& launch) {
    Trial trial{.outcome = execute(lane, test_case, launch)};
    trial.verdict = verdict_on_ending(trial.outcome);
    if (trial.failed() || !test_case.can_be_judged()) return trial;
    Ruling ruling = rule(lane, test_case, trial.outcome.out);
    if (!ruling.accepted) trial.verdict = Verdict::wrong_answer;
    trial.is_judged = ruling.is_decided;
    trial.remark = std::move(ruling.remark);
    return trial;
}

bool Judge::same_output(std::string_view one, std::string_view other) const {
    return text::same_tokens(one, other);
}

}  // namespace bycatch
