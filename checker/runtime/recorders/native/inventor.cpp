#include "checker/runtime/recorders/native/inventor.hpp"

#include <cmath>

#include "base/numerals.hpp"

namespace bycatch::recorder {
namespace {

// Each guess is made one time in this many. A guess at a common demand is made often. A guess that
// would needlessly make inputs less varied is made rarely.
constexpr int kCommon = 2;
constexpr int kFrequent = 3;
constexpr int kOccasional = 5;
constexpr int kRare = 12;

constexpr int kUsualDecimals = 3;

constexpr std::string_view kLower = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kUpper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kDigits = "0123456789";

/// A run that allows about all of ASCII leaves the real checks to the validator's own code.
bool is_free(const Pattern& pattern) {
    constexpr std::size_t kAboutAllOfAscii = 90;
    return pattern.alternatives.empty() && pattern.characters.size() >= kAboutAllOfAscii;
}

}  // namespace

Inventor::Inventor(std::int64_t seed, std::string_view hints)
    : seed_(seed), size_hint_(wire::SizeHint::of(seed)), random_(seed, UINT64_MAX - 1) {
    for (std::size_t end = 0; (end = hints.find('\n')) != std::string_view::npos;
         hints.remove_prefix(end + 1)) {
        const std::string_view hint = hints.substr(1, end - 1);
        if (hints.front() == '"') words_.emplace_back(hint);
        if (hints.front() == '\'') characters_ += hint;
        if (hints.front() == '#')
            numbers_.push_back(text::parse_whole<std::int64_t>(hint).value_or(0));
    }
}

std::int64_t Inventor::any_whole(Site site, std::int64_t low, std::int64_t high) {
    using choices::Bias;
    Random habit = habit_of(site);
    if (size_hint_.has_large_numbers && habit.one_in(kCommon)) {
        const Bias end = {low < 0 ? Bias::Kind::either_end : Bias::Kind::highest, size_hint_.size};
        const Bias bias =
            habit.pick({Bias{Bias::Kind::magnitudes}, Bias{Bias::Kind::magnitudes},
                        Bias{Bias::Kind::powers, 1}, Bias{Bias::Kind::anywhere}, end});
        return choices::draw(random_, bias, {site, low, high});
    }
    // Sometimes repeat an earlier number, as in the zeros that end a list.
    if (!number_sites_.empty() && random_.one_in(kRare)) {
        const std::int64_t earlier = past_[random_.pick(number_sites_)].number;
        if (earlier >= low && earlier <= high) return earlier;
    }
    // A number that is read without a range is most often checked later for being positive.
    if (low <= INT32_MIN && high >= 0 && habit.one_in(kCommon)) low = 0;
    return choices::draw(random_, {Bias::Kind::simplest, size_hint_.size}, {site, low, high});
}

std::int64_t Inventor::whole(Site site, std::int64_t low, std::int64_t high) {
    std::int64_t value = any_whole(site, low, high);
    Past& past = past_[site];
    // Once a range is used up, a new list has begun.
    if (past.numbers.size() > static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) ||
        past.high != high)
        past.numbers.clear();
    past.high = high;
    if (past.numbers.empty()) return value;

    constexpr std::int64_t kLargestGap = 3;
    Random habit = habit_of(part_of(site, 0));
    const bool are_distinct = habit.one_in(kFrequent);
    if (habit.one_in(kOccasional) && past.number >= low && past.number < high)  // A sorted list.
        value = choices::draw(random_, {choices::Bias::Kind::lowest, kLargestGap},
                              {site, past.number, high});
    while (are_distinct && past.numbers.contains(value)) value = value == high ? low : value + 1;
    return value;
}

double Inventor::real(Site site, double low, double high) {
    const auto fraction = static_cast<double>(random_.below(INT32_MAX)) / INT32_MAX;
    if (!std::isfinite(high - low) || !size_hint_.has_large_numbers ||
        habit_of(site).one_in(kCommon)) {
        const double simplest = std::max(low, std::min(0.0, high));
        low = std::max(low, simplest - static_cast<double>(size_hint_.size));
        high = std::min(high, simplest + static_cast<double>(size_hint_.size));
    }
    return low + fraction * (high - low);
}

int Inventor::decimals(int least, int most) {
    return random_.in({least, std::min(most, least + kUsualDecimals)});
}

bool Inventor::goes_on() {
    const bool has_read = !number_sites_.empty() || !texts_.empty();
    const auto size = static_cast<int>(size_hint_.size);
    return !random_.one_in(has_read ? size + 1 : size * kRare);
}

char Inventor::character() {
    const std::string options = characters_ + std::string(kDigits) + " \n\n\n";
    return options[random_.below(options.size())];
}

std::int64_t Inventor::length(Site site, const Pattern& run) {
    const Past& past = past_[site];
    std::int64_t guess = -1;
    if (past.length_from && !random_.one_in(kRare)) {
        guess = past_[*past.length_from].number;
    } else if (!past.texts.empty() && random_.one_in(kCommon)) {
        guess = std::ssize(past.texts.back());
    } else if (!number_sites_.empty() && random_.one_in(kCommon)) {
        guess = past_[random_.pick(number_sites_)].number;
        if (random_.one_in(kRare) && guess < INT32_MAX) guess = 2 * guess + random_.in({-1, 1});
    } else if (!texts_.empty() && random_.one_in(kCommon)) {
        guess = std::ssize(texts_.back());
    } else if (!numbers_.empty() && random_.one_in(kOccasional)) {
        guess = random_.pick(numbers_);
    }
    constexpr std::int64_t kLongestGuess = 1'000;  // A larger number is no length.
    if (guess >= std::max<std::int64_t>(run.least, 1) && guess <= std::min(run.most, kLongestGuess))
        return guess;
    const std::int64_t least =
        random_.one_in(kRare) ? run.least : std::clamp<std::int64_t>(1, run.least, run.most);
    return choices::uniform(random_, least, std::min(run.most, least + size_hint_.size));
}

std::string Inventor::spell(Site site, std::string_view alphabet, std::int64_t length) {
    if (alphabet.empty()) return "";
    Random habit = habit_of(site);
    // A few letters make repeats, and one that prevails makes a board with few pieces.
    const bool has_few = habit.one_in(kCommon);
    if (has_few) alphabet = alphabet.substr(0, std::max<std::int64_t>(size_hint_.size, 2));
    const bool one_prevails = !has_few && habit.one_in(kCommon);
    const char prevailing = alphabet[habit.below(alphabet.size())];
    std::string text;
    while (std::ssize(text) < length) {
        const bool prevails = one_prevails && !random_.one_in(kOccasional);
        text += prevails ? prevailing : alphabet[random_.below(alphabet.size())];
    }
    return text;
}

std::string Inventor::follow(Site site, const Pattern& pattern) {
    std::string text = spell(site, pattern.characters, length(site, pattern));
    if (pattern.alternatives.empty()) return text;
    const int index = random_.below(pattern.alternatives.size());
    return text + follow(part_of(site, index), pattern.alternatives[index]);
}

std::string Inventor::free_alphabet(Site site) {
    const std::vector<std::string>& earlier = past_[site].texts;
    if (!earlier.empty() && !random_.one_in(kRare)) {
        // Reuse the kinds of character that the validator has accepted at this site.
        const std::string& model = earlier[random_.below(earlier.size())];
        if (model.find_first_not_of(characters_) == std::string::npos &&
            !random_.one_in(kOccasional))
            return characters_;
        std::string alphabet = model;
        for (const std::string_view kind : {kLower, kUpper, kDigits}) {
            if (model.find_first_of(kind) != std::string::npos) alphabet.insert(0, kind);
        }
        return alphabet;
    }
    if (!characters_.empty() && random_.one_in(kCommon)) {
        // Some of the source's characters are not the input's, such as the ends of a message.
        std::string some = characters_;
        if (random_.one_in(kCommon))
            std::erase_if(some, [&](char) { return random_.one_in(kCommon); });
        return some;
    }
    if (!words_.empty() && random_.one_in(kOccasional)) return random_.pick(words_);
    return std::string(random_.pick({kLower, kUpper, kDigits}));
}

Inventor::Kind Inventor::free_kind(Site site, bool is_line) {
    const std::vector<std::string>& earlier = past_[site].texts;
    if (!earlier.empty() && !random_.one_in(kRare)) {
        const std::string& model = earlier[random_.below(earlier.size())];
        if (std::count(words_.begin(), words_.end(), model) > 0) return Kind::word;
        if (model.find(' ') != std::string::npos) return Kind::several;
        const bool is_number = text::parse_real(model) && !past_[site].length_from;
        return is_number && random_.one_in(kCommon) ? Kind::number : Kind::run;
    }
    if (!words_.empty() && random_.one_in(kFrequent)) return Kind::word;
    if (is_line && random_.one_in(kOccasional)) return Kind::several;
    return random_.one_in(kOccasional) ? Kind::number : Kind::run;
}

std::string Inventor::free_text(Site site, const Pattern& run, bool is_line) {
    const Kind kind = free_kind(site, is_line);
    if (kind == Kind::word) {
        const std::vector<std::string>& earlier = past_[site].texts;
        const std::string word =
            random_.pick(earlier.empty() || random_.one_in(kCommon) ? words_ : earlier);
        // The validator may match its text against a pattern or a regular expression.
        const auto pattern =
            word.find('[') == std::string::npos ? std::nullopt : Pattern::parse(word);
        return pattern ? follow(part_of(site, 0), *pattern) : word;
    }
    if (kind == Kind::several) {
        const bool all_numbers = random_.one_in(kCommon);
        std::string line;
        for (std::int64_t left = length(part_of(site, 1), run); left > 0; --left) {
            line += all_numbers ? std::to_string(choices::uniform(random_, 0, size_hint_.size))
                                : free_text(part_of(site, 2), run, /*is_line=*/false);
            if (left > 1) line += ' ';
        }
        return line;
    }
    if (kind == Kind::number) {
        const int decimals = random_.one_in(kOccasional) ? random_.in({1, kUsualDecimals}) : 0;
        return text::with_point(
            any_whole(site, random_.one_in(kOccasional) ? -INT32_MAX : 0, INT32_MAX), decimals);
    }
    const std::string alphabet = free_alphabet(site);
    return spell(site, alphabet, length(site, run));
}

std::string Inventor::text(Site site, const Pattern& pattern, bool is_line) {
    // Sometimes reuse a known text, such as a name declared earlier or the word that ends a list.
    for (const std::vector<std::string>* known : {&texts_, &words_}) {
        if (known->empty() || !random_.one_in(kRare)) continue;
        std::string text = random_.pick(*known);
        if (pattern.matches(text)) return text;
    }
    std::string text = is_free(pattern) ? free_text(site, pattern, is_line) : follow(site, pattern);
    // The validator may demand one of its words as a prefix or a suffix.
    const bool has_affixes = !words_.empty() && habit_of(part_of(site, 3)).one_in(kOccasional);
    for (const bool at_end : {false, true}) {
        if (!has_affixes) break;
        const std::string word = random_.pick(words_);
        if (word.size() >= text.size()) continue;
        std::string affixed = text;
        affixed.replace(at_end ? text.size() - word.size() : 0, word.size(), word);
        if (pattern.matches(affixed)) text = std::move(affixed);
    }
    return text;
}

void Inventor::remember(Site site, std::int64_t value) {
    if (std::count(number_sites_.begin(), number_sites_.end(), site) == 0)
        number_sites_.push_back(site);
    past_[site].number = value;
    past_[site].numbers.insert(value);
}

void Inventor::remember(Site site, const std::string& text) {
    const auto gives_length = [&](Site number) { return past_[number].number == std::ssize(text); };
    Past& past = past_[site];
    if (past.texts.empty()) {
        const auto found = std::find_if(number_sites_.rbegin(), number_sites_.rend(), gives_length);
        if (found != number_sites_.rend()) past.length_from = *found;
    } else if (past.length_from && !gives_length(*past.length_from)) {
        past.length_from.reset();
    }
    past.texts.push_back(text);
    texts_.push_back(text);
}

}  // namespace bycatch::recorder
