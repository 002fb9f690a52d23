#pragma once

#include <vector>

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// The cases of every --input: files, or folders of *.in. Their warnings go to the report.
/// With `use_answers`, an answer that a file states is held against the problem's own.
std::vector<Case> read_inputs(const Options& options, Problem& problem, Report& report,
                              bool use_answers);

/// Throws Error unless there is exactly one --input, and it is no folder.
void require_one_input(const Options& options);

}  // namespace bycatch::cli
