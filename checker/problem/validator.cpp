#include "checker/problem/validator.hpp"

#include <thread>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/cores.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/problem/choice_cases.hpp"
#include "checker/problem/recording/backwards.hpp"
#include "checker/problem/recording/instruments.hpp"

namespace bycatch {
namespace {

/// A testlib validator is built with our stand-in for testlib.h, which compiles several times
/// sooner and also runs backwards. The real header, if there is one, has the last word on a
/// counterexample and on any input that a user or a generator would be blamed for.
class ValidatorProgram final : public Validator {
  public:
    ValidatorProgram(const ProgramSpec& spec, const ToolOptions& options)
        : is_reversible_(recording::is_reversible(spec.file, spec.language)),
          stand_in_("validator", spec, options,
                    [arguments = spec.arguments](const auto& file, const auto& build) {
                        exec::Program program = recording::build_reversible(file, build);
                        program.add_arguments(arguments);
                        return program;
                    }),
          real_("validator", spec, options) {}

    bool is_reversible() const { return is_reversible_; }
    void build() {
        if (is_reversible_ && !real_builder_.joinable()) {
            real_builder_ = std::jthread(
                [this](std::stop_token token) { build_real_meanwhile(std::move(token)); });
        }
        if (stand_in() == nullptr) real_.runner();
    }

    /// Null if it has none that can be trusted.
    exec::Runner* stand_in() {
        std::call_once(stand_in_tried_, [&] {
            try {
                if (is_reversible_) stand_in_.runner();
                uses_stand_in_ = is_reversible_;
            } catch (const Error&) {
                uses_stand_in_ = false;  // It needs a part of testlib that the stand-in lacks.
            }
        });
        return uses_stand_in_ ? &stand_in_.runner() : nullptr;
    }

    std::optional<std::string> objection(Lane lane, const Case& posed, bool candidate) override {
        if (stand_in() == nullptr) return ask(real_, lane, posed, candidate);
        std::optional<std::string> objection = ask(stand_in_, lane, posed, candidate);
        if (!objection || candidate || !has_real()) return objection;
        std::optional<std::string> last_word = ask(real_, lane, posed, candidate);
        if (!last_word) uses_stand_in_ = false;
        return last_word;
    }

    void confirm(const Case& posed) override {
        Tool& tool = stand_in() == nullptr || has_real() ? real_ : stand_in_;
        const exec::Outcome outcome = tool.runner().run_fresh(Lane::main, job_for(tool, posed));
        if (!exited_accepting(outcome))
            throw ToolError(title() + " rejected the input", posed,
                            text::both_ends_of(outcome.err));
    }

    std::string title() const override { return real_.title(); }

  private:
    /// Builds it with the real testlib.h, which this machine may lack.
    bool has_real() {
        try {
            real_.runner();
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    /// So that a counterexample does not wait for it.
    void build_real_meanwhile(std::stop_token token) {
        const CancelledBy cancellation(std::move(token));
        lower_priority_of_thread();
        try {
            has_real();
        } catch (const std::exception&) {
            return;  // Whoever needs it tries again, and can say what went wrong.
        }
    }

    exec::Job job_for(const Tool& tool, const Case& posed) const {
        if (&tool == &real_) return {posed.input};
        return {.input = posed.input, .attachments = {plain_order_}};
    }

    std::optional<std::string> ask(Tool& tool, Lane lane, const Case& posed, bool candidate) const {
        const exec::Outcome outcome = tool.run(lane, job_for(tool, posed), !candidate);
        if (exited_accepting(outcome)) return std::nullopt;
        const bool crashed =
            (outcome.ending != exec::Ending::exited || died_of_exception(outcome)) &&
            !failed_an_assertion(outcome);
        if (outcome.timed_out() || (crashed && !candidate)) throw tool.failure(outcome, posed);
        return text::both_ends_of(outcome.err + outcome.out);
    }

    bool is_reversible_;
    Tool stand_in_;
    Tool real_;
    std::string plain_order_ = recording::plain_order(0);
    std::once_flag stand_in_tried_;
    std::atomic<bool> uses_stand_in_ = false;
    std::jthread real_builder_;  ///< Last, so that it ends before what it uses.
};

/// Adds the cases that a validator makes when it runs backwards.
void add_own_cases(Problem& problem,
                   const std::shared_ptr<recording::BackwardsValidator>& backwards,
                   std::int64_t seed) {
    const auto make = [&problem, backwards, seed](Lane lane,
                                                  std::int64_t number) -> std::optional<Case> {
        std::optional<choices::Recording> found = backwards->generate(lane, number);
        if (!found) return std::nullopt;
        Case made{
            .input = std::move(found->input),
            .origin = fmt::format("case {} of {} (seed {})", number, backwards->title(), seed),
            .number = number,
            .may_outgrow_reference = true,
            .trace = {.producer = backwards, .choices = std::move(found->choices)}};
        const bool is_valid = problem.validators.size() == 1 || problem.accepts(lane, made);
        return is_valid ? std::optional(std::move(made)) : std::nullopt;
    };
    const bool is_alone = !problem.sources.contains(Stage::generated);
    const auto has_failed = std::make_shared<std::atomic<bool>>(false);
    problem.sources.emplace(is_alone ? Stage::generated : Stage::extra, [=] {
        *has_failed = !backwards->can_generate();
        if (*has_failed) return std::vector<CaseSource>();
        return std::vector<CaseSource>{
            {.title = is_alone ? "case" : "validator-made case", .make = make}};
    });
    if (!is_alone) return;
    problem.sources.emplace(Stage::extra, [&problem, backwards, seed] {
        return backwards->can_generate() ? steered_cases(problem, backwards, seed)
                                         : std::vector<CaseSource>();
    });
    problem.sources.emplace(Stage::exhaustive, [&problem, backwards] {
        return backwards->can_generate() ? small_boxes(problem, backwards)
                                         : std::vector<CaseSource>();
    });
    problem.warnings.emplace_back([=] {
        if (!*has_failed) return Sentences();
        return Sentences{"no input that " + backwards->title() +
                         " accepts could be made from it; give --generator or --constraints"};
    });
}

}  // namespace

void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    for (const ProgramSpec& program : spec.validators) {
        const auto validator = std::make_shared<ValidatorProgram>(program, options);
        problem.validators.push_back(validator);
        problem.builds.emplace_back([validator] { validator->build(); });
        if (!validator->is_reversible()) continue;
        const auto backwards = std::make_shared<recording::BackwardsValidator>(
            [validator] { return validator->stand_in(); }, validator->title(), options.lanes,
            options.seed);
        problem.readers.push_back(backwards);
        add_own_cases(problem, backwards, options.seed);
    }
}

}  // namespace bycatch
