#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "generator/choices/choices.hpp"

namespace bycatch::shrink {

/// The numbers and words that the programs and the samples mention, and so may treat specially.
struct Dictionary {
    /// Adds a word, and its value if it is a number. A long word, or one too many, is left out.
    void add(std::string_view token);

    std::vector<std::int64_t> numbers;
    std::vector<std::string> words;
};

/// Which value makes a choice print which character. No producer tells, so it is learned.
class Alphabets {
  public:
    using Replay = std::function<std::optional<choices::Recording>(const choices::ReplayRequest&)>;

    /// Replays the recording with each value of each new site that has few enough.
    void learn(const choices::Recording& recording, const Replay& replay);
    std::optional<std::int64_t> value_for(const choices::Choice& choice, char letter) const;

  private:
    /// One site may choose from several alphabets, as in `[A-Z][a-z0-9]*`.
    using Key = std::pair<choices::Site, std::int64_t>;

    std::map<Key, std::map<char, std::int64_t>> alphabets_;
};

}  // namespace bycatch::shrink
