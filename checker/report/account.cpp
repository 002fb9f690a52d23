#include "checker/report/account.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::report {
namespace {

using Strings = std::vector<std::string>;

Strings split_lines(std::string_view message) {
    const std::vector<std::string_view> lines = text::lines(message);
    return {lines.begin(), lines.end()};
}

std::string take(Strings& lines, Strings::iterator at) {
    std::string taken = std::move(*at);
    lines.erase(at);
    return taken;
}

/// Takes the comparison's lines on where the outputs part.
Strings take_first_difference(Strings& detail) {
    constexpr std::ptrdiff_t kLines = 3;
    const auto first = std::ranges::find_if(
        detail, [](const std::string& line) { return line.starts_with("The first difference"); });
    if (detail.end() - first < kLines) return {};
    Strings taken(first, first + kLines);
    detail.erase(first, first + kLines);
    return taken;
}

/// Whether a line has too many tokens, or too long ones, to be compared at a glance.
bool has_long_line(std::string_view output) {
    constexpr std::size_t kFewBytes = 24;
    constexpr std::size_t kFewTokens = 6;
    constexpr std::size_t kMostBytes = 70;
    while (!output.empty()) {
        const std::string_view line = text::take_line(output);
        const bool is_alone = output.empty() && line.size() <= kMostBytes;
        if (line.size() > kFewBytes && !(is_alone && text::tokens(line).size() <= kFewTokens))
            return true;
    }
    return false;
}

/// Joins how a run has ended to the line that names its error, which may be far down a traceback.
std::string take_crash(Strings& detail) {
    constexpr std::size_t kLongestError = 200;
    std::string clue = take(detail, detail.begin());
    // An experiment's finding stands before the ending, and is the better clue.
    if (!detail.empty() && detail[0].starts_with("It ") && !clue.starts_with("It ")) return clue;
    const auto error = std::ranges::find_if(detail, [](const std::string& line) {
        return line.size() <= kLongestError &&
               (text::contains(line, "what():") ||
                (!line.starts_with(' ') &&
                 exec::mentions_any(line, {"Error", "error:", "Exception", "panic",
                                           "Sanitizer:", "Assertion", "Stack overflow"})));
    });
    if (error == detail.end()) return clue;
    if (clue.ends_with('.')) clue.back() = ':';
    if (error + 1 != detail.end() && (error[1].starts_with("at ") || error->ends_with(':')))
        *error += " " + take(detail, error + 1);
    return clue + " " + std::string(text::trim(take(detail, error)));
}

void lead_with_the_explanation(Account& account) {
    Explanation& explanation = account.explanation;
    Strings& depends_on = explanation.depends_on;
    if (explanation.mistakes.size() == 1) {
        const Diagnosis& mistake = explanation.mistakes[0];
        account.clue = "Likely mistake: " + mistake.name + ". " + mistake.what;
        account.names_the_mistake = true;
    } else if (!explanation.mistakes.empty()) {
        Strings names;
        for (const Diagnosis& mistake : explanation.mistakes) names.push_back(mistake.name);
        account.clue = "It behaves like " +
                       text::join(names, explanation.made_together ? " and " : " or ") + ".";
    } else if (!depends_on.empty()) {
        const std::string first = take(depends_on, depends_on.begin());
        account.clue =
            "It depends on the input: " + text::lowercase(first.substr(0, 1)) + first.substr(1);
    } else if (!explanation.observations.empty()) {
        account.clue = take(explanation.observations, explanation.observations.begin());
    }
}

bool starts_an_error(std::string_view line) {
    const std::size_t colon = line.find(": ");
    // Go prints "a.go:3:5: undefined: x", with no word for it.
    const bool is_of_go =
        colon != std::string_view::npos && text::contains(line.substr(0, colon), ".go:");
    return !line.starts_with(' ') && !line.starts_with("error: aborting") &&
           !line.starts_with("collect2") &&
           (is_of_go || line.starts_with("error") ||
            exec::mentions_any(line, {" error:", " error CS"}));
}

bool leads_to_an_error(std::string_view line) {
    return !line.starts_with(' ') && (line.ends_with(':') || line.starts_with("In file included"));
}

/// The linker's other lines name only its own files.
std::string first_missing_symbol(const Strings& lines) {
    for (const std::string& line : lines) {
        const std::size_t at =
            std::min(line.find("undefined reference"), line.find("undefined symbol"));
        if (at != std::string::npos) return "The linker finds an " + line.substr(at);
    }
    return "";
}

}  // namespace

Account account_of(const Result& result, const Counterexample& counterexample) {
    Account account{.explanation = counterexample.explanation};
    Strings detail = split_lines(result.detail);
    const Strings difference = take_first_difference(detail);
    const std::optional<HiddenFailure>& hidden = account.explanation.hidden_failure;
    if (hidden && hidden->is_a_part) {
        account.clue = hidden->title + ":";
    } else if (detail.empty()) {
        lead_with_the_explanation(account);
    } else {
        account.clue =
            result.verdict == Verdict::crash ? take_crash(detail) : take(detail, detail.begin());
    }
    // Short lines stand side by side already, with the first difference marked.
    if (has_long_line(counterexample.actual) || has_long_line(counterexample.smallest.expected))
        detail.insert(detail.begin(), difference.begin(), difference.end());
    account.detail = text::join(detail, "\n");
    return account;
}

std::string first_error_in(std::string_view message) {
    constexpr std::ptrdiff_t kMostLines = 10;  // A template's error lists every candidate.
    const Strings lines = split_lines(message);
    if (std::string missing = first_missing_symbol(lines); !missing.empty()) return missing;
    const auto first = std::ranges::find_if(lines, starts_an_error);
    if (first == lines.end()) return std::string(message);
    auto end = std::find_if(first + 1, lines.end(), starts_an_error);
    const std::ptrdiff_t others = std::count_if(end, lines.end(), starts_an_error);
    // The lines that lead up to the next error, such as "In function 'main':", go with it.
    if (others > 0) end = std::find_if(first + 1, end, leads_to_an_error);
    Strings kept(first, first + std::min(kMostLines, end - first));
    // An error inside a header is of no use without the user's line that led to it.
    const auto origin = std::find_if(lines.begin(), first, [](const std::string& line) {
        return text::contains(line, "required from here");
    });
    if (origin != first) kept.insert(kept.begin(), *origin);
    if (others > 0) kept.push_back("… " + text::counted(others, "more error"));
    return text::join(kept, "\n");
}

}  // namespace bycatch::report
