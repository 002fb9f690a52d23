#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/system/stopwatch.hpp"
#include "base/system/worker_pool.hpp"
#include "checker/problem/problem.hpp"

namespace bycatch {

/// The user's options for a search. An unset value means the default.
struct Settings {
    std::optional<std::int64_t> cases;
    std::optional<double> seconds;
    std::optional<double> time_limit;
    std::optional<std::int64_t> megabytes;
    bool shrinks = true;
    /// If false, a short saved case that still fails is shown as it is, for a quick report.
    bool shrinks_saved_cases = true;
    bool explains = true;
    bool measures = true;
};

/// What every step of a search works with.
struct Search {
    const Problem& problem;
    WorkerPool& pool;
    Settings settings;
    const Clock& clock = Clock::real();
    /// Updates the status line. Called often, and from any lane.
    std::function<void(const std::string&)> show_status = [](const std::string&) {};
    /// Tells the status line which of the search's stages has begun, from 1. 0 is none.
    std::function<void(std::size_t step, std::size_t steps)> show_step = [](auto, auto) {};
};

}  // namespace bycatch
