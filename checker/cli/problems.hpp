#pragma once

#include <memory>

#include "checker/cli/options.hpp"

namespace bycatch::cli {

/// The built-in problem or the user's own, with its tools built. Throws Error.
std::unique_ptr<Problem> make_problem(const Options& options, std::int64_t seed,
                                      bool comparing_solvers, WorkerPool& pool);

}  // namespace bycatch::cli
