#pragma once

#include <unordered_map>
#include <unordered_set>

#include "checker/runtime/recorders/native/pattern.hpp"

namespace bycatch::recorder {

/// The natural choices of a validator that runs backwards. A read tells only its range; what the
/// validator will demand of the value later is unknown. So these are guesses at what validators
/// tend to demand: small counts, a row as long as a number before it, a word from the source.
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

    /// What was chosen in the end. It has passed, or there will be no later read.
    void remember(Site site, std::int64_t value);
    void remember(Site site, const std::string& text);

  private:
    /// What a site has read so far.
    struct Past {
        std::int64_t number = 0;  ///< The last.
        std::int64_t high = 0;
        std::unordered_set<std::int64_t> numbers;  ///< Since `high` last changed.
        std::vector<std::string> texts;
        std::optional<Site> length_from;  ///< A number that every text was as long as.
    };

    /// Of a text that no pattern describes.
    enum class Kind : std::uint8_t { word, number, run, several };

    /// The same for each read of a site, so that a whole list has one character.
    Random habit_of(Site site) const { return {seed_, site}; }
    std::int64_t any_whole(Site site, std::int64_t low, std::int64_t high);
    std::int64_t length(Site site, const Pattern& run);
    std::string spell(Site site, std::string_view alphabet, std::int64_t length);
    std::string follow(Site site, const Pattern& pattern);
    Kind free_kind(Site site, bool is_line);
    std::string free_text(Site site, const Pattern& run, bool is_line);
    std::string free_alphabet(Site site);

    std::uint64_t seed_;
    wire::SizeHint scale_;
    Random random_;
    std::vector<std::string> words_;
    std::vector<std::int64_t> numbers_;
    std::string characters_;
    std::unordered_map<Site, Past> past_;
    std::vector<Site> number_sites_;  ///< In the order of their first reads.
    std::vector<std::string> texts_;
};

}  // namespace bycatch::recorder
