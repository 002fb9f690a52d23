#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::custom {

/// Nothing if the outputs have the same tokens. Otherwise the place of the first difference,
/// or "" if they are short enough to see it at a glance.
/// With a tolerance, two numbers agree if their absolute or their relative error is within it.
std::optional<std::string> first_difference(std::string_view expected, std::string_view actual,
                                            std::optional<double> tolerance);

}  // namespace bycatch::custom
