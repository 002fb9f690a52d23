#include <algorithm>
#include <deque>

#include "checker/problem/assemble.hpp"

namespace bycatch {
namespace {

/// A right solution of an interactive problem. It vouches that a case can be passed at all, and its
/// dialogue gives the answer that a checker needs.
class InteractiveReference final : public Reference {
  public:
    InteractiveReference(const Problem& problem, const ProblemSpec& spec, ToolOptions options)
        : problem_(problem), needs_answers_(spec.checker) {
        options = as_reference(std::move(options), problem);
        for (const ProgramSpec& program : spec.references)
            tools_.emplace_back("reference", program, options);
    }

    void answer(Lane lane, Case& test_case) override {
        Tool* tool = needs_answers_ ? first_that_builds() : nullptr;
        if (tool == nullptr) return;
        exec::Outcome outcome = problem_.judge->execute(
            lane, test_case, [&](const exec::Job& job) { return tool->runner().run(lane, job); });
        if (!outcome.succeeded()) throw tool->failure(outcome, test_case);
        test_case.answer = Case::Answer::computed;
        test_case.expected = std::move(outcome.out);
    }

    void confirm(const Case& test_case) override {
        Tool* tool = first_that_builds();
        if (tool == nullptr) return;
        const Trial trial = problem_.judge->run(Lane::main, test_case, [&](const exec::Job& job) {
            return tool->runner().run_fresh(Lane::main, job);
        });
        if (trial.verdict == Verdict::wrong_answer)
            throw ToolError(problem_.judge->title() + " rejects " + tool->title() + " too",
                            test_case, trial.remark);
    }

  private:
    Tool* first_that_builds() {
        const auto first = std::ranges::find_if(tools_, &Tool::builds);
        return first == tools_.end() ? nullptr : &*first;
    }

    const Problem& problem_;
    bool needs_answers_;
    std::deque<Tool> tools_;
};

}  // namespace

void add_interactive_reference(Problem& problem, const ProblemSpec& spec,
                               const ToolOptions& options) {
    problem.reference = std::make_shared<InteractiveReference>(problem, spec, options);
}

}  // namespace bycatch
