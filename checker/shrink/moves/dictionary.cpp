#include "checker/shrink/moves/dictionary.hpp"

#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

/// The place of the only character in which two texts differ, if that is all the difference.
std::optional<std::size_t> only_difference(std::string_view one, std::string_view other) {
    const std::size_t at = std::ranges::mismatch(one, other).in1 - one.begin();
    if (one.size() != other.size() || at == one.size()) return std::nullopt;
    return one.substr(at + 1) == other.substr(at + 1) ? std::optional(at) : std::nullopt;
}

}  // namespace

void Dictionary::add(std::string_view token) {
    constexpr std::size_t kLongestWord = 32;
    constexpr std::size_t kMostWords = 500;
    if (token.size() > kLongestWord || words.size() == kMostWords ||
        std::ranges::count(words, token) > 0)
        return;
    words.emplace_back(token);
    if (const std::optional<std::int64_t> number = text::parse(token)) numbers.push_back(*number);
}

void Alphabets::learn(const choices::Recording& recording, const Replay& replay) {
    constexpr std::int64_t kLargestCode = 127;
    constexpr int kMostMisses = 3;
    for (std::size_t index = 0; index < recording.choices.size(); ++index) {
        const choices::Choice& choice = recording.choices[index];
        if (choice.low < 0 || choice.high > kLargestCode) continue;
        const auto [place, is_new] = alphabets_.try_emplace({choice.site, choice.high});
        if (!is_new) continue;
        choices::ReplayRequest request = request_for(recording);
        int misses = 0;
        for (std::int64_t value = choice.low; value <= choice.high && misses < kMostMisses;
             ++value) {
            request.forced_choices[index].value = value;
            const std::optional<choices::Recording> changed = replay(request);
            const auto at =
                changed ? only_difference(recording.input, changed->input) : std::nullopt;
            if (changed && at) {
                place->second.emplace(recording.input[*at], choice.value);
                place->second.emplace(changed->input[*at], value);
            }
            misses = at ? 0 : misses + 1;
        }
    }
}

std::optional<std::int64_t> Alphabets::value_for(const choices::Choice& choice, char letter) const {
    const auto alphabet = alphabets_.find({choice.site, choice.high});
    if (alphabet == alphabets_.end()) return std::nullopt;
    const auto value = alphabet->second.find(letter);
    return value == alphabet->second.end() ? std::nullopt : std::optional(value->second);
}

}  // namespace bycatch::shrink
