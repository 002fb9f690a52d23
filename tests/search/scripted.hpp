#pragma once

// A search with no process in it: programs are functions, and time passes only when they say so.

#include <atomic>
#include <functional>
#include <string>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "checker/problem/judging/comparison.hpp"
#include "checker/search/pipeline.hpp"
#include "checker/shrink/reducer.hpp"

namespace bycatch {

class ScriptedClock final : public Clock {
  public:
    double now() const override { return now_; }
    void pass(double seconds) { now_ += seconds; }

  private:
    std::atomic<double> now_ = 0;
};

/// What a program does on one input.
struct Deed {
    std::string out;
    double seconds = 0.001;
    int code = 0;
};

using Behaviour = std::function<Deed(int number, bool warm)>;

inline constexpr double kEndlessSeconds = 1e9;

inline int number_in(std::string_view input) {
    return text::parse<int>(text::trim(input)).value_or(0);
}
inline Deed right(int number, double seconds = 0.001) { return {std::to_string(number), seconds}; }
inline Deed wrong(double seconds = 0.001) { return {"wrong", seconds}; }
inline Deed crash() { return {.code = 3}; }

class ScriptedRunner final : public exec::Runner {
  public:
    ScriptedRunner(exec::Program program, exec::Limits limits, Behaviour behaviour,
                   ScriptedClock& clock)
        : program_(std::move(program)),
          limits_(limits),
          behaviour_(std::move(behaviour)),
          clock_(clock) {}

    const exec::Program& program() const override { return program_; }
    const exec::Limits& limits() const override { return limits_; }
    bool is_warm() const override { return cold_because_.empty(); }
    void give_up_warm(const std::string& because) override { cold_because_ = because; }
    std::string cold_because() const override { return cold_because_; }

  private:
    exec::Outcome start(Lane /*lane*/, const exec::Job& job, double seconds, bool fresh) override {
        const bool warm = !fresh && is_warm();
        const Deed deed = behaviour_(number_in(job.input), warm);
        const double limit = seconds > 0 ? seconds : limits_.seconds;
        const double taken = std::min(deed.seconds, limit);
        clock_.pass(taken);
        return {.ending = deed.seconds > limit ? exec::Ending::overran : exec::Ending::exited,
                .code = deed.code,
                .out = deed.out,
                .cpu_seconds = taken,
                .wall_seconds = taken,
                .warm = warm};
    }

    exec::Program program_;
    exec::Limits limits_;
    Behaviour behaviour_;
    ScriptedClock& clock_;
    std::string cold_because_;
};

/// The answer is the input. Tests make it fail through the hooks.
struct EchoReference final : Reference {
    std::function<void(Case&)> on_answer = [](Case&) {};
    std::function<void(const Case&)> on_confirm = [](const Case&) {};
    std::function<bool(int number)> is_undefined_on = [](int) { return false; };

    void answer(Lane /*lane*/, Case& test_case) override {
        test_case.answer = Case::Answer::computed;
        test_case.expected = test_case.input;
        on_answer(test_case);
    }
    void confirm(const Case& test_case) override { on_confirm(test_case); }
    bool is_in_doubt(Lane /*lane*/, Case& test_case) override {
        return is_undefined_on(number_in(test_case.input));
    }
    std::string explain_doubt(const Case& /*test_case*/) override { return "ref.c:4 overflows"; }
};

/// An input is one number, which is also its scale. Up to 10 is tiny, and the limit is 2 s.
class ScriptedSearch : public testing::Test {
  protected:
    ScriptedSearch() {
        problem.reference = reference;
        problem.judge = std::make_shared<ComparingJudge>(Comparison{});
        problem.limits.scale_of = [](std::string_view input) {
            return Scale{number_in(input), "unit"};
        };
        problem.limits.tiny = 10;
        problem.shrinker = lower_the_number;
    }

    static std::vector<std::string> lower_the_number(const Case& failing, shrink::Oracle& oracle) {
        shrink::Reducer<std::int64_t> reducer(
            number_in(failing.input),
            {.text = [](std::int64_t number) { return std::to_string(number); },
             .rank = [](std::int64_t number) { return shrink::Rank{number}; }},
            oracle);
        reducer.to_fixed_point({[](auto& lowered) {
            lowered.try_lower(lowered.best(), 0, [](std::int64_t number) { return number; });
        }});
        return {"Lowered."};
    }

    void add_cases(Stage stage, const std::vector<int>& numbers) {
        std::vector<Case> cases;
        cases.reserve(numbers.size());
        for (const int number : numbers)
            cases.push_back(
                {.input = std::to_string(number), .origin = "case " + std::to_string(number)});
        add_source(stage, CaseSource::of("case", cases));
    }

    void add_source(Stage stage, const CaseSource& source) {
        problem.sources.emplace(stage, [source] { return std::vector{source}; });
    }

    Result test(const Behaviour& behaviour, int lanes = 1) {
        WorkerPool pool(lanes);
        const Search search{problem, pool, settings, clock};
        Submission submission(search, {.name = "mine", .allowance = problem.limits.allowance},
                              [&](const exec::Program& program, const exec::Limits& limits) {
                                  return std::make_unique<ScriptedRunner>(program, limits,
                                                                          behaviour, clock);
                              });
        submission.on_failure = [&](const Result& result) {
            announced.push_back(smallest(result));
        };
        test_submissions(search, stages, {&submission});
        return submission.summary();
    }

    static int smallest(const Result& result) {
        return result.counterexample ? number_in(result.counterexample->smallest.input) : -1;
    }

    std::shared_ptr<EchoReference> reference = std::make_shared<EchoReference>();
    Problem problem;
    std::vector<Stage> stages{Stage::given,      Stage::fixed,  Stage::generated, Stage::extra,
                              Stage::exhaustive, Stage::scaled, Stage::boundary,  Stage::heaviest};
    Settings settings;
    ScriptedClock clock;
    std::vector<int> announced;  ///< Each counterexample that was reported on the way.
};

}  // namespace bycatch
