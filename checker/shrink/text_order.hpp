#pragma once

#include <cstdint>
#include <string_view>

#include "checker/shrink/reducer.hpp"

namespace bycatch::shrink {

/// Only this much of an input is scanned to learn what kinds of value it holds.
inline constexpr std::size_t kTellingBytes = 1U << 20U;

/// How small an input of unknown format is: first its length, in which a number counts once and a
/// string by its characters; then its digits, then the size of its numbers.
class TextOrder {
  public:
    /// The sample shows whether rows of digits, such as 0110, are strings in this problem.
    explicit TextOrder(std::string_view sample);

    Rank operator()(std::string_view input) const;
    std::int64_t length(std::string_view input) const { return (*this)(input).front(); }
    /// For a reducer of recordings, which this order must outlive.
    Ranking<Recording> ranking() const;

  private:
    bool digits_are_strings_ = false;
};

}  // namespace bycatch::shrink
