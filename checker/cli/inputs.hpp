#pragma once

#include <optional>
#include <vector>

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// A file with its NAME.ans or NAME.out, or the tests that a folder holds for these programs.
/// Throws Error if it has none.
std::vector<FixedTest> tests_at(const Path& path, const std::vector<std::string>& programs);
/// The tests of every --input or, without one, those beside the program. Throws Error.
std::vector<FixedTest> given_tests(const Options& options);

/// Reads and validates the files of --input, and answers each case. With `use_answers`, an answer
/// file is checked against the reference, or used in its place if there is none.
std::vector<Case> read_inputs(const Options& options, const Problem& problem, Report& report,
                              bool use_answers);

/// Throws Error unless there is exactly one --input, and it is no folder.
void require_one_input(const Options& options);

}  // namespace bycatch::cli
