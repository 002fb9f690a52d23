#include "checker/problem/judging/output_checker.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

constexpr std::string_view kRubbish = "rubbish that no problem asks for\n";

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

bool is_rejection(const exec::Outcome& outcome) {
    // testlib's wrong answer, presentation error, trailing output and early end; ICPC's 43.
    const auto codes = {1, 2, 4, 8, 43};
    const bool by_status = outcome.ending == exec::Ending::exited && !died_of_exception(outcome) &&
                           std::count(codes.begin(), codes.end(), outcome.code) > 0;
    return by_status || failed_an_assertion(outcome) || is_partly_correct(outcome);
}

class OutputChecker final : public Judge {
  public:
    OutputChecker(const ProblemSpec& spec, const ToolOptions& options)
        : testlib_("output checker", called_with(spec.checker, {0, 1, 2}), options),
          icpc_("output checker", called_as_icpc(spec.checker), options),
          convention_(spec.convention),
          trims_(spec.trims_outputs) {}

    void build() { tool().runner(); }

    Ruling rule(Lane lane, const Case& test_case, std::string_view output) override {
        learn_convention(lane, test_case);
        exec::Outcome outcome = ask(lane, test_case, output, test_case.expected);
        std::optional<bool> accepted = reading_of(lane, test_case, outcome);
        if (accepted == true) {
            if (rejects_rubbish(lane, test_case)) return {};
            return undecided(
                "accepts rubbish too. It must reject by its exit status, such as 1, and not only "
                "by what it prints");
        }
        if (test_case.answer == Case::Answer::unknown) {
            // The empty answer file may have caused the rejection. An output that is wrong in
            // itself is still rejected when it is also given as the answer.
            outcome = ask(lane, test_case, output, output);
            accepted = reading_of(lane, test_case, outcome);
            if (accepted == true || blames_the_answer(outcome))
                return undecided("needs an answer, and there is no reference to give one");
        }
        if (!accepted) throw tool().failure(outcome, test_case);
        const std::string said = text::both_ends_of(outcome.feedback + outcome.err + outcome.out);
        return {false, "The output checker rejects it" + (said.empty() ? "." : ": " + said)};
    }

    bool needs_answers() const override { return false; }
    std::string title() const override { return testlib_.title(); }

  private:
    static ProgramSpec called_with(ProgramSpec spec, std::initializer_list<std::size_t> attached) {
        std::vector<std::string> names;
        for (const std::size_t index : attached) names.push_back(exec::attachment_name(index));
        spec.arguments.insert(spec.arguments.begin(), names.begin(), names.end());
        return spec;
    }

    static ProgramSpec called_as_icpc(ProgramSpec spec) {
        spec.arguments.insert(spec.arguments.begin(), exec::kFeedbackFolder);
        return called_with(std::move(spec), {0, 1});
    }

    Tool& tool() { return convention_ == CheckerConvention::icpc ? icpc_ : testlib_; }

    Ruling undecided(const std::string& because) const {
        return {.remark = title() + " " + because, .is_decided = false};
    }

    /// Returns whether the checker accepted, or nothing if the checker itself failed.
    std::optional<bool> reading_of(Lane lane, const Case& test_case, const exec::Outcome& outcome) {
        if (const auto points = points_in(outcome)) {
            const bool has_answer = test_case.answer != Case::Answer::unknown;
            const double full =
                has_answer ? points_in(ask(lane, test_case, test_case.expected, test_case.expected))
                                 .value_or(0)
                           : 0;
            return *points > 0 && *points >= full;
        }
        if (is_rejection(outcome)) return false;
        return exited_accepting(outcome) ? std::optional(true) : std::nullopt;
    }

    /// An acceptance counts only once the checker has been seen not to accept rubbish.
    bool rejects_rubbish(Lane lane, const Case& test_case) {
        if (has_rejected_) return true;
        const exec::Outcome outcome = ask(lane, test_case, kRubbish, test_case.expected);
        if (!exited_accepting(outcome) || is_partly_correct(outcome)) has_rejected_ = true;
        return has_rejected_;
    }

    exec::Outcome ask(Lane lane, const Case& test_case, std::string_view output,
                      std::string_view answer) {
        const std::string trimmed_output = trims_ ? with_trimmed_lines(output) : "";
        const std::string trimmed_answer = trims_ ? with_trimmed_lines(answer) : "";
        if (trims_) std::tie(output, answer) = std::tie(trimmed_output, trimmed_answer);
        if (convention_ == CheckerConvention::icpc)
            return icpc_.run(lane, {.input = output,
                                    .attachments = {test_case.input, answer},
                                    .wants_feedback = true});
        return testlib_.run(lane, {.attachments = {test_case.input, output, answer}});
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
    CheckerConvention convention_;
    bool trims_;
    std::mutex mutex_;
    std::atomic<bool> has_rejected_ = false;
};

}  // namespace

void add_output_checker(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    const auto checker = std::make_shared<OutputChecker>(spec, options);
    problem.judge = checker;
    problem.builds.emplace_back([checker] { checker->build(); });
}

}  // namespace bycatch
