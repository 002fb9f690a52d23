#pragma once

#include <optional>
#include <vector>

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// The files of every --input, which is a file or a folder of *.in. Throws Error.
std::vector<Path> input_files(const Options& options);
/// NAME.ans or NAME.out, if it exists.
std::optional<Path> answer_file_of(const Path& input);

/// Their cases, each with its answer. Their warnings go to the report. With `use_answers`, an
/// answer that a file states is held against the problem's own.
std::vector<Case> read_inputs(const Options& options, const Problem& problem, Report& report,
                              bool use_answers);

/// Throws Error unless there is exactly one --input, and it is no folder.
void require_one_input(const Options& options);

}  // namespace bycatch::cli
