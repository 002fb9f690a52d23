#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/exec/host.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/judging/conventions.hpp"

namespace bycatch {
namespace {

/// A dialogue cannot be resumed, so one whose interactor had to start again is held anew.
struct InteractorRestarted {};

bool is_any_rejection(const exec::Outcome& outcome) {
    return !outcome.timed_out() && !exited_accepting(outcome);
}

std::string describe_deadlock(const exec::Dialogue::Deadlock& deadlock,
                              const exec::Transcript& transcript) {
    const std::optional<std::string>& held = deadlock.unflushed_by_solution;
    if (held && !held->empty())
        return "Its output '" + text::excerpt(text::trim(*held), 60) +
               "' was left unflushed. Flush after each line.";
    const exec::Transcript::Line* last = transcript.last_line();
    if (last != nullptr && last->speaker == exec::Transcript::Speaker::solution && !last->is_ended)
        return "Its last line has no line break.";
    if (!held) return "If it has printed more than is shown here, that was left unflushed.";
    return deadlock.unflushed_by_interactor
               ? "No output was left unflushed, so it reads more than the interactor sends."
               : "It left no output unflushed, so it reads more than the interactor sends or "
                 "flushes.";
}

/// A new case's answer file is blank, which is right only if the package's own are too.
bool has_only_blank_answers(const std::vector<FixedTest>& tests) {
    return !tests.empty() && std::ranges::all_of(tests, [](const FixedTest& test) {
        return text::trim(test.read_answer().value_or(AnswerFile()).bytes).empty();
    });
}

/// For an interactor's fault, which the solution's words may have brought out.
std::string last_words_in(const exec::Transcript& transcript) {
    const exec::Transcript::Line* last = transcript.last_line();
    if (transcript.solution_lines() == 0) return "The solution had printed nothing.\n";
    if (last->speaker != exec::Transcript::Speaker::solution) return "";
    return "The solution's last line was '" + text::excerpt(last->text, 60) + "'.\n";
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
          has_blank_answers_(has_only_blank_answers(spec.tests)),
          checker_(std::move(checker)) {}

    void build() override { tool().runner(); }

    Trial run(Lane lane, const Case& test_case, const Launch& launch) override {
        Talk talk = converse(lane, test_case, launch);
        Trial& trial = talk.trial;
        if (trial.failed() || talk.lacked_an_answer) return trial;
        Ruling ruling = checker_ ? checker_->rule(lane, test_case, talk.result) : Ruling{};
        if (accepts_rubbish_)
            ruling = {.remark = title() + " accepts rubbish too. It must reject by its exit status",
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
        bool lacked_an_answer = false;
    };

    Tool& tool() { return convention_ == CheckerConvention::icpc ? icpc_ : testlib_; }

    /// Only then does an uncaught exception, which exits with 1, never look like a rejection.
    bool is_strictly_icpc() const { return !is_loose_ && convention_ == CheckerConvention::icpc; }

    static exec::Job job_for(const Case& test_case) {
        return {.attachments = {test_case.input, test_case.expected}, .wants_feedback = true};
    }

    /// Tries the interactor on rubbish, to learn its convention and whether it can reject at all.
    void try_out(Lane lane, const Case& test_case) {
        exec::Job job = job_for(test_case);
        job.input = kRubbish;
        const std::string source = read_if_present(testlib_.spec().file);
        if (text::contains(source, "nextpass.in"))
            throw Error(title() + " is for a multi-pass problem, which is not supported");
        const exec::Outcome outcome = icpc_.runner().run_fresh(lane, job);
        const bool is_icpc = outcome.code == kIcpcAccepted || outcome.code == kIcpcRejected ||
                             (died_of_exception(outcome) && text::contains(source, "42") &&
                              text::contains(source, "43"));
        convention_ = is_icpc ? CheckerConvention::icpc : CheckerConvention::testlib;
        accepts_rubbish_ = !checker_ && reading_of(tool().runner().run_fresh(lane, job)) == true;
    }

    std::optional<bool> reading_of(const exec::Outcome& outcome) const {
        if (is_strictly_icpc()) return ruling_by(convention_, outcome);
        if (failed_an_assertion(outcome)) return false;
        if (died_of_exception(outcome)) {
            // Short interactors let the end of input raise an error, and mean it as a rejection.
            const bool ran_dry = exec::mentions_any(outcome.err, {"EOFError", "NoSuchElement"});
            return ran_dry ? std::optional(false) : std::nullopt;
        }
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

    /// Returns nothing if a warm interactor has failed, since a fresh one may not.
    std::optional<Talk> attempt(Lane lane, const Case& test_case, const Launch& launch,
                                bool fresh) {
        exec::Outcome judge;
        exec::Dialogue dialogue;
        const auto with_solution = [&](exec::Host& solution) {
            bool has_begun = false;
            exec::Job job = job_for(test_case);
            job.converse = [&](exec::Host& interactor) {
                if (std::exchange(has_begun, true)) throw InteractorRestarted();
                dialogue = exec::hold_dialogue(solution, interactor, is_any_rejection);
            };
            exec::Runner& runner = tool().runner();
            judge =
                fresh || !solution.is_warm() ? runner.run_fresh(lane, job) : runner.run(lane, job);
        };
        Trial trial{.outcome = launch({.converse = with_solution})};
        if (judge.read_last_attachment && test_case.answer != Case::Answer::stated &&
            !has_blank_answers_ && !checker_) {
            return Talk{{.outcome = {.warm = trial.outcome.warm},
                         .remark = title() + " reads an answer file, which only a fixed test has"},
                        "",
                        /*lacked_an_answer=*/true};
        }
        trial.verdict = verdict_on_ending(trial.outcome);
        if (const auto& deadlock = dialogue.deadlock) {
            refuse_unflushed_interactor(*deadlock, dialogue.transcript, test_case);
            trial.outcome.err.clear();
            trial.remark = describe_deadlock(*deadlock, dialogue.transcript);
        } else if (!blame(trial, dialogue, judge)) {
            if (judge.warm) return std::nullopt;
            judge.err.insert(0, last_words_in(dialogue.transcript));
            throw tool().failure(judge, test_case);
        }
        trial.outcome.out = dialogue.transcript.solution_start();
        if (trial.failed() || checker_) trial.transcript = std::move(dialogue.transcript);
        return Talk{std::move(trial),
                    convention_ == CheckerConvention::icpc ? "" : std::move(judge.feedback)};
    }

    void refuse_unflushed_interactor(const exec::Dialogue::Deadlock& deadlock,
                                     const exec::Transcript& transcript,
                                     const Case& test_case) const {
        const std::optional<std::string>& held = deadlock.unflushed_by_interactor;
        if (held && !held->empty())
            throw ToolError(title() + " waits for an answer to output that it has not flushed",
                            test_case, text::excerpt(*held, 200));
        if (!held && is_loose_ && transcript.last_line() == nullptr &&
            deadlock.unflushed_by_solution.value_or("").empty())
            throw ToolError(title() + " and the solution both wait, and neither has said a word",
                            test_case,
                            "One of them does not flush, or each expects the other to begin.");
    }

    /// Applies the judges' order of blame. Returns false if the interactor is at fault.
    bool blame(Trial& trial, const exec::Dialogue& dialogue, const exec::Outcome& judge) const {
        const bool solution_failed_first = trial.failed() && !dialogue.interactor_ended_first;
        if (solution_failed_first && judge.timed_out()) return true;
        const std::optional<bool> accepted = reading_of(judge);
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
    bool has_blank_answers_;
    std::shared_ptr<Judge> checker_;
    std::mutex mutex_;
    bool is_tried_out_ = false;
    bool accepts_rubbish_ = false;
};

}  // namespace

std::shared_ptr<Judge> make_interactor(const ProblemSpec& spec, const ToolOptions& options,
                                       std::shared_ptr<Judge> checker) {
    return std::make_shared<Interactor>(spec, options, std::move(checker));
}

}  // namespace bycatch
