#include "checker/problem/validator.hpp"

#include "base/unicode.hpp"

namespace bycatch {
namespace {

class ValidatorProgram final : public Validator {
  public:
    ValidatorProgram(const ProgramSpec& spec, const ToolOptions& options)
        : tool_("validator", spec, options) {}

    void build() { tool_.runner(); }

    std::optional<std::string> objection(Lane lane, const Case& posed, bool candidate) override {
        const exec::Outcome outcome = tool_.run(lane, {posed.input}, !candidate);
        if (exited_accepting(outcome)) return std::nullopt;
        const bool crashed =
            (outcome.ending != exec::Ending::exited || died_of_exception(outcome)) &&
            !failed_an_assertion(outcome);
        if (outcome.timed_out() || (crashed && !candidate)) throw tool_.failure(outcome, posed);
        return text::both_ends_of(outcome.err + outcome.out);
    }

    void confirm(const Case& posed) override {
        if (!exited_accepting(tool_.runner().run_fresh(Lane::main, {posed.input})))
            throw ToolError(title() + " rejected the input", posed, "");
    }

    std::string title() const override { return tool_.title(); }

  private:
    Tool tool_;
};

}  // namespace

void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    for (const ProgramSpec& program : spec.validators) {
        const auto validator = std::make_shared<ValidatorProgram>(program, options);
        problem.validators.push_back(validator);
        problem.builds.emplace_back([validator] { validator->build(); });
    }
}

}  // namespace bycatch
