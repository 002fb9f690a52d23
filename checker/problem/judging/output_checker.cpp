#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/judging/conventions.hpp"

namespace bycatch {
namespace {

constexpr const char* kNeedsAnAnswer = "needs an answer, and there is no reference to give one";

/// Strips trailing spaces from each line, and drops trailing empty lines.
std::string with_trimmed_lines(std::string_view output) {
    std::string trimmed;
    while (!output.empty()) {
        const std::string_view line = text::take_line(output);
        trimmed.append(line.substr(0, line.find_last_not_of(" \t") + 1)).append("\n");
    }
    trimmed.erase(trimmed.find_last_not_of('\n') + 1);
    return trimmed;
}

/// testlib's `quitp` exits with 7, and says "points 12.5 ...".
std::optional<double> points_in(const exec::Outcome& outcome) {
    constexpr int kPointsStatus = 7;
    std::string_view said = outcome.err;
    if (outcome.ending != exec::Ending::exited || outcome.code != kPointsStatus ||
        text::take_token(said) != "points")
        return std::nullopt;
    return text::parse<double>(text::take_token(said));
}

/// testlib's `_pc(N)` exits with N, so zero points look like an acceptance.
bool is_partly_correct(const exec::Outcome& outcome) {
    return outcome.err.starts_with("partially correct");
}

/// testlib's `_fail`.
bool blames_the_answer(const exec::Outcome& outcome) {
    return outcome.ending == exec::Ending::exited && outcome.code == 3;
}

/// A loose checker may follow either convention, or reject by an assertion.
std::optional<bool> loose_ruling(const exec::Outcome& outcome) {
    if (failed_an_assertion(outcome)) return false;
    const std::optional<bool> as_icpc = ruling_by(CheckerConvention::icpc, outcome);
    return as_icpc ? as_icpc : ruling_by(CheckerConvention::testlib, outcome);
}

class OutputChecker final : public Judge {
  public:
    OutputChecker(const ProblemSpec& spec, const ToolOptions& options)
        : testlib_("output checker",
                   called_with(spec.checker, {exec::attachment_name(0), exec::attachment_name(1),
                                              exec::attachment_name(2)}),
                   options),
          icpc_("output checker", called_as_icpc(spec.checker), options),
          is_loose_(spec.convention == CheckerConvention::unknown),
          convention_(spec.convention),
          trims_(spec.trims_outputs),
          // Beside an interactor, a checker may have nothing left to do.
          has_rejected_(static_cast<bool>(spec.interactor)) {
        for (const ProgramSpec& checker : spec.further_checkers)
            further_.emplace_back("output checker", called_as_icpc(checker), options);
    }

    void build() override { tool().runner(); }

    Ruling rule(Lane lane, const Case& test_case, std::string_view output) override {
        learn_convention(lane, test_case);
        exec::Outcome outcome = ask(lane, test_case, output, test_case.expected);
        std::optional<bool> accepted = reading_of(lane, test_case, outcome);
        if (accepted == true) return distrust(lane, test_case, output).value_or(Ruling{});
        if (test_case.answer == Case::Answer::unknown) {
            // The empty answer file may have caused the rejection. An output that is wrong in
            // itself is still rejected when it is also given as the answer.
            outcome = ask(lane, test_case, output, output);
            accepted = reading_of(lane, test_case, outcome);
            if (accepted == true || blames_the_answer(outcome)) return undecided(kNeedsAnAnswer);
        }
        if (!accepted) throw tool().failure(outcome, test_case);
        const std::string said = without_traceback(outcome.feedback + outcome.err + outcome.out);
        return {false, "The output checker rejects it" + (said.empty() ? "." : ": " + said)};
    }

    bool needs_answers() const override { return false; }
    std::string title() const override { return testlib_.title(); }

  private:
    Tool& tool() { return convention_ == CheckerConvention::icpc ? icpc_ : testlib_; }

    Ruling undecided(const std::string& because) const {
        return {.remark = title() + " " + because, .is_decided = false};
    }

    /// Returns whether the checker accepted, or nothing if the checker itself failed.
    std::optional<bool> reading_of(Lane lane, const Case& test_case, const exec::Outcome& outcome) {
        if (!is_loose_ && convention_ == CheckerConvention::icpc)
            return ruling_by(convention_, outcome);
        if (const auto points = points_in(outcome)) {
            if (test_case.answer == Case::Answer::unknown) return *points > 0;
            // If the answer itself gets "ok", any number of points is less than full.
            const auto full =
                points_in(ask(lane, test_case, test_case.expected, test_case.expected));
            return *points > 0 && full && *points >= *full;
        }
        if (is_partly_correct(outcome)) return false;
        // An exception exits with 1, like a rejection.
        if (died_of_exception(outcome) && !failed_an_assertion(outcome)) return std::nullopt;
        return is_loose_ ? loose_ruling(outcome) : ruling_by(convention_, outcome);
    }

    /// The ruling in place of an acceptance that says nothing, because the checker accepts
    /// anything, or because it has compared the output with an empty answer file.
    std::optional<Ruling> distrust(Lane lane, const Case& test_case, std::string_view output) {
        constexpr int kAnswerTrials = 5;
        const auto reading = [&](std::string_view tried, std::string_view answer) {
            return reading_of(lane, test_case, ask(lane, test_case, tried, answer));
        };
        if (!has_rejected_) {
            // Many checkers crash on words where they expect numbers, which shows nothing.
            std::optional<bool> accepted = reading(kRubbish, test_case.expected);
            if (!accepted) accepted = reading(shifted(output, kFar), test_case.expected);
            if (accepted == true)
                return undecided(fmt::format(
                    "accepts rubbish too. It must reject by its exit status, such as {}, and not "
                    "only by what it prints",
                    convention_ == CheckerConvention::icpc ? kIcpcRejected : 1));
            has_rejected_ = true;
        }
        if (test_case.answer != Case::Answer::unknown) return std::nullopt;
        if (answer_trials_ < kAnswerTrials) {
            for (const std::int64_t shift : {kFar, -kFar}) {
                if (reading(output, shifted(output, shift)) != true) reads_the_answer_ = true;
            }
            ++answer_trials_;
        }
        return reads_the_answer_ ? std::optional(undecided(kNeedsAnAnswer)) : std::nullopt;
    }

    exec::Outcome ask(Lane lane, const Case& test_case, std::string_view output,
                      std::string_view answer) {
        const std::string trimmed_output = trims_ ? with_trimmed_lines(output) : "";
        const std::string trimmed_answer = trims_ ? with_trimmed_lines(answer) : "";
        if (trims_) std::tie(output, answer) = std::tie(trimmed_output, trimmed_answer);
        if (convention_ != CheckerConvention::icpc)
            return testlib_.run(lane, {.attachments = {test_case.input, output, answer}});
        const exec::Job job{
            .input = output, .attachments = {test_case.input, answer}, .wants_feedback = true};
        exec::Outcome outcome = icpc_.run(lane, job);
        for (Tool& checker : further_) {
            if (outcome.code == kIcpcAccepted) outcome = checker.run(lane, job);
        }
        return outcome;
    }

    void learn_convention(Lane lane, const Case& test_case) {
        const std::lock_guard lock(mutex_);
        if (convention_ != CheckerConvention::unknown) return;
        // Only an ICPC checker reads stdin.
        const exec::Outcome outcome =
            icpc_.runner().run_fresh(lane, {.input = kRubbish,
                                            .attachments = {test_case.input, test_case.expected},
                                            .wants_feedback = true});
        if (outcome.timed_out()) throw icpc_.failure(outcome, test_case);
        convention_ = outcome.read_input ? CheckerConvention::icpc : CheckerConvention::testlib;
    }

    Tool testlib_;
    Tool icpc_;
    std::deque<Tool> further_;
    bool is_loose_;  ///< No package states its convention.
    CheckerConvention convention_;
    bool trims_;
    std::mutex mutex_;
    std::atomic<bool> has_rejected_;
    std::atomic<int> answer_trials_ = 0;
    std::atomic<bool> reads_the_answer_ = false;
};

}  // namespace

std::shared_ptr<Judge> make_output_checker(const ProblemSpec& spec, const ToolOptions& options) {
    return std::make_shared<OutputChecker>(spec, options);
}

}  // namespace bycatch
