#pragma once

// The terminal and the page share this wording.

#include <optional>
#include <string>
#include <string_view>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// "wrong answer on case 2 (seed 7), shrunk from 15 ... to 1".
std::string headline(const Result& result, const Counterexample& counterexample);
std::string title_of(const OtherFailure& other);

std::optional<std::string_view> answer_of(const Case& test_case);

/// Returns the first differing line of a wrong answer, from 1, or 0 if there is none to mark.
std::size_t marked_line(Verdict verdict, const Case& test_case, std::string_view actual,
                        std::string_view detail);

/// Returns the start and end of the program's stderr, or "" if the result's detail covers them.
std::string errors_to_show(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
