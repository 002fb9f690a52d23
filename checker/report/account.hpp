#pragma once

#include <string>
#include <string_view>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// What is known of a failure's cause, with the best clue taken out so that it can lead the report.
struct Account {
    std::string clue;         ///< One line. It may be empty.
    std::string detail;       ///< What is left of the result's.
    Explanation explanation;  ///< What is left of the counterexample's.
    /// The clue names the one likely mistake, and says what it is.
    bool names_the_mistake = false;
};

Account account_of(const Result& result, const Counterexample& counterexample);

/// Cuts a compiler's message to its first error, and counts the others, which often follow from it.
std::string first_error_in(std::string_view message);

}  // namespace bycatch::report
