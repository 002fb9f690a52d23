#pragma once

// The wording of statements, as tables of regular expressions. phrases/README.md has the format.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::statement {

struct Match {
    std::size_t start = 0;
    std::size_t end = 0;
    std::string result;  ///< The phrase's result, with its groups filled in.
};

class Phrase {
  public:
    Phrase(const std::string& pattern, std::string result);

    /// The matches in `text`, which must be UTF-8, in order and without overlaps.
    std::vector<Match> find_all(std::string_view text) const;

  private:
    std::shared_ptr<void> code_;
    std::string result_;
};

/// The phrases of one table, in their order.
const std::vector<Phrase>& phrases(const std::string& table);

bool says(const std::string& table, std::string_view text);
/// The matches of all the table's phrases, by position.
std::vector<Match> find_all(const std::string& table, std::string_view text);
/// Replaces the matches of each phrase in turn by their results.
std::string rewritten(const std::string& table, std::string text);

/// Overwrites a match with spaces, so that later phrases do not see it and positions stay.
void blank_out(std::string& text, const Match& match);

}  // namespace bycatch::statement
