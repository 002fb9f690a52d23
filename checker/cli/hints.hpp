#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::cli {

/// Whether the file has a name such as brute.py or ref.c.
bool is_named_as_reference(const std::string& file);

/// After a failure on the built-in problem, suggests the command for another problem if the file
/// names or the failures imply that one was meant. Otherwise returns an empty string.
std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report);

}  // namespace bycatch::cli
