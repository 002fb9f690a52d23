#include "checker/search/answer_spread.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {

void AnswerSpread::note(std::string_view output, const InputSize& size) {
    constexpr std::size_t kMostAnswers = 32;
    constexpr std::size_t kLongestAnswer = 24;
    while (!output.empty()) {
        const std::string_view line = text::trim(text::take_line(output));
        if (line.empty()) continue;
        auto known = answers_.find(line);
        if (known == answers_.end() && answers_.size() < kMostAnswers &&
            line.size() <= kLongestAnswer)
            known = answers_.emplace(line, Seen()).first;
        Seen& seen = known == answers_.end() ? others_ : known->second;
        ++seen.count;
        raise_to(seen.largest, size);
    }
}

std::string AnswerSpread::describe(const Measures& measures) const {
    constexpr std::int64_t kEnoughAnswers = 100;
    constexpr std::int64_t kDominantPercent = 90;
    const auto commonest = std::ranges::max_element(
        answers_, {}, [](const auto& answer) { return answer.second.count; });
    if (commonest == answers_.end()) return "";
    Seen rest = others_;
    std::string other = "other";
    for (const auto& [line, seen] : answers_) {
        if (line == commonest->first) continue;
        if (answers_.size() == 2 && others_.count == 0) other = line;
        rest.count += seen.count;
        raise_to(rest.largest, seen.largest);
    }
    const auto& [line, usual] = *commonest;
    const std::int64_t percent = 100 * usual.count / (usual.count + rest.count);
    if (usual.count < kEnoughAnswers || percent < kDominantPercent) return "";
    if (rest.count == 0) return fmt::format("Every answer was {}.", line);
    const std::string largest = measures.where_less(rest.largest, usual.largest);
    return fmt::format("The answer was {} in {}%{}.", line, percent,
                       largest.empty() ? "" : fmt::format("; no {} above {}", other, largest));
}

}  // namespace bycatch
