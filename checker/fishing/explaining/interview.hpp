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
    std::optional<std::int64_t> printed;  ///< Nothing unless it ended well and printed one number.

    bool passes() const { return printed == right; }
    bool is_wrong() const { return printed && printed != right; }
};

/// Puts further inputs to a program that gave a wrong answer, and remembers which it gets wrong.
class Interview {
  public:
    Interview(Testimony counterexample, Prober probe);

    const Testimony& counterexample() const { return counterexample_; }
    /// Every input so far with a wrong answer, the counterexample first.
    const std::vector<Instance>& failures() const { return failures_; }

    /// Shorter than `inputs` once the time is up. All inputs must be valid.
    std::vector<Testimony> ask(const std::vector<Instance>& inputs);
    /// False also if there are none, or if not all could be asked.
    bool passes_all(const std::vector<Instance>& inputs);

  private:
    Testimony counterexample_;
    Prober probe_;
    std::vector<Instance> failures_;
};

}  // namespace bycatch::fishing
