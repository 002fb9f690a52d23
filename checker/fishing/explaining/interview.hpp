#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "checker/problem/explanation.hpp"
#include "fishing/instance.hpp"

namespace bycatch::fishing {

/// Hundreds of further inputs are tried, so each must be cheap.
inline constexpr int kMostProbedSharks = 40;

/// What the program printed for one input.
struct Testimony {
    Instance instance;
    std::int64_t right;
    std::optional<std::int64_t> printed;  ///< Set only if the run succeeded with one number.

    bool passes() const { return printed == right; }
    bool is_wrong() const { return printed && printed != right; }
};

/// Runs a wrong program on further inputs, and remembers which of them it gets wrong.
class Interview {
  public:
    Interview(Testimony counterexample, Prober probe);

    const Testimony& counterexample() const { return counterexample_; }
    /// Every input so far with a wrong answer, the counterexample first.
    const std::vector<Instance>& failures() const { return failures_; }

    /// Runs the inputs, which must be valid. Returns fewer results if the time runs out.
    std::vector<Testimony> ask(const std::vector<Instance>& inputs);
    /// Returns false also if `inputs` is empty, or if the time runs out.
    bool passes_all(const std::vector<Instance>& inputs);

  private:
    Testimony counterexample_;
    Prober probe_;
    std::vector<Instance> failures_;
};

}  // namespace bycatch::fishing
