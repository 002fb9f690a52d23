#include <atomic>
#include <deque>
#include <utility>

#include "base/strings.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/judging/patience.hpp"
#include "checker/problem/judging/reference_program.hpp"

namespace bycatch {
namespace {

constexpr std::size_t kMostSamplesAsked = 8;

bool is_short_and_answered(const FixedTest& test) {
    constexpr std::uintmax_t kMostBytes = 2'000;
    std::error_code ignored;
    return !test.printer && test.has_answer() &&
           (test.input_file.empty()
                ? test.text.size()
                : std::filesystem::file_size(test.input_file, ignored)) <= kMostBytes;
}

class RightSolutions final : public Reference {
  public:
    RightSolutions(const Problem& problem, const ProblemSpec& spec, ToolOptions options,
                   bool sanitize)
        : problem_(problem),
          time_limit_(options.time_limit),
          is_needed_(!spec.has_answers()),
          has_equals_(spec.has_unofficial_bounds) {
        options = as_reference(std::move(options), problem);
        for (const ProgramSpec& program : spec.references)
            programs_.emplace_back(program, options, sanitize);
        std::ranges::copy_if(spec.tests, std::back_inserter(samples_), is_short_and_answered);
        samples_.resize(std::min(samples_.size(), kMostSamplesAsked));
        if (spec.tested_right_solution)
            tested_.emplace("right solution", spec.tested_right_solution, options);
    }

    void build() {
        while (current_ < programs_.size() && !builds(current_)) ++current_;
        if (current_ == 0) return;
        const bool has_none = current_ == programs_.size();
        if (has_none && is_needed_) programs_.front().build();
        warn(title_of(0) + " does not build here, so " +
             (has_none ? "only the answer files judge" : file_of(current_) + " is used"));
    }

    void answer(Lane lane, Case& test_case) override {
        const std::size_t first = current_;
        test_case.answer = first == programs_.size() ? Case::Answer::none : Case::Answer::too_hard;
        if (test_case.answer == Case::Answer::none) return;
        const InputSize& size = problem_.size_of(test_case);
        if (may_go_unanswered(test_case) && !patience_.is_worth_asking(size)) return;

        exec::Outcome outcome = run(first, lane, test_case);
        if (outcome.succeeded()) return take_answer(first, test_case, std::move(outcome));
        const std::string ending = exec::describe_ending(outcome, tool(first).runner().limits());
        if (!outcome.timed_out() && ask_later_ones(first, lane, test_case, ending)) return;
        if (!has_outgrown(outcome, test_case)) {
            const ToolError failure = tool(first).failure(outcome, test_case);
            if (outcome.timed_out()) throw ToolError(failure);
            throw ReferenceCrash(failure);
        }
        patience_.note_failed(size);
        if (!has_fallen_short_.exchange(true))
            warn(title_of(first) + " " + (outcome.timed_out() ? "was too slow" : ending) + " on " +
                 test_case.origin + ", so inputs like that were run for crashes and time only");
    }

    bool is_in_doubt(Lane lane, Case& test_case) override {
        if (test_case.answer != Case::Answer::computed) return false;
        while (programs_[test_case.answered_by].has_undefined_behaviour(lane, test_case.input)) {
            if (!ask_later_ones(test_case.answered_by, lane, test_case, "has undefined behaviour"))
                return true;
        }
        return false;
    }

    std::string explain_doubt(const Case& test_case) override {
        return title_of(test_case.answered_by) + " has undefined behaviour on this input:\n" +
               programs_[test_case.answered_by].locate_undefined_behaviour(Lane::main,
                                                                           test_case.input);
    }

    void confirm(const Case& test_case) override {
        const bool stated = test_case.answer == Case::Answer::stated;
        const std::size_t index = stated ? current_.load() : test_case.answered_by;
        if (index == programs_.size() || test_case.answer == Case::Answer::none) return;
        if (!stated) require_some_output(test_case);
        if (!stated) require_to_pass_the_samples(index, test_case);
        if (!stated && has_equals_) require_a_second_opinion(index, test_case);
        const exec::Outcome again =
            tool(index).runner().run_fresh(Lane::main, {test_case.input}, longest_seconds(index));
        if (stated && !again.succeeded()) return;  // The answer file then stands alone.
        if (!again.succeeded()) throw tool(index).failure(again, test_case);
        const Ruling ruling = problem_.judge->rule(Lane::main, test_case, again.out);
        if (ruling.accepted ||
            (stated && programs_[index].has_undefined_behaviour(Lane::main, test_case.input)))
            return;
        throw ToolError(disagreement(index, stated), test_case, ruling.remark);
    }

    const Capacity* capacity(bool at_speed) const override {
        return at_speed ? &patience_.quick() : &patience_.possible();
    }

    const exec::Program* program() override {
        return current_ < programs_.size() ? &tool(current_).runner().program() : nullptr;
    }

    std::unique_ptr<toolchain::BackgroundBuild> start_traced_build() override {
        if (current_ == programs_.size()) return nullptr;
        return toolchain::start_build(file_of(current_), tool(current_).build_options(),
                                      toolchain::Instrumentation::tracing);
    }

    std::vector<std::string> warnings() {
        std::vector<std::string> all;
        if (current_ < programs_.size()) all = tool(current_).runner().program().warnings;
        all.insert(all.end(), warnings_.begin(), warnings_.end());
        return all;
    }

  private:
    Tool& tool(std::size_t index) { return programs_[index].tool(); }
    std::string title_of(std::size_t index) { return tool(index).title(); }
    std::string file_of(std::size_t index) { return tool(index).spec().file; }

    void warn(std::string warning) {
        const std::lock_guard lock(mutex_);
        warnings_.push_back(std::move(warning));
    }

    bool builds(std::size_t index) {
        try {
            programs_[index].build();
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    /// A file that the user gave must be answered, but one of many cases need not.
    static bool may_go_unanswered(const Case& test_case) {
        return test_case.may_outgrow_reference || test_case.number > 0;
    }

    /// The limit that the user gave or the problem states; otherwise 0.
    double stated_seconds(std::size_t index) {
        return time_limit_.value_or(
            problem_.limits.are_stated ? tool(index).runner().program().allowance.seconds : 0);
    }

    double longest_seconds(std::size_t index) {
        return std::max(stated_seconds(index), tool(index).runner().limits().seconds);
    }

    exec::Outcome run(std::size_t index, Lane lane, const Case& test_case) {
        const std::optional<double> brief =
            test_case.may_outgrow_reference ? patience_.seconds_for(test_case.input) : std::nullopt;
        const double seconds =
            brief ? std::max(*brief, stated_seconds(index)) : longest_seconds(index);
        return tool(index).run(lane, {test_case.input}, /*failure_matters=*/true, seconds);
    }

    void take_answer(std::size_t index, Case& test_case, exec::Outcome outcome) {
        const bool paid_for_a_start =
            outcome.first_on_host || (!outcome.warm && tool(index).runner().is_warm());
        patience_.note_answered(problem_.size_of(test_case), outcome.cpu_seconds, paid_for_a_start);
        if (!text::trim(outcome.out).empty()) has_printed_ = true;
        test_case.answer = Case::Answer::computed;
        test_case.expected = std::move(outcome.out);
        test_case.answered_by = index;
        test_case.reference_seconds = outcome.cpu_seconds;
    }

    /// Asks the references after `failing`, and switches to the first that answers. `failed` is a
    /// phrase for the warning, such as "has undefined behaviour".
    bool ask_later_ones(std::size_t failing, Lane lane, Case& test_case,
                        const std::string& failed) {
        for (std::size_t index = failing + 1; index < programs_.size(); ++index) {
            if (!builds(index)) continue;
            exec::Outcome outcome = run(index, lane, test_case);
            if (!outcome.succeeded()) continue;
            take_answer(index, test_case, std::move(outcome));
            if (std::size_t expected = failing; current_.compare_exchange_strong(expected, index))
                warn(text::join({title_of(failing), failed, "on", test_case.origin + ", so",
                                 file_of(index), "is used"},
                                " "));
            return true;
        }
        return false;
    }

    /// Whether the reference failed only because the input is too large for a brute force.
    bool has_outgrown(const exec::Outcome& outcome, Case& test_case) const {
        // A brute force's arrays and recursion hold far more than this.
        constexpr std::size_t kBytesThatAlwaysFit = 1'024;
        const InputSize& size = problem_.size_of(test_case);
        const Capacity& capacity = patience_.possible();
        const bool exhausted = outcome.timed_out() || outcome.ending == exec::Ending::memory_limit;
        if (!capacity.has_done_any())
            return test_case.may_outgrow_reference && exhausted && !is_trivial(size);
        // Whoever wrote the generator had this reference in mind, so a crash is a fault.
        if (!test_case.may_outgrow_reference)
            return test_case.number > 0 && exhausted && !is_trivial(size);
        return exhausted || test_case.input.size() > kBytesThatAlwaysFit ||
               (!is_trivial(size) && capacity.is_unprecedented(size));
    }

    /// A reference that gets a sample wrong can blame nobody. But a brute force may be meant only
    /// for small values, so a sample with larger ones than the failing case's gets only a warning.
    void require_to_pass_the_samples(std::size_t index, const Case& failing) {
        constexpr double kSecondsASample = 0.5;
        constexpr double kSmallValue = 100;
        for (; !samples_.empty(); samples_.pop_back()) {
            const FixedTest& sample = samples_.back();
            Given given = problem_.read(sample.title(), sample.read_input(), sample.read_answer());
            Case& stated = given.test_case;
            stated.answer = Case::Answer::stated;
            stated.expected = given.answer.value_or("");
            if (!problem_.accepts(Lane::main, stated)) continue;
            const exec::Outcome outcome = tool(index).run(
                Lane::main, {stated.input}, /*failure_matters=*/false, kSecondsASample);
            if (!outcome.succeeded() ||
                problem_.judge->rule(Lane::main, stated, outcome.out).accepted)
                continue;
            if (text::largest_number_in(stated.input) <=
                std::max(kSmallValue, text::largest_number_in(failing.input))) {
                confirm(stated);
            } else {
                warn(disagreement(index, /*stated=*/true) + " on " + stated.origin +
                     ", whose values are large; see that it is right on smaller ones");
            }
        }
    }

    void require_a_second_opinion(std::size_t first, const Case& test_case) {
        if (first + 1 == programs_.size() && !tested_) return;
        Tool& second = first + 1 < programs_.size() ? tool(first + 1) : *tested_;
        if (!second.builds()) return;
        const exec::Outcome outcome =
            second.runner().run_fresh(Lane::main, {test_case.input}, longest_seconds(first));
        if (!outcome.succeeded()) return;
        const Ruling ruling = problem_.judge->rule(Lane::main, test_case, outcome.out);
        if (!ruling.accepted)
            throw ToolError(title_of(first) + " and " + second.spec().file +
                                " are both marked right, but disagree",
                            test_case, "Name the one to trust with --reference.\n" + ruling.remark);
    }

    std::string disagreement(std::size_t index, bool stated) {
        if (stated) return title_of(index) + " disagrees with the answer file";
        const std::string checker = problem_.judge->title();
        return checker.empty() ? title_of(index) + " gave two different answers"
                               : checker + " rejected the reference's own answer";
    }

    /// An empty answer can be right, but not on every input.
    void require_some_output(const Case& test_case) {
        constexpr int kChancesToPrint = 50;
        if (has_printed_) return;
        const std::vector<CaseSource> sources = problem_.open(Stage::generated);
        if (sources.empty()) return;
        for (int number = 1; number <= kChancesToPrint && !has_printed_; ++number) {
            std::optional<Case> other = sources.front().make(Lane::main, number);
            if (other) answer(Lane::main, *other);
        }
        if (!has_printed_)
            throw ToolError(title_of(test_case.answered_by) + " prints nothing for any input, as",
                            test_case, "");
    }

    const Problem& problem_;
    std::optional<double> time_limit_;
    bool is_needed_;  ///< No test has an answer file.
    /// The references are accepted submissions and not the setter's, so the first may be wrong too.
    bool has_equals_;
    std::deque<ReferenceProgram> programs_;
    std::vector<FixedTest> samples_;        ///< Those on which the reference is yet to be tried.
    std::optional<Tool> tested_;            ///< Gives the second opinion where no other is left.
    std::atomic<std::size_t> current_ = 0;  ///< Past the end if no reference builds.
    Patience patience_;
    std::atomic<bool> has_printed_ = false;
    std::atomic<bool> has_fallen_short_ = false;
    std::mutex mutex_;
    std::vector<std::string> warnings_;
};

}  // namespace

void add_reference(Problem& problem, const ProblemSpec& spec, const ToolOptions& options,
                   bool sanitize) {
    const auto reference = std::make_shared<RightSolutions>(problem, spec, options, sanitize);
    problem.reference = reference;
    problem.builds.emplace_back([reference] { reference->build(); });
    problem.warnings.emplace_back([reference] { return reference->warnings(); });
}

}  // namespace bycatch
