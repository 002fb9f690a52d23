#pragma once

#include <unordered_map>
#include <unordered_set>

#include "checker/runtime/recorders/native/pattern.hpp"

namespace bycatch::recorder {

/// Makes the natural choices of a validator that runs backwards. A read gives only a range, and not
/// the conditions that the value must meet later. So the inventor guesses at what validators tend
/// to demand: small counts, a row as long as a number before it, a word from the source.
class Inventor {
  public:
    /// `hints` are the lines of wire::kHintsVariable.
    Inventor(std::int64_t seed, std::string_view hints);

    std::int64_t whole(Site site, std::int64_t low, std::int64_t high);
    double real(Site site, double low, double high);
    int decimals(int least, int most);
    std::string text(Site site, const Pattern& pattern, bool is_line);
    char character();
    /// Whether a list without a count gets another item.
    bool goes_on();

    /// Notes the value finally chosen. Later reads may assume that the validator accepted it.
    void remember(Site site, std::int64_t value);
    void remember(Site site, const std::string& text);

  private:
    /// What a site has read so far.
    struct Past {
        std::int64_t number = 0;  ///< The last number read.
        std::int64_t high = 0;
        std::unordered_set<std::int64_t> numbers;  ///< The numbers read since `high` last changed.
        std::vector<std::string> texts;
        std::optional<Site> length_from;  ///< The site whose number gave every text's length.
    };

    /// The kinds of text to try where the pattern allows almost anything.
    enum class Kind : std::uint8_t { word, number, run, several };

    /// Returns the same random stream at each read of a site, so that a whole list has one style.
    Random habit_of(Site site) const { return {seed_, site}; }
    std::int64_t any_whole(Site site, std::int64_t low, std::int64_t high);
    std::int64_t length(Site site, const Pattern& run);
    std::string spell(Site site, std::string_view alphabet, std::int64_t length);
    std::string follow(Site site, const Pattern& pattern);
    Kind free_kind(Site site, bool is_line);
    std::string free_text(Site site, const Pattern& run, bool is_line);
    std::string free_alphabet(Site site);

    std::uint64_t seed_;
    wire::SizeHint size_hint_;
    Random random_;
    std::vector<std::string> words_;
    std::vector<std::int64_t> numbers_;
    std::string characters_;
    std::unordered_map<Site, Past> past_;
    std::vector<Site> number_sites_;  ///< In the order of their first reads.
    std::vector<std::string> texts_;
};

}  // namespace bycatch::recorder
