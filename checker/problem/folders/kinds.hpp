#pragma once

// The kinds of folder. A new one is a pair of functions here, and a line in folder.cpp.

#include "checker/problem/folders/contents.hpp"

namespace bycatch::folders {

bool is_polygon_package(const Contents& contents);
ProblemFolder load_polygon_package(const Contents& contents);

bool is_icpc_package(const Contents& contents);
/// Sets the package's constants in `contents`.
ProblemFolder load_icpc_package(Contents& contents);

bool is_library_checker_problem(const Contents& contents);
ProblemFolder load_library_checker_problem(const Contents& contents);

/// Loads any other folder, such as testcase.ac's or a contestant's own.
ProblemFolder load_plain_folder(const Contents& contents, const Request& request);

}  // namespace bycatch::folders
