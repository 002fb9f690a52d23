#pragma once

#include <functional>
#include <optional>

#include "checker/fishing/solvers.hpp"
#include "checker/search/problem.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {

/// The built-in problem.
class FishingProblem : public Problem {
  public:
    struct Options {
        std::int64_t seed = 0;
        std::string profile = "mixed";
        Ranges ranges;
        /// The solvers are the programs under test, and `kTruth` alone says what is right.
        bool comparing_solvers = false;
        /// A user's generator, in place of ours. Its cases have an input and an origin.
        std::function<Case(Lane, std::int64_t)> foreign_generator;
        std::function<Sentences()> foreign_warnings = [] { return Sentences(); };
    };

    FishingProblem(Options options, std::size_t lanes);

    Case generate(Lane lane, std::int64_t number) override;
    std::optional<Case> pose(Lane lane, const std::string& input) override;
    Given read(const std::string& name, std::string_view bytes,
               const std::optional<AnswerFile>& answer) override;
    std::optional<std::string> objection(Lane lane, const Case& posed,
                                         std::string_view output) override;
    void confirm(const Case& posed) override;
    Scale scale_of(std::string_view input) const override;
    bool is_tiny(std::string_view input) const override;
    Sentences shrink(const Case& failing, shrink::Oracle& oracle) override;
    Explanation explain(const Case& failing, std::string_view wrong_output,
                        const Prober& probe) override;
    std::vector<Box> boxes() const override;
    std::vector<Case> boundary_cases() override;
    std::vector<HeavyCase> heaviest_cases() override;
    Sentences describe(const SituationCounts& counts) const override;
    Sentences warnings() const override { return options_.foreign_warnings(); }
    std::string identity() const override { return ""; }
    std::size_t most_output_bytes() const override { return 4 * kMebibyte; }

  private:
    Case solve(Lane lane, const Instance& instance, std::string origin = "");
    /// Whether the user has left it to us which inputs to try, and not asked for small ones.
    bool may_choose_inputs(bool large) const;

    Options options_;
    Generator generator_;
    Solvers solvers_;
};

}  // namespace bycatch::fishing
