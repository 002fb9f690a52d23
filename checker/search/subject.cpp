#include "checker/search/subject.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {
namespace {

constexpr double kSanitizerSlowdown = 4;

exec::Limits limits_for(const Context& context, const exec::Allowance& allowance, bool sanitized) {
    return {.seconds = context.settings.time_limit.value_or(allowance.seconds) *
                       (sanitized ? kSanitizerSlowdown : 1),
            .megabytes = context.settings.megabytes.value_or(allowance.megabytes),
            .output_bytes = context.problem.most_output_bytes()};
}

Verdict verdict_on_ending(const exec::Outcome& outcome) {
    if (outcome.timed_out()) return Verdict::timeout;
    if (outcome.ending == exec::Ending::memory_limit) return Verdict::memory_limit;
    if (outcome.ending == exec::Ending::output_limit) return Verdict::output_limit;
    return outcome.succeeded() ? Verdict::agrees : Verdict::crash;
}

std::string describe_wrong_output(std::string_view expected, std::string_view output) {
    if (text::trim(output).empty()) return "It printed nothing.";
    if (!text::is_utf8(output) || text::contains(output, std::string_view("\0", 1)))
        return "Its output is not text.";
    const auto wanted = text::tokens(expected);
    const auto printed = text::tokens(output);
    if (printed.size() <= wanted.size() || wanted.empty()) return "";
    if (std::equal(wanted.rbegin(), wanted.rend(), printed.rbegin())) {
        return fmt::format(
            "The last {} right, but more is printed before: are debug prints left in?",
            wanted.size() == 1 ? "token is" : "tokens are");
    }
    return fmt::format("It printed {} where the answer has {}: are debug prints left in?",
                       text::counted(std::ssize(printed), "token"), wanted.size());
}

}  // namespace

bool Trial::contradicts(const Trial& other) const {
    if (verdict == Verdict::timeout || other.verdict == Verdict::timeout) return false;
    if (verdict != other.verdict) return true;
    // Only the last token, so that a debug print of the time taken is not called flaky.
    return verdict == Verdict::wrong_answer &&
           text::last_token(outcome.out) != text::last_token(other.outcome.out);
}

Subject::Subject(const Context& context, const exec::Program& program, bool sanitized)
    : problem_(context.problem),
      sanitized_(sanitized),
      runner_(program, limits_for(context, program.allowance, sanitized), context.pool.lanes()) {}

Trial Subject::try_case(Lane lane, const Case& posed, double seconds) {
    return judge(lane, posed, runner_.run(lane, {posed.input}, seconds));
}

Trial Subject::try_fresh(Lane lane, const Case& posed, double seconds) {
    return judge(lane, posed, runner_.run_fresh(lane, {posed.input}, seconds));
}

Trial Subject::try_audited(Lane lane, const Case& posed, std::int64_t number, double seconds) {
    Trial trial = try_case(lane, posed, seconds);
    const bool sampled = program().is_audited(number);
    return sampled && trial.outcome.warm && !trial.failed() ? try_fresh(lane, posed) : trial;
}

Replay Subject::replay(Lane lane, const Case& posed, int runs, double seconds) {
    const Stopwatch stopwatch;
    Replay replay{try_fresh(lane, posed)};
    // One more run is worth far more time than each further one.
    for (int done = 1; done < runs && stopwatch.seconds() < (done == 1 ? 4 * seconds : seconds);
         ++done) {
        if (replay.first.verdict == Verdict::timeout) break;
        Trial again = try_fresh(lane, posed);
        if (!again.contradicts(replay.first)) continue;
        replay.contradiction = std::move(again);
        if (!replay.first.failed()) std::swap(replay.first, *replay.contradiction);
        break;
    }
    return replay;
}

double Subject::probe_seconds() const {
    const double seconds = program().allowance.seconds / 20 * (sanitized_ ? kSanitizerSlowdown : 1);
    return std::min(seconds, runner_.limits().seconds);
}

std::string Subject::describe(const Case& posed, const Trial& trial) const {
    if (trial.verdict == Verdict::wrong_answer) {
        const std::string form = describe_wrong_output(posed.expected, trial.outcome.out);
        return std::string(text::trim(trial.objection + "\n" + form));
    }
    if (sanitized_)
        return "The plain build passes, but under the sanitizers it has undefined behaviour:";
    const bool stderr_matters =
        trial.verdict == Verdict::crash || trial.verdict == Verdict::memory_limit;
    const std::string said = stderr_matters ? text::both_ends_of(trial.outcome.err) : "";
    return "It " + exec::describe_ending(trial.outcome, runner_.limits()) +
           (said.empty() ? "." : ".\n") + said;
}

Trial Subject::judge(Lane lane, const Case& posed, exec::Outcome outcome) {
    Trial trial{verdict_on_ending(outcome), std::move(outcome)};
    if (sanitized_) {
        trial.verdict = toolchain::has_finding(trial.outcome) ? Verdict::crash : Verdict::agrees;
    } else if (!trial.failed()) {
        if (auto objection = problem_.objection(lane, posed, trial.outcome.out)) {
            trial.verdict = Verdict::wrong_answer;
            trial.objection = std::move(*objection);
        }
    }
    return trial;
}

}  // namespace bycatch
