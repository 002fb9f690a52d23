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

/// Reads and validates the files of --input, and answers each case. With `use_answers`, an answer
/// file is checked against the reference, or used in its place if there is none.
std::vector<Case> read_inputs(const Options& options, const Problem& problem, Report& report,
                              bool use_answers);

/// Throws Error unless there is exactly one --input, and it is no folder.
void require_one_input(const Options& options);

}  // namespace bycatch::cli
