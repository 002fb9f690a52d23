#pragma once

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

/// The size limit of a constraints file. Real ones take a few hundred bytes.
inline constexpr std::size_t kMostFileBytes = 65'536;

/// Starts a comment that quotes a promise of the statement for which the file has no rule.
inline constexpr std::string_view kUnread = "# unread:";

/// Throws Error, as `FILE:LINE: cause`, for a syntax error, an unknown or unbounded name, or rules
/// that plainly contradict each other.
Model parse(std::string_view bytes, std::string file);

}  // namespace bycatch::constraints
