#pragma once

#include "checker/fishing/solvers.hpp"
#include "checker/problem/problem.hpp"

namespace bycatch::fishing {

/// Returns the number of sharks in a canonical input, from its first line alone.
std::int64_t sharks_in(std::string_view input);

/// Computes the expected answers, and judges outputs against them.
class Answers final : public Reference, public Judge {
  public:
    /// When the solvers are the programs under test, `kTruth` alone says what is right.
    Answers(std::size_t lanes, bool compares_solvers)
        : solvers_(lanes), compares_solvers_(compares_solvers) {}

    void answer(Lane lane, Case& test_case) override;
    void confirm(const Case& test_case) override;
    Ruling rule(Lane lane, const Case& test_case, std::string_view output) override;
    /// Compares only the last tokens, so that a debug print of the time taken is not called flaky.
    bool same_output(std::string_view one, std::string_view other) const override;

  private:
    Solvers solvers_;
    bool compares_solvers_;
};

}  // namespace bycatch::fishing
