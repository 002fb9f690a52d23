#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/generate/default_values.hpp"
#include "generator/constraints/read/reader.hpp"

namespace bycatch::constraints {

struct Generated {
    std::string input;
    std::vector<Interval> seen;  ///< For each variable, from its lowest value to its highest.
    choices::Trace trace;        ///< Has no choices if the input may be very large.

    bool is_at(const Limit& limit) const { return seen[limit.variable].holds(limit.value); }
};

/// A limit to reach. `variation` selects the sizes and the style of the other values.
struct LimitCase {
    Limit limit;
    int variation = 0;
};

/// A lower bound on the number of values in any valid input.
Number fewest_values(const Model& model);

/// Makes the inputs that a constraints file describes, and checks each against every rule before
/// returning it. No call changes the generator, so any number of threads may share one.
class Generator : public choices::Producer {
  public:
    /// Throws Error, as `FILE:LINE: cause`, if no input can be made.
    explicit Generator(Model model);

    const Model& model() const { return model_; }

    /// Makes a random case, numbered from 1. Early cases are tiny.
    Generated generate(std::int64_t seed, std::int64_t case_number,
                       const Ceilings& ceilings = {}) const;

    /// The number of size classes (rungs) that `scaled` uses. Each is twice as large as the last.
    std::int64_t rungs() const;
    /// Makes a case of rung `(case_number - 1) % rungs()`, which needs `rungs() > 0`. Returns
    /// nothing if the ceilings are far below that rung's size, or if no input is found.
    std::optional<Generated> scaled(std::int64_t seed, std::int64_t case_number,
                                    const Ceilings& ceilings = {}) const;

    /// The ends of each name's range, and of each total that a rule bounds.
    const std::vector<Limit>& limits() const { return limits_; }
    /// Formats a limit as in "n=100000".
    std::string name_of(const Limit& limit) const;
    /// Lists several cases for each limit. Limits that need a large input get fewer, and later.
    std::vector<LimitCase> limit_cases() const;
    /// An input at this limit and otherwise small. Nothing if none was found.
    std::optional<Generated> at_limit(const LimitCase& wanted, std::int64_t seed) const;

    /// The kinds of largest input, such as "a path" or "values rising".
    std::vector<std::string> largest_kinds() const;
    std::optional<Generated> largest(std::size_t kind, std::int64_t seed) const;

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override;
    std::optional<choices::Recording> read(Lane lane, std::string_view input) override;
    std::string title() const override { return "the constraints file"; }

  private:
    struct Outcome {
        std::optional<Generated> input;
        const Rule* obstacle = nullptr;
        std::string fault;  ///< Why the last finished attempt was invalid.
    };

    Outcome search(InputPlan plan, int most_attempts) const;
    bool is_costly(const Limit& limit) const;

    Model model_;
    Number fewest_values_;
    std::vector<Limit> limits_;
    std::vector<std::pair<std::string, InputPlan>> largest_;
    Generated witness_;  ///< The fallback for a case whose attempts all fail.
};

}  // namespace bycatch::constraints
