#include "checker/custom/comparison.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::custom {
namespace {

bool tokens_agree(std::string_view expected, std::string_view actual,
                  std::optional<double> tolerance) {
    if (expected == actual) return true;
    if (!tolerance) return false;
    const auto right = text::parse<double>(expected);
    const auto given = text::parse<double>(actual);
    return right && given && std::isfinite(*right) &&
           std::abs(*right - *given) <= *tolerance * std::max(1.0, std::abs(*right));
}

/// The token and a little of what follows it, from just before character `from`.
std::string in_context(std::string_view token, std::string_view rest, std::size_t from) {
    constexpr std::size_t kLead = 12;
    if (token.empty()) return "(the end)";
    const std::size_t skipped = from > 2 * kLead ? from - kLead : 0;
    const std::string line =
        std::string(token.substr(skipped, 200)) + std::string(text::take_line(rest).substr(0, 200));
    return (skipped > 0 ? "…" : "") + text::excerpt(line, 50);
}

}  // namespace

std::optional<std::string> first_difference(std::string_view expected, std::string_view actual,
                                            std::optional<double> tolerance) {
    const std::string_view whole = expected;
    const bool short_enough = std::max(expected.size(), actual.size()) <= 24;
    for (std::int64_t number = 1;; ++number) {
        const std::string_view right = text::take_token(expected);
        const std::string_view given = text::take_token(actual);
        if (right.empty() && given.empty()) return std::nullopt;
        if (tokens_agree(right, given, tolerance)) continue;
        const bool rounding = !tolerance &&
                              (text::contains(right, ".") || text::contains(given, ".")) &&
                              tokens_agree(right, given, 1e-6);
        const std::string advice =
            rounding
                ? "\nThe numbers differ by less than 1e-6; if that is allowed, add --tolerance."
                : "";
        if (short_enough) return advice;
        const std::size_t same =
            std::mismatch(right.begin(), right.end(), given.begin(), given.end()).first -
            right.begin();
        const std::string_view before = whole.substr(0, whole.size() - expected.size());
        return fmt::format(
                   "The first difference is at token {}, on line {} of the answer:\n  expected  "
                   "{}\n  "
                   "yours     {}",
                   number, 1 + std::count(before.begin(), before.end(), '\n'),
                   in_context(right, expected, same), in_context(given, actual, same)) +
               advice;
    }
}

}  // namespace bycatch::custom
