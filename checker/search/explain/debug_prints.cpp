#include "checker/search/explain/debug_prints.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/search/shrink/descent.hpp"

namespace bycatch {
namespace {

constexpr std::size_t kRunsToRecognise = 30;
constexpr std::size_t kFewestForAPattern = 5;
constexpr std::size_t kRunsToSearch = 300;
constexpr double kSeconds = 2;  ///< For the runs, and again for shrinking.

std::size_t length_of(std::string_view output) { return text::tokens(output).size(); }

bool prints_too_much(const Failure& run) {
    return run.trial.verdict == Verdict::wrong_answer && length_of(run.test_case.expected) > 0 &&
           length_of(run.trial.outcome.out) > length_of(run.test_case.expected);
}

/// What a line starts with before any number: "DBG", "i=" or "[".
std::string_view tag_of(std::string_view line) {
    std::string_view token = text::take_token(line);
    return text::take_while(token, [](char c) { return !text::is_digit(c) && c != '-'; });
}

std::string last_tokens(std::string_view output, std::string_view expected) {
    const std::vector<std::string_view> tokens = text::tokens(output);
    const std::size_t wanted = std::min(tokens.size(), length_of(expected));
    return wanted == 0
               ? ""
               : std::string(output.substr(tokens[tokens.size() - wanted].data() - output.data()));
}

std::string first_lines(std::string_view output, std::string_view expected) {
    std::string kept;
    for (std::size_t left = text::lines(text::trim(expected)).size(); left > 0; --left)
        kept.append(text::take_line(output)).append("\n");
    return kept;
}

class Inquiry {
  public:
    Inquiry(Submission& submission, const Failure& failure, Examples& examples)
        : submission_(submission),
          examples_(examples),
          seconds_a_run_(submission.evaluator.seconds_for_variations(failure)),
          runs_{failure} {}

    std::optional<DebugPrints> run() {
        while (runs_.size() < kRunsToRecognise && run_an_example()) continue;
        std::vector<DebugPrints> guesses = this->guesses();
        const auto best = std::ranges::max_element(
            guesses, {}, [&](const DebugPrints& guess) { return mended_by(guess.filter); });
        if (best == guesses.end() || mended_by(best->filter) == 0) return std::nullopt;
        filter_ = best->filter;
        for (std::size_t at = 0; at < runs_.size() || (at < kRunsToSearch && run_an_example());
             ++at) {
            if (const std::optional<Failure> wrong = if_still_wrong(Lane::main, runs_[at])) {
                best->behind = smallest_from(*wrong, /*shrinks=*/at > 0);
                return *best;
            }
        }
        if (runs_.size() > 1)
            best->clue += fmt::format(" Apart from that, it is right on {}.",
                                      text::counted(std::ssize(runs_), "small input"));
        return *best;
    }

  private:
    const Problem& problem() const { return submission_.search.problem; }

    /// False if there is no further example, or no time for one.
    bool run_an_example() {
        while (const Case* example =
                   stopwatch_.seconds() < kSeconds ? examples_.at(next_++) : nullptr) {
            Trial trial = submission_.evaluator.run(Lane::main, *example, seconds_a_run_);
            if (!trial.is_judged) continue;
            runs_.push_back({*example, std::move(trial)});
            return true;
        }
        return false;
    }

    /// The tags that most overlong outputs have, and no answer.
    std::set<std::string, std::less<>> debug_tags() const {
        std::map<std::string_view, std::ptrdiff_t> counts;
        for (const Failure& run : runs_) {
            std::set<std::string_view> own;
            for (const std::string_view line : text::lines(run.trial.outcome.out))
                own.insert(tag_of(line));
            for (const std::string_view tag : own) counts[tag] += prints_too_much(run) ? 1 : 0;
        }
        for (const Failure& run : runs_) {
            for (const std::string_view line : text::lines(run.test_case.expected))
                counts.erase(tag_of(line));
        }
        const std::ptrdiff_t overlong = std::ranges::count_if(runs_, prints_too_much);
        std::set<std::string, std::less<>> tags;
        for (const auto& [tag, count] : counts) {
            if (!tag.empty() && 4 * count >= overlong) tags.emplace(tag);
        }
        return tags;
    }

    std::vector<DebugPrints> guesses() const {
        const std::string question = ": are debug prints left in?";
        std::vector<DebugPrints> guesses;
        const auto tags = debug_tags();
        const auto lines = text::lines(runs_[0].trial.outcome.out);
        const auto tagged = std::ranges::find_if(
            lines, [&](std::string_view line) { return tags.contains(tag_of(line)); });
        if (tagged != lines.end()) {
            const auto without_tagged = [tags](std::string_view output, std::string_view) {
                std::string kept;
                for (const std::string_view line : text::lines(output)) {
                    if (!tags.contains(tag_of(line))) kept.append(line).append("\n");
                }
                return kept;
            };
            guesses.push_back({"It prints lines that no answer has, such as '" +
                                   text::excerpt(*tagged, 30) + "'" + question,
                               without_tagged});
        }
        // Otherwise a list with a repeated or a missed value would pass for debug prints.
        const bool is_habit =
            runs_.size() >= kFewestForAPattern && std::ranges::all_of(runs_, prints_too_much);
        const bool has_one_length =
            runs_.size() >= kFewestForAPattern &&
            std::ranges::all_of(runs_, [&](const Failure& run) {
                return length_of(run.test_case.expected) == length_of(runs_[0].test_case.expected);
            });
        if (!is_habit && !has_one_length && tagged == lines.end()) return guesses;
        guesses.push_back(
            {"It prints more after its answer" + (is_habit ? question : "."), first_lines});
        guesses.push_back({"It prints more before its answer" + question, last_tokens});
        return guesses;
    }

    bool passes_with(const OutputFilter& filter, Lane lane, const Failure& run) const {
        return !filtered(problem(), lane, run.test_case, run.trial, filter).failed();
    }

    std::ptrdiff_t mended_by(const OutputFilter& filter) const {
        return std::ranges::count_if(runs_, [&](const Failure& run) {
            return prints_too_much(run) && passes_with(filter, Lane::main, run);
        });
    }

    std::optional<Failure> if_still_wrong(Lane lane, const Failure& run) const {
        Failure rest{run.test_case, filtered(problem(), lane, run.test_case, run.trial, filter_)};
        if (rest.verdict() != Verdict::wrong_answer) return std::nullopt;
        // What is left may hold debug prints of a kind that the first runs did not show.
        const bool may_be_right = prints_too_much(rest) && (passes_with(first_lines, lane, rest) ||
                                                            passes_with(last_tokens, lane, rest));
        return may_be_right ? std::nullopt : std::optional(std::move(rest));
    }

    std::optional<Failure> smallest_from(Failure smallest, bool shrinks) const {
        Evaluator& evaluator = submission_.evaluator;
        const Descent descent{
            .test =
                [&](Lane lane, const Case& candidate) {
                    return if_still_wrong(
                        lane, {candidate, evaluator.run(lane, candidate, seconds_a_run_)});
                },
            .on_step =
                [&](Failure step) {
                    smallest = std::move(step);
                    return true;
                },
            .seconds = kSeconds};
        if (shrinks) descent.run(submission_.search, evaluator, Case(smallest.test_case));
        const Case& found = smallest.test_case;
        return if_still_wrong(Lane::main, {found, evaluator.run_fresh(Lane::main, found)});
    }

    Submission& submission_;
    Examples& examples_;
    double seconds_a_run_;
    std::vector<Failure> runs_;  ///< The counterexample, and then examples, which may have passed.
    std::size_t next_ = 0;
    OutputFilter filter_;
    Stopwatch stopwatch_{submission_.search.clock};
};

}  // namespace

std::optional<DebugPrints> find_debug_prints(Submission& submission, const Failure& failure,
                                             Examples& examples) {
    if (failure.verdict() != Verdict::wrong_answer || failure.trial.transcript ||
        !prints_too_much(failure))
        return std::nullopt;
    return Inquiry(submission, failure, examples).run();
}

Trial filtered(const Problem& problem, Lane lane, const Case& test_case, Trial trial,
               const OutputFilter& filter) {
    if (trial.verdict != Verdict::wrong_answer) return trial;
    trial.outcome.out = filter(trial.outcome.out, test_case.expected);
    try {
        if (problem.judge->rule(lane, test_case, trial.outcome.out).accepted)
            trial.verdict = Verdict::agrees;
    } catch (const ToolError&) {
        trial.verdict = Verdict::inconclusive;  // A checker may not cope with a cut output.
    }
    return trial;
}

}  // namespace bycatch
