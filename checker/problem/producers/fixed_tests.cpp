#include <algorithm>
#include <map>
#include <tuple>

#include "base/strings.hpp"
#include "checker/problem/assemble.hpp"

namespace bycatch {
namespace {

class FixedTests {
  public:
    FixedTests(const Problem& problem, const ProblemSpec& spec, ToolOptions options)
        : problem_(problem),
          tests_(spec.tests),
          skips_validation_(spec.has_rules_by_group),
          options_(std::move(options)) {
        const auto cost = [](const FixedTest& test) {
            std::error_code ignored;
            return std::tuple(!test.is_sample, static_cast<bool>(test.printer),
                              std::filesystem::file_size(test.input_file, ignored));
        };
        std::ranges::stable_sort(tests_,
                                 [&](const auto& a, const auto& b) { return cost(a) < cost(b); });
    }

    std::int64_t size() const { return std::ssize(tests_); }

    std::optional<Case> make(Lane lane, std::int64_t number) {
        try {
            return read(lane, tests_.at(number - 1));
        } catch (const Error& error) {
            const std::lock_guard lock(mutex_);
            left_out_.emplace(number, error.what());
            return std::nullopt;
        }
    }

    std::string why_skipped() {
        const std::lock_guard lock(mutex_);
        return left_out_.empty() ? "" : summary_of(Error(left_out_.begin()->second));
    }

    std::vector<std::string> warnings() const {
        if (left_out_.empty()) return {};
        return {text::counted(std::ssize(left_out_), "fixed test") +
                " had to be left out. First, " + left_out_.begin()->second};
    }

  private:
    Case read(Lane lane, const FixedTest& test) const {
        const std::string name = test.title();
        const std::string bytes =
            test.printer ? printed(lane, test.printer, name) : test.read_input();
        Given given = problem_.read(name, bytes, test.read_answer());
        Case& test_case = given.test_case;
        const bool is_vouched_for =
            skips_validation_ ||
            (given.answer && !std::ranges::all_of(problem_.validators, &Validator::works));
        test_case.is_vouched_for = is_vouched_for || given.answer;
        if (!is_vouched_for) problem_.require_valid(lane, test_case, "the input");
        if (given.answer) {
            test_case.answer = Case::Answer::stated;
            test_case.expected = std::move(*given.answer);
        }
        test_case.may_outgrow_reference = true;
        return std::move(test_case);
    }

    std::string printed(Lane lane, const ProgramSpec& printer, const std::string& name) const {
        ToolOptions once = options_;
        once.cold = true;
        Tool tool("generator", printer, once);
        exec::Outcome outcome = tool.run(lane, {});
        if (!outcome.succeeded()) throw tool.failure(outcome, {.origin = name});
        return std::move(outcome.out);
    }

    const Problem& problem_;
    std::vector<FixedTest> tests_;
    bool skips_validation_;
    ToolOptions options_;
    std::mutex mutex_;
    std::map<std::int64_t, std::string> left_out_;
};

}  // namespace

void add_fixed_tests(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    if (spec.tests.empty()) return;
    const auto fixed = std::make_shared<FixedTests>(problem, spec, options);
    problem.sources.emplace(Stage::fixed, [fixed] {
        return std::vector<CaseSource>{
            {.title = "fixed test",
             .size = fixed->size(),
             .make = [fixed](Lane lane, std::int64_t number) { return fixed->make(lane, number); },
             .why_skipped = [fixed] { return fixed->why_skipped(); }}};
    });
    problem.warnings.emplace_back([fixed] { return fixed->warnings(); });
}

}  // namespace bycatch
