#pragma once

#include <map>
#include <string>

#include "checker/problem/input_size.hpp"

namespace bycatch {

/// Counts the lines of the accepted outputs. Where nearly all are the same, a pass says little of
/// the other answers, and the user should know.
class AnswerSpread {
  public:
    void note(std::string_view output, const InputSize& size);
    /// "The answer was NO in 99% of its lines; no YES above n=8." Empty unless one dominates.
    std::string describe(const Measures& measures) const;

  private:
    struct Seen {
        std::int64_t count = 0;
        InputSize largest;
    };

    std::map<std::string, Seen, std::less<>> answers_;
    Seen others_;  ///< The lines that are too long, or came after too many different ones.
};

}  // namespace bycatch
