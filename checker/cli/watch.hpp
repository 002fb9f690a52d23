#pragma once

#include <functional>

#include "checker/cli/options.hpp"

namespace bycatch::cli {

/// Calls `run` in a child process, and again whenever a program or a tool is saved, until a signal
/// comes. Returns the exit status.
int watch(const Options& options, const std::function<int()>& run);

}  // namespace bycatch::cli
