#include "checker/fishing/probes.hpp"

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::fishing {
namespace {

struct Question {
    std::string_view input;
    std::string_view answer;
};

constexpr Question kTwoSharks{"2 2 2\n1 1 0 1 4100\n1 2 0 1 771\n", "4871"};
constexpr Question kOtherSizes{"2 2 2\n1 1 0 1 2300\n1 2 0 1 56\n", "2356"};
constexpr std::string_view kEmptyGrid = "2 2 0\n";
constexpr std::string_view kOtherEmptyGrid = "3 57 0\n";

/// Debug prints may stand around the answer.
bool shows_answer(const exec::Outcome& outcome, const Question& question) {
    return text::contains(outcome.out, question.answer);
}

bool failed_to_parse(const exec::Outcome& outcome) {
    return !outcome.succeeded() &&
           exec::mentions_any(outcome.err,
                              {"ValueError", "EOFError", "FormatException", "InputMismatch",
                               "NoSuchElementException", "ParseIntError"});
}

}  // namespace

bool catches_still_sharks(const BuiltInProblem::Probe& run) {
    return shows_answer(run(kTwoSharks.input), kTwoSharks) &&
           shows_answer(run(kOtherSizes.input), kOtherSizes);
}

bool reads_another_input(const BuiltInProblem::Probe& run) {
    const exec::Outcome sharks = run(kTwoSharks.input);
    if (shows_answer(sharks, kTwoSharks) || !sharks.read_input || sharks.timed_out()) return false;
    const exec::Outcome empty = run(kEmptyGrid);
    if (failed_to_parse(sharks) && failed_to_parse(empty)) return true;
    if (!empty.succeeded() || text::trim(empty.out).empty()) return false;
    if (text::last_token(empty.out) == "0" && text::last_token(run(kOtherEmptyGrid).out) == "0")
        return false;
    if (run(kEmptyGrid).out != empty.out) return false;  // It may print an uninitialised total.

    const exec::Outcome other = run(kOtherEmptyGrid);
    const bool ignores_sizes = sharks.succeeded() && run(kOtherSizes.input).out == sharks.out;
    const bool is_a_word = std::ranges::none_of(empty.out, text::is_digit);
    return (other.succeeded() && other.out != empty.out) ||
           (ignores_sizes && (is_a_word || sharks.out != empty.out));
}

}  // namespace bycatch::fishing
