#pragma once

// What two outputs tell of a wrong answer's cause, without running anything.

#include <string>
#include <string_view>

namespace bycatch {

/// A sentence on an output that is empty, is not text, or holds a character that cannot be seen.
/// Otherwise empty.
std::string describe_unreadable(std::string_view expected, std::string_view actual);

/// A sentence on outputs that differ in one of the usual ways, or else empty. It is only for a
/// problem without a checker, where the two must be equal.
std::string describe_usual_difference(std::string_view expected, std::string_view actual);

}  // namespace bycatch
