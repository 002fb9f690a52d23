#pragma once

#include <optional>
#include <string_view>

#include "checker/problem/judging/judge.hpp"

namespace bycatch {

/// What of the white space between tokens must agree.
enum class Spacing : std::uint8_t {
    nothing,
    /// Its amount, as on testcase.ac: a line break counts as a space, and those that end a line do
    /// not.
    amount,
    exact,       ///< All, but for CR before LF, and line breaks at the end.
    every_byte,  ///< As under the ICPC's space_change_sensitive.
};

/// How outputs are compared when there is no output checker. The default is token by token.
struct Comparison {
    /// Two numbers agree if they are within either tolerance.
    std::optional<double> absolute_error;
    std::optional<double> relative_error;
    bool ignores_case = false;
    Spacing spacing = Spacing::nothing;

    bool has_tolerance() const { return absolute_error || relative_error; }
};

/// A rejection gives the place of the first difference, unless the outputs are short enough to
/// see it at a glance, and names an option that would forgive it.
Ruling compare_outputs(std::string_view expected, std::string_view actual, const Comparison& how);

class ComparingJudge final : public Judge {
  public:
    explicit ComparingJudge(const Comparison& how) : how_(how) {}

    Ruling rule(Lane /*lane*/, const Case& test_case, std::string_view output) override {
        return compare_outputs(test_case.expected, output, how_);
    }

  private:
    Comparison how_;
};

}  // namespace bycatch
