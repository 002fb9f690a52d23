#pragma once

// The lines of a pasted case, with encodings and comment marks taken off.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bycatch::pasted {

/// Decodes to UTF-8, and turns unusual spaces and full-width colons into ASCII.
std::string normalise(std::string_view bytes);

/// The value of a token that is written as an integer. Throws InputError if it is too large.
std::int64_t integer_at(std::string_view token, int line);

struct Line {
    std::string_view content;  ///< Without the comment marks before and after it.
    int number = 0;
    bool commented = false;
};

/// Iterates over the lines, skipping blank ones and rules such as `-----`.
class Lines {
  public:
    explicit Lines(std::string_view text) : rest_(text) {}
    std::optional<Line> next();
    std::size_t bytes_left() const { return rest_.size(); }

  private:
    std::string_view rest_;
    int number_ = 0;
};

/// Reads what follows a case: nothing, comments, or a labelled answer.
class AnswerReader {
  public:
    /// In an answer file, the number needs no label.
    explicit AnswerReader(bool label_implied = false) : awaiting_number_(label_implied) {}
    /// Returns false unless the line is an answer's label, or the number that a label announced.
    bool read(const Line& line);
    std::optional<std::int64_t> answer() const { return answer_; }

  private:
    std::optional<std::int64_t> answer_;
    bool awaiting_number_;
};

}  // namespace bycatch::pasted
