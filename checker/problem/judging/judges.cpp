// Picks the problem's judge, and that of each test which is judged in a way of its own.

#include <map>

#include "checker/problem/assemble.hpp"

namespace bycatch {
namespace {

std::shared_ptr<Judge> judge_for(const ProblemSpec& spec, const ToolOptions& options) {
    std::shared_ptr<Judge> checker = spec.checker ? make_output_checker(spec, options) : nullptr;
    if (spec.interactor) return make_interactor(spec, options, checker);
    return checker ? checker : std::make_shared<ComparingJudge>(spec.comparison);
}

/// A test is known by its input too, so that it keeps its judge once it is saved or given.
class JudgeByTest final : public Judge {
  public:
    JudgeByTest(const ProblemSpec& spec, const ToolOptions& options)
        : usual_(judge_for(spec, options)) {
        std::map<exec::Command, std::shared_ptr<Judge>> judges;
        for (const FixedTest& test : spec.tests) {
            std::shared_ptr<Judge> judge = usual_;
            if (test.judging) {
                std::shared_ptr<Judge>& shared = judges[test.judging->arguments];
                if (!shared) shared = judge_for(with(spec, *test.judging), options);
                judge = shared;
            }
            by_origin_.emplace(test.title(), judge);
            std::error_code ignored;
            if (test.judging && !test.input_file.empty())
                by_size_.emplace(std::filesystem::file_size(test.input_file, ignored),
                                 std::pair(test.input_file, judge));
        }
    }

    void build() override { usual_->build(); }
    Trial run(Lane lane, const Case& test_case, const Launch& launch) override {
        return of(test_case).run(lane, test_case, launch);
    }
    exec::Outcome execute(Lane lane, const Case& test_case, const Launch& launch) override {
        return of(test_case).execute(lane, test_case, launch);
    }
    Ruling rule(Lane lane, const Case& test_case, std::string_view output) override {
        return of(test_case).rule(lane, test_case, output);
    }
    bool same_output(std::string_view one, std::string_view other) const override {
        return usual_->same_output(one, other);
    }
    bool needs_answers() const override { return usual_->needs_answers(); }
    std::string title() const override { return usual_->title(); }

  private:
    static ProblemSpec with(ProblemSpec spec, const TestJudging& judging) {
        spec.checker.arguments = spec.interactor.arguments = judging.arguments;
        for (ProgramSpec& checker : spec.further_checkers) checker.arguments = judging.arguments;
        spec.comparison = judging.comparison;
        return spec;
    }

    Judge& of(const Case& test_case) const {
        if (const auto found = by_origin_.find(test_case.origin); found != by_origin_.end())
            return *found->second;
        const auto [first, last] = by_size_.equal_range(test_case.input.size());
        const auto same = std::find_if(first, last, [&](const auto& test) {
            return read_if_present(test.second.first) == test_case.input;
        });
        return same == last ? *usual_ : *same->second.second;
    }

    std::shared_ptr<Judge> usual_;
    std::map<std::string, std::shared_ptr<Judge>> by_origin_;
    std::multimap<std::uintmax_t, std::pair<Path, std::shared_ptr<Judge>>> by_size_;
};

}  // namespace

void add_judge(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    const auto has_own_judging = [](const FixedTest& test) { return test.judging.has_value(); };
    problem.judge = std::ranges::any_of(spec.tests, has_own_judging)
                        ? std::make_shared<JudgeByTest>(spec, options)
                        : judge_for(spec, options);
    if (spec.checker || spec.interactor)
        problem.builds.emplace_back([judge = problem.judge] { judge->build(); });
}

}  // namespace bycatch
