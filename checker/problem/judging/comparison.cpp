#include "checker/problem/judging/comparison.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/numerals.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

bool tokens_agree(std::string_view expected, std::string_view actual, const Comparison& how) {
    constexpr double kRoundingSlack = 1e-15;  // As in testlib, so that exactly 1e-6 passes.
    if (expected == actual) return true;
    if (how.ignores_case && text::lowercase(expected) == text::lowercase(actual)) return true;
    if (!how.has_tolerance()) return false;
    const auto right = text::parse_real(expected);
    const auto given = text::parse_real(actual);
    if (!right || !given) return false;
    const auto within = [&](std::optional<double> error, double unit) {
        return error && std::abs(*right - *given) <= (*error + kRoundingSlack) * unit;
    };
    return within(how.absolute_error, 1) || within(how.relative_error, std::abs(*right));
}

/// Iterates over the tokens of an output, each with the white space before it.
struct Cursor {
    std::string_view rest;
    std::string_view gap;
    std::string_view token;

    void advance() {
        const char* start = rest.data();
        token = text::take_token(rest);
        gap = {start, token.data()};
    }

    /// What a reader sees of the gap: its line breaks, and the spaces after the last.
    std::pair<std::ptrdiff_t, std::string_view> visible_gap() const {
        if (token.empty()) return {};
        return {std::ranges::count(gap, '\n'), gap.substr(gap.rfind('\n') + 1)};
    }

    /// The gap without what this way of comparing forgives.
    std::string counted_gap(Spacing spacing) const {
        if (spacing == Spacing::every_byte) return std::string(gap);
        if (spacing == Spacing::amount) {
            const auto [line_breaks, spaces] = visible_gap();
            return std::string(line_breaks, ' ').append(spaces);
        }
        std::string plain = text::replace_all(gap, "\r\n", "\n");
        if (token.empty()) plain.erase(plain.find_last_not_of('\n') + 1);
        return plain;
    }

    /// The token and a little of what follows it, from just before character `from`.
    std::string in_context(std::size_t from) const {
        constexpr std::size_t kLead = 12;
        constexpr std::size_t kShown = 50;
        if (token.empty()) return "(the end)";
        const std::size_t skipped = from > 2 * kLead ? from - kLead : 0;
        std::string_view after = rest.substr(0, 4 * kShown);
        const std::string line =
            std::string(token.substr(skipped, 4 * kShown)) + std::string(text::take_line(after));
        return (skipped > 0 ? "…" : "") + text::excerpt(line, kShown);
    }
};

/// The first difference of two outputs or, if they agree, what a stricter judge would reject.
struct Parting {
    std::int64_t token_number = 0;  ///< 0 if they agree.
    Cursor right;
    Cursor given;
    bool layout_differs = false;
    bool integers_differ = false;
};

Parting find_parting(std::string_view expected, std::string_view actual, const Comparison& how) {
    Parting parting{.right = {expected}, .given = {actual}};
    Cursor& right = parting.right;
    Cursor& given = parting.given;
    for (std::int64_t number = 1;; ++number) {
        right.advance();
        given.advance();
        const bool same_gap = right.gap == given.gap;
        if (!tokens_agree(right.token, given.token, how) ||
            (how.spacing != Spacing::nothing && !same_gap &&
             right.counted_gap(how.spacing) != given.counted_gap(how.spacing))) {
            parting.token_number = number;
            return parting;
        }
        if (right.token.empty()) return parting;
        if (!same_gap && right.visible_gap() != given.visible_gap()) parting.layout_differs = true;
        if (right.token != given.token && text::is_integer(right.token) &&
            text::is_integer(given.token))
            parting.integers_differ = true;
    }
}

/// "space, line break".
std::string spelled_out(std::string_view gap) {
    constexpr std::size_t kMostNamed = 4;
    constexpr std::array kFromTab{"tab", "line break", "vertical tab", "form feed",
                                  "carriage return"};
    std::vector<std::string> names;
    for (const char c : gap.substr(0, kMostNamed))
        names.emplace_back(c == ' ' ? "space" : kFromTab.at(c - '\t'));
    if (gap.size() > kMostNamed) names.emplace_back("…");
    return names.empty() ? "nothing" : "<" + text::join(names, ", ") + ">";
}

std::string advice_on(const Parting& parting, std::string_view expected, std::string_view actual,
                      const Comparison& how) {
    constexpr double kUsualTolerance = 1e-6;
    const auto agree_if = [&](auto change) {
        Comparison looser = how;
        change(looser);
        return find_parting(expected, actual, looser).token_number == 0;
    };
    if (agree_if([](Comparison& looser) { looser.spacing = Spacing::nothing; }))
        return fmt::format(
            "The tokens agree, but the spaces or line breaks do not: it prints {} where the answer "
            "has {}.",
            spelled_out(parting.given.gap), spelled_out(parting.right.gap));
    if (agree_if([](Comparison& looser) { looser.ignores_case = true; }))
        return "Only the letter case differs; if the judge allows that, add --ignore-case.";
    const bool has_reals = text::contains(expected, ".") || text::contains(actual, ".");
    if (has_reals && !how.has_tolerance() && agree_if([&](Comparison& looser) {
            looser.absolute_error = looser.relative_error = kUsualTolerance;
        }))
        return "The numbers differ by less than 1e-6; if that is allowed, add --tolerance.";
    return "";
}

std::string place_of(const Parting& parting, std::string_view expected) {
    const std::string_view right = parting.right.token;
    const std::string_view given = parting.given.token;
    const std::size_t same =
        std::mismatch(right.begin(), right.end(), given.begin(), given.end()).first - right.begin();
    const std::string_view before = expected.substr(0, expected.size() - parting.right.rest.size());
    return fmt::format(
        "The first difference is at token {}, on line {} of the answer:\n"
        "  expected  {}\n"
        "  yours     {}\n",
        parting.token_number, 1 + std::ranges::count(before, '\n'), parting.right.in_context(same),
        parting.given.in_context(same));
}

}  // namespace

Ruling compare_outputs(std::string_view expected, std::string_view actual, const Comparison& how) {
    constexpr std::size_t kSeenAtAGlance = 24;
    if (expected == actual) return {};
    const Parting parting = find_parting(expected, actual, how);
    if (parting.token_number > 0) {
        const bool is_short = std::max(expected.size(), actual.size()) <= kSeenAtAGlance;
        return {false, (is_short ? "" : place_of(parting, expected)) +
                           advice_on(parting, expected, actual, how)};
    }
    if (parting.integers_differ)
        return {true, "prints another integer than the answer, which only the tolerance forgives"};
    if (parting.layout_differs && how.spacing == Spacing::nothing)
        return {true, "prints the right tokens in another layout, which --exact would reject"};
    return {};
}

}  // namespace bycatch
