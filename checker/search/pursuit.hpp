#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/search/subject.hpp"

namespace bycatch {

/// A failing case, and the run that shows it.
struct Failure {
    Verdict verdict;
    Case posed;
    Trial trial;
    std::optional<Trial> contradiction;  ///< Of a flaky one, the run that went otherwise.
    std::int64_t shrink_runs = 0;
    Sentences minimality;
};

/// Takes one suspicious run to a failure that has been seen in a fresh process, on the smallest
/// input that could be found, or clears the program.
class Pursuit {
  public:
    /// `on_progress` hears of the failure once it is confirmed, and each time that it shrinks.
    Pursuit(const Context& context, Subject& subject,
            std::function<void(const Failure&)> on_progress);

    /// For any failure but a timeout. If a warm start invented it, the subject goes cold.
    std::optional<Failure> from_failure(const Case& posed, const Trial& suspicious);
    /// Nothing if the program is only slow.
    std::optional<Failure> from_overrun(const Case& posed);

  private:
    using Test = std::function<std::optional<Trial>(Lane, const Case&)>;

    std::optional<Failure> confirm(const Case& posed, const Trial& suspicious);
    Failure shrink_steady(const Failure& failure);
    Failure shrink_flaky(const Failure& failure);
    /// Each smaller failure that `still_fails` finds, after `failure` itself.
    std::vector<Failure> descend(const Failure& failure, const Test& still_fails, double seconds);

    const Context& context_;
    Subject& subject_;
    std::function<void(const Failure&)> on_progress_;
    shrink::Oracle* oracle_ = nullptr;  ///< While `descend` runs.
};

/// How many runs a search for smaller or for all inputs may take: about two seconds' worth,
/// unless --time buys more. It is no measurement, so that results repeat.
std::int64_t affordable_runs(const Context& context, const Subject& subject);

}  // namespace bycatch
