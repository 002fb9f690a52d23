#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/exec/host.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/judging/conventions.hpp"
#include "checker/problem/judging/dialogue_faults.hpp"

namespace bycatch {
namespace {

/// An interactor that does not check its reads may never stop.
constexpr double kSecondsOnRubbish = 1;

/// A dialogue cannot be resumed, so one whose interactor had to start again is held anew.
struct InteractorRestarted {};

bool is_any_rejection(const exec::Outcome& outcome) {
    return !outcome.timed_out() && !exited_accepting(outcome);
}

bool has_only_blank_answers(const std::vector<FixedTest>& tests) {
    return !tests.empty() && std::ranges::all_of(tests, [](const FixedTest& test) {
        return text::trim(test.read_answer().value_or(AnswerFile()).bytes).empty();
    });
}

class Interactor final : public Judge {
  public:
    Interactor(const ProblemSpec& spec, const ToolOptions& options, std::shared_ptr<Judge> checker)
        : testlib_("interactor",
                   called_with(spec.interactor, {exec::attachment_name(0),
                                                 std::string(exec::kFeedbackFolder) + "output",
                                                 exec::attachment_name(1)}),
                   options),
          icpc_("interactor", called_as_icpc(spec.interactor), options),
          is_loose_(spec.convention == CheckerConvention::unknown),
          convention_(spec.convention),
          checker_(std::move(checker)),
          has_done_without_answer_(has_only_blank_answers(spec.tests)) {}

    void build() override { tool().runner(); }

    Trial run(Lane lane, const Case& test_case, const Launch& launch) override {
        Talk talk = converse(lane, test_case, launch);
        Trial& trial = talk.trial;
        if (trial.failed() || talk.lacked_an_answer) return trial;
        if (talk.read_its_answer && test_case.answer == Case::Answer::stated && !uses_its_answer_)
            try_without_answer(lane, test_case, launch);
        Ruling ruling = test_case.can_be_judged() ? rule(lane, test_case, talk.result)
                                                  : Ruling{.is_decided = !checker_};
        if (accepts_rubbish(lane, test_case, trial.outcome.out))
            ruling = {.remark = title() + " accepts rubbish too. It must reject by its exit status",
                      .is_decided = false};
        if (ruling.is_decided && leaves_the_ruling_to_a_checker(lane, test_case, talk))
            ruling = {.remark = title() +
                                " writes the answer to a file, which no --output-checker judges",
                      .is_decided = false};
        if (!checker_ && !text::trim(talk.result).empty() && ruling.is_decided)
            ruling.remark = "has a result from the interactor, which no --output-checker judges";
        if (ruling.accepted) {
            trial.transcript.reset();
        } else {
            trial.verdict = Verdict::wrong_answer;
        }
        trial.is_judged = ruling.is_decided;
        trial.remark = std::move(ruling.remark);
        return trial;
    }

    /// The output is the interactor's result, which is what a checker takes for an answer.
    exec::Outcome execute(Lane lane, const Case& test_case, const Launch& launch) override {
        Talk talk = converse(lane, test_case, launch);
        talk.trial.outcome.out = std::move(talk.result);
        return std::move(talk.trial.outcome);
    }

    Ruling rule(Lane lane, const Case& test_case, std::string_view output) override {
        return checker_ ? checker_->rule(lane, test_case, output) : Ruling{};
    }

    /// Many solutions ask at random, and a dialogue's end depends on when it was cut off.
    bool same_output(std::string_view /*one*/, std::string_view /*other*/) const override {
        return true;
    }
    bool needs_answers() const override { return false; }
    std::string title() const override { return testlib_.title(); }

  private:
    struct Talk {
        Trial trial;
        std::string result;  ///< What a testlib interactor has written for the checker.
        bool read_its_answer = false;
        bool lacked_an_answer = false;
    };

    Tool& tool() { return convention_ == CheckerConvention::icpc ? icpc_ : testlib_; }

    /// Only then does an uncaught exception, which exits with 1, never look like a rejection.
    bool is_strictly_icpc() const { return !is_loose_ && convention_ == CheckerConvention::icpc; }

    static exec::Job job_for(const Case& test_case) {
        return {.attachments = {test_case.input, test_case.expected}, .wants_feedback = true};
    }

    /// Runs an interactor with these words in place of a solution.
    static exec::Outcome told(Tool& interactor, Lane lane, const Case& test_case,
                              std::string_view words) {
        exec::Job job = job_for(test_case);
        job.input = words;
        return interactor.runner().run_fresh(lane, job, kSecondsOnRubbish);
    }

    /// Tries the interactor on rubbish, to learn its convention and whether it can reject at all.
    void try_out(Lane lane, const Case& test_case) {
        const std::string source = read_if_present(testlib_.spec().file);
        if (text::contains(source, "nextpass.in"))
            throw Error(title() + " is for a multi-pass problem, which is not supported");
        const exec::Outcome outcome = told(icpc_, lane, test_case, kRubbish);
        const bool is_icpc = outcome.code == kIcpcAccepted || outcome.code == kIcpcRejected ||
                             (died_of_exception(outcome) && text::contains(source, "42") &&
                              text::contains(source, "43"));
        convention_ = is_icpc ? CheckerConvention::icpc : CheckerConvention::testlib;
        if (checker_) {
            accepts_rubbish_ = false;
        } else if (!outcome.timed_out()) {
            accepts_rubbish_ = reading_of(told(tool(), lane, test_case, kRubbish));
        }
    }

    /// Many interactors fail on words, which shows nothing. Such a one is given what a solution has
    /// said, with other numbers.
    bool accepts_rubbish(Lane lane, const Case& test_case, std::string_view said) {
        const std::lock_guard lock(mutex_);
        if (!is_loose_ || accepts_rubbish_) return accepts_rubbish_ == true;
        const std::string wrong = shifted(said, kFar);
        if (text::same_tokens(wrong, said)) return false;
        accepts_rubbish_ = reading_of(told(tool(), lane, test_case, wrong)) == true;
        return *accepts_rubbish_;
    }

    /// Polygon's interactors often judge only the queries. Such a one accepts a dialogue with
    /// another last word too, and writes another result.
    bool leaves_the_ruling_to_a_checker(Lane lane, const Case& test_case, const Talk& talk) {
        constexpr int kDialoguesTried = 8;
        if (checker_ || text::trim(talk.result).empty()) return false;
        const std::lock_guard lock(mutex_);
        if (needs_a_checker_ || ++results_seen_ > kDialoguesTried) return needs_a_checker_;
        for (const std::string& other : with_other_last_word(talk.trial.outcome.out)) {
            const exec::Outcome outcome = told(tool(), lane, test_case, other);
            needs_a_checker_ |= reading_of(outcome) == true && outcome.feedback != talk.result;
        }
        return needs_a_checker_;
    }

    std::optional<bool> reading_of(const exec::Outcome& outcome) const {
        if (is_strictly_icpc()) return ruling_by(convention_, outcome);
        if (failed_an_assertion(outcome)) return false;
        if (died_of_exception(outcome))
            return died_of_missing_input(outcome, {}) ? std::optional(false) : std::nullopt;
        const std::optional<bool> as_icpc = ruling_by(CheckerConvention::icpc, outcome);
        return is_loose_ && as_icpc ? as_icpc : ruling_by(convention_, outcome);
    }

    Talk converse(Lane lane, const Case& test_case, const Launch& launch) {
        {
            const std::lock_guard lock(mutex_);
            if (is_loose_ && !is_tried_out_) try_out(lane, test_case);
            is_tried_out_ = true;
        }
        try {
            if (std::optional<Talk> talk = attempt(lane, test_case, launch, /*fresh=*/false))
                return std::move(*talk);
        } catch (const InteractorRestarted&) {
            throw_if_cancelled();
        }
        return attempt(lane, test_case, launch, /*fresh=*/true).value_or(Talk{});
    }

    /// Unless `fresh`, returns nothing if the interactor has failed. A fresh one may not, and is
    /// watched for reading past the solution's end.
    std::optional<Talk> attempt(Lane lane, const Case& test_case, const Launch& launch,
                                bool fresh) {
        exec::Outcome judge;
        exec::Dialogue dialogue;
        const auto with_solution = [&](exec::Host& solution) {
            bool has_begun = false;
            exec::Job job = job_for(test_case);
            job.converse = [&](exec::Host& interactor) {
                if (std::exchange(has_begun, true)) throw InteractorRestarted();
                dialogue = exec::hold_dialogue(solution, interactor, is_any_rejection, fresh);
            };
            exec::Runner& runner = tool().runner();
            judge =
                fresh || !solution.is_warm() ? runner.run_fresh(lane, job) : runner.run(lane, job);
        };
        Trial trial{.outcome = launch({.converse = with_solution})};
        trial.verdict = verdict_on_ending(trial.outcome);
        if (judge.read_last_attachment && lacks_an_answer(test_case))
            return undecided(std::move(trial), dialogue, test_case);
        if (const auto& deadlock = dialogue.deadlock) {
            refuse_unflushed_interactor(dialogue, title(), is_loose_, test_case);
            trial.outcome.err.clear();
            trial.remark = describe_deadlock(*deadlock, dialogue.transcript);
        } else if (!blame(trial, dialogue, judge)) {
            if (!fresh) return std::nullopt;
            judge.err.insert(0, last_words_in(dialogue.transcript));
            if (is_loose_ && judge.ending == exec::Ending::exited)
                judge.err += "\nTo reject, an interactor exits with 1 or 43.";
            throw tool().failure(judge, test_case);
        }
        trial.outcome.out = dialogue.transcript.solution_start();
        if (trial.failed() || checker_) trial.transcript = std::move(dialogue.transcript);
        return Talk{std::move(trial),
                    convention_ == CheckerConvention::icpc ? "" : std::move(judge.feedback),
                    judge.read_last_attachment};
    }

    /// A new case's answer file is blank, on which a package's interactor may rule wrongly.
    bool lacks_an_answer(const Case& test_case) const {
        return test_case.answer != Case::Answer::stated && !is_loose_ && !checker_ &&
               (uses_its_answer_ || !has_done_without_answer_);
    }

    Talk undecided(Trial trial, const exec::Dialogue& dialogue, const Case& test_case) const {
        const std::string cause = title() + " needs an answer file, which only a fixed test has";
        if (trial.failed() && !dialogue.interactor_ended_first)
            throw ToolError(cause + ", so either side may have caused the failure", test_case, "");
        if (trial.failed()) trial.outcome = {.warm = trial.outcome.warm};
        return {.trial = {.outcome = std::move(trial.outcome), .remark = cause},
                .lacked_an_answer = true};
    }

    /// Many interactors read their answer file and never use it. A dialogue that was accepted is
    /// therefore held again with a blank one.
    void try_without_answer(Lane lane, Case test_case, const Launch& launch) {
        test_case.expected.clear();
        try {
            if (converse(lane, test_case, launch).trial.failed()) uses_its_answer_ = true;
        } catch (const ToolError&) {
            uses_its_answer_ = true;
        }
        has_done_without_answer_ = true;
    }

    /// Applies the judges' order of blame. Returns false if the interactor is at fault.
    bool blame(Trial& trial, const exec::Dialogue& dialogue, const exec::Outcome& judge) const {
        const bool solution_failed_first = trial.failed() && !dialogue.interactor_ended_first;
        if (solution_failed_first && judge.timed_out()) return true;
        std::optional<bool> accepted = reading_of(judge);
        if (!accepted && is_loose_ && died_of_missing_input(judge, dialogue)) accepted = false;
        // An exception exits with 1, like a rejection, and may only be due to the solution's end.
        if (!accepted)
            return !is_strictly_icpc() && solution_failed_first && died_of_exception(judge);
        if (*accepted || solution_failed_first) return true;

        const bool is_icpc = convention_ == CheckerConvention::icpc;
        const std::string said =
            is_icpc && !text::trim(judge.feedback).empty() ? judge.feedback : judge.err;
        const std::string message = died_of_exception(judge) && !failed_an_assertion(judge)
                                        ? "the solution ended too early"
                                        : without_traceback(said);
        // What became of the solution after the rejection is no part of the verdict.
        if (trial.failed())
            trial.outcome = {.warm = trial.outcome.warm, .profile = trial.outcome.profile};
        trial.verdict = Verdict::wrong_answer;
        trial.is_judged = true;
        trial.remark = "The interactor rejects it" + (message.empty() ? "." : ": " + message);
        return true;
    }

    Tool testlib_;
    Tool icpc_;
    bool is_loose_;  ///< No package states its convention.
    CheckerConvention convention_;
    std::shared_ptr<Judge> checker_;
    std::atomic<bool> has_done_without_answer_;
    std::atomic<bool> uses_its_answer_ = false;
    std::mutex mutex_;
    bool is_tried_out_ = false;
    std::optional<bool> accepts_rubbish_;
    int results_seen_ = 0;
    bool needs_a_checker_ = false;
};

}  // namespace

std::shared_ptr<Judge> make_interactor(const ProblemSpec& spec, const ToolOptions& options,
                                       std::shared_ptr<Judge> checker) {
    return std::make_shared<Interactor>(spec, options, std::move(checker));
}

}  // namespace bycatch
