#include "checker/search/guide/features.hpp"

#include <bit>

#include "base/strings.hpp"
#include "base/system/files.hpp"

namespace bycatch {
namespace {

enum class Signal : std::uint8_t { branch, comparison, answer };

std::uint64_t key_of(Signal signal, std::uint64_t subject, std::uint64_t detail) {
    return Random(subject, detail << 2U | static_cast<std::uint64_t>(signal)).next();
}

/// Small counts each have their own class, and larger ones share one for each power of two.
std::uint64_t class_of_count(std::uint64_t count) {
    constexpr std::uint64_t kExactCounts = 4;
    return count <= kExactCounts ? count : kExactCounts + std::bit_width(count);
}

/// A short word is its own class, since it is usually one of a few verdicts.
std::uint64_t class_of_token(std::string_view token) {
    constexpr std::uint64_t kClassesOfCounts = 128;
    if (const std::optional<std::int64_t> number = text::parse(token))
        return class_of_count(exec::distance_between(*number, 0)) +
               (*number < 0 ? kClassesOfCounts : 0);
    // Its first letter and its length tell verdicts apart, and keep free text to a few classes.
    return (class_of_count(token.size()) << 16U) + (static_cast<unsigned char>(token[0]) << 8U);
}

}  // namespace

bool is_switched_off(std::string_view signal) {
    static const std::string switched_off = environment_value("BYCATCH_WITHOUT");
    return text::is_among(signal, switched_off);
}

void Observation::add_profile(const exec::Profile& profile, std::uint64_t program) {
    constexpr std::size_t kMostCompared = 96;
    static const bool has_branches = !is_switched_off("branches");
    static const bool has_comparisons = !is_switched_off("comparisons");
    for (const exec::ProfileRecord& record : profile.records) {
        if (has_branches && record.count > 0)
            features.push_back(
                {key_of(Signal::branch, record.site, 2 * class_of_count(record.count) + program)});
        if (!has_comparisons || record.left == record.right) continue;
        features.push_back({key_of(Signal::comparison, record.site, program),
                            exec::distance_between(record.left, record.right)});
        if (compared.size() < kMostCompared) compared.push_back({record.left, record.right});
    }
}

void Observation::add_answer(std::string_view output, std::size_t choices) {
    constexpr int kMostTokens = 32;
    static const bool has_answers = !is_switched_off("answers");
    // Half powers of two, so that an input can grow to the next class in one or two moves.
    const std::uint64_t length = std::bit_width(choices * choices);
    features.push_back({key_of(Signal::answer, 0, 2 * length)});
    std::string_view token;
    for (int left = has_answers ? kMostTokens : 0;
         left > 0 && !(token = text::take_token(output)).empty(); --left)
        features.push_back({key_of(Signal::answer, class_of_token(token), 2 * length + 1)});
}

}  // namespace bycatch
