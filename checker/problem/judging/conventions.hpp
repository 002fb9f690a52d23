#pragma once

// How checkers and interactors are called, and how they give their ruling.

#include <optional>

#include "checker/exec/outcome.hpp"
#include "checker/problem/spec.hpp"

namespace bycatch {

inline constexpr int kIcpcAccepted = 42;
inline constexpr int kIcpcRejected = 43;
inline constexpr std::string_view kRubbish = "rubbish that no problem asks for\n";
/// A shift that makes a right number wrong.
inline constexpr std::int64_t kFar = 1'000'003;

/// The text with the shift added to each of its numbers: rubbish that a judge can still read.
std::string shifted(std::string_view output, std::int64_t shift);

/// The text with its last number one higher and one lower, or with its last yes and no exchanged.
std::vector<std::string> with_other_last_word(std::string_view output);

/// Puts these arguments before the program's own.
inline ProgramSpec called_with(ProgramSpec spec, const exec::Command& arguments) {
    spec.arguments.insert(spec.arguments.begin(), arguments.begin(), arguments.end());
    return spec;
}

/// INPUT ANSWER FEEDBACK_FOLDER, of which the first two are the job's attachments.
inline ProgramSpec called_as_icpc(ProgramSpec spec) {
    return called_with(std::move(spec),
                       {exec::attachment_name(0), exec::attachment_name(1), exec::kFeedbackFolder});
}

/// Whether the exit status accepts. Nothing if the convention calls it the tool's own failure.
inline std::optional<bool> ruling_by(CheckerConvention convention, const exec::Outcome& outcome) {
    // testlib's wrong answer, presentation error, trailing output and early end.
    constexpr std::array kTestlibRejections{1, 2, 4, 8};
    if (outcome.ending != exec::Ending::exited) return std::nullopt;
    const bool is_icpc = convention == CheckerConvention::icpc;
    if (outcome.code == (is_icpc ? kIcpcAccepted : 0)) return true;
    const bool rejects = is_icpc ? outcome.code == kIcpcRejected
                                 : std::ranges::count(kTestlibRejections, outcome.code) > 0;
    return rejects ? std::optional(false) : std::nullopt;
}

}  // namespace bycatch
