#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bycatch::statement {

inline constexpr std::size_t kMostStatementBytes = 1 << 20;

/// Writes a constraints file with the statement's names and rules, and the samples' layout. It
/// accepts every sample. Throws Error if the text is no statement, or no layout fits the samples.
std::string draft(std::string_view statement_bytes, const std::vector<std::string>& samples);

}  // namespace bycatch::statement
