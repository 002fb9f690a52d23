#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/generate/default_values.hpp"
#include "generator/constraints/read/reader.hpp"

namespace bycatch::constraints {

struct Generated {
    std::string input;
    std::vector<Interval> seen;  ///< For each variable, from its lowest value to its highest.
    choices::Trace trace;        ///< Without choices if the input may be very large.

    bool is_at(const Limit& limit) const { return seen[limit.variable].holds(limit.value); }
};

/// A limit, and which of the ways to reach it.
struct LimitCase {
    Limit limit;
    int variation = 0;
};

/// At least how many values every input has.
Number fewest_values(const Model& model);

/// Makes the inputs that a constraints file describes. Each is checked against every rule before it
/// is given out. It keeps no state, so any number of threads may use it.
class Generator : public choices::Producer {
  public:
    /// Throws Error, as `FILE:LINE: cause`, if no input can be made.
    explicit Generator(Model model);

    const Model& model() const { return model_; }

    /// That case of that seed, from 1. Early cases are tiny.
    Generated generate(std::int64_t seed, std::int64_t case_number,
                       const Ceilings& ceilings = {}) const;

    /// How often a size doubles on the way from the early cases to the largest.
    std::int64_t rungs() const;
    /// Cases 1 to `rungs` have these sizes in turn, and later ones climb again. Nothing if the
    /// ceilings are far below that case's rung.
    std::optional<Generated> scaled(std::int64_t seed, std::int64_t case_number,
                                    const Ceilings& ceilings = {}) const;

    /// The ends of each name's range, and of each total that a rule bounds.
    const std::vector<Limit>& limits() const { return limits_; }
    /// "n=100000".
    std::string name_of(const Limit& limit) const;
    /// Several for each limit. Those that need a large input are fewer, and come later.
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
        std::string fault;  ///< Of the last draft that was finished, but proved invalid.
    };

    Outcome search(InputPlan plan, int most_attempts) const;
    bool is_costly(const Limit& limit) const;

    Model model_;
    std::vector<Limit> limits_;
    std::vector<std::pair<std::string, InputPlan>> largest_;
    Generated witness_;  ///< Stands in for a case whose every attempt failed.
};

}  // namespace bycatch::constraints
