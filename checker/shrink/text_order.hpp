#pragma once

#include <cstdint>
#include <string_view>

#include "checker/shrink/reducer.hpp"

namespace bycatch::shrink {

/// Only this much of an input is scanned to learn what kinds of value it holds.
inline constexpr std::size_t kTellingBytes = 1U << 20U;

/// Ranks an input of unknown format: first by length, where a number counts as 1 and a string as
/// its characters; then by characters without signs, by the magnitude of its numbers, and by bytes.
class TextOrder {
  public:
    /// The sample shows whether rows of digits, such as 0110, are strings in this problem.
    explicit TextOrder(std::string_view sample);

    Rank operator()(std::string_view input) const;
    std::int64_t length(std::string_view input) const { return (*this)(input).front(); }
    /// The ranking refers to this order, which must outlive it.
    Ranking<Recording> ranking() const;

  private:
    bool digits_are_strings_ = false;
};

}  // namespace bycatch::shrink
