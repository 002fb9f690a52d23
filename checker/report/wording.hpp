#pragma once

// What the terminal and the page say alike.

#include <optional>
#include <string>
#include <string_view>

#include "checker/search/result.hpp"

namespace bycatch::report {

inline constexpr const char* kHiddenFailureTitle =
    "With the debug prints ignored, its last token is wrong too";

/// "wrong answer on case 2 (seed 7), shrunk from 15 ... to 1".
std::string headline(const Result& result, const Counterexample& counterexample);
std::string title_of(const OtherFailure& other);

/// The answer of a case, if one is known.
std::optional<std::string_view> answer_of(const Case& test_case);

/// Of a wrong answer, the first line that differs, from 1; otherwise 0.
std::size_t marked_line(Verdict verdict, const Case& test_case, std::string_view actual,
                        std::string_view detail);

/// Both ends of the program's stderr, unless the detail has told of it already.
std::string errors_to_show(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
