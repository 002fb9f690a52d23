#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::cli {

/// Such as brute.py or ref.c.
bool is_named_as_reference(const std::string& file);

/// For programs that have failed on the built-in problem: how to ask for another, if their names
/// or the way that they fail suggest that one was meant. Otherwise empty.
std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report);

}  // namespace bycatch::cli
