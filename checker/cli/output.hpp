#pragma once

#include <functional>
#include <string_view>

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// Returns 0, or 2 if stdout cannot be written.
int print_out(std::string_view text);

/// Prints what the report says of the problem now, before the work begins.
void announce(const Options& options, Report& report);

/// Lets `work` fill a report, and prints it even if the work ends in an error or an interrupt.
/// Returns the exit status.
int report_on(const Options& options, const std::function<void(Report&)>& work);

}  // namespace bycatch::cli
