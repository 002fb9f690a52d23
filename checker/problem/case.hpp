#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "checker/problem/input_size.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch {

/// A bit for each situation that a problem tells apart, such as a value at its limit.
using Situations = std::uint64_t;

/// One input on its way from a source to the report.
struct Case {
    /// What is known of the right answer.
    enum class Answer : std::uint8_t {
        unknown,   ///< The reference has not been asked yet.
        computed,  ///< By the reference.
        stated,    ///< By a file.
        too_hard,  ///< The reference cannot do it, so only crashes and time count.
        none,      ///< There is no reference, so only crashes and time count.
    };

    std::string input;
    std::string origin;       ///< For people: "case 12 (seed 7)", or a file's name.
    std::int64_t number = 0;  ///< Among the cases of its generator; otherwise 0.
    std::string name;         ///< Of a heaviest case that is to be saved: one word.
    Situations situations = 0;
    bool within_statement = true;
    /// Nobody chose its size with the reference in mind, so a brute force may be unable to do it.
    bool may_outgrow_reference = false;

    /// Its producer and its choices, if it has any.
    choices::Trace trace;

    Answer answer = Answer::unknown;
    std::string expected;
    std::size_t answered_by = 0;  ///< Which of the problem's right solutions computed it.
    double reference_seconds = 0;
    InputSize size;  ///< Empty until `Problem::size_of` has been asked.

    bool can_be_judged() const { return answer != Answer::too_hard && answer != Answer::none; }
};

/// When a source's cases are tried. The search goes through these in order, the cheapest first.
enum class Stage : std::uint8_t {
    saved,       ///< Earlier counterexamples.
    given,       ///< The user's files. Each gets an outcome, even after one has failed.
    fixed,       ///< A problem's samples and tests.
    generated,   ///< These sources take turns, within --cases and --time.
    extra,       ///< What the generators seldom make: steered cases, and a validator's own.
    exhaustive,  ///< Each source is a box of small inputs, which is tried whole or not at all.
    scaled,      ///< Sizes that climb through the whole range, as far as the reference can follow.
    boundary,    ///< Cheap cases at the limits, where an array that is one too small shows.
    sanitized,   ///< Some of the above again, under the sanitizers. No source has this stage.
    heaviest,    ///< Those on which time and memory are measured.
};

struct CaseSource {
    static constexpr std::int64_t kEndless = INT32_MAX;

    /// Names its cases in the evidence for a pass. In most stages a noun, as in "It passes 30
    /// steered cases"; of a box, what follows "every input with".
    std::string title;
    std::int64_t size = kEndless;
    /// Case 1, 2, ... with a valid input and an origin, or nothing to skip that number. Runs on
    /// all lanes at once. Throws ToolError.
    std::function<std::optional<Case>(Lane, std::int64_t number)> make;
    /// A later box of a family contains the earlier ones.
    int family = 0;
    /// So many cases start whatever the budget.
    std::int64_t least = 0;
    /// Optional: a case in place of one that the reference cannot do, or not quickly.
    std::function<std::optional<Case>(Lane, std::int64_t number)> make_easier;
    /// Optional: why `make` has skipped numbers.
    std::function<std::string()> why_skipped;

    static CaseSource of(std::string title, std::vector<Case> cases);
};

/// A generator, a reference, a validator or an output checker has failed on a case.
class ToolError : public Error {
  public:
    ToolError(const std::string& what_happened, const Case& test_case, const std::string& detail);

    /// Empty if it failed before there was one.
    const std::string& input() const { return input_; }

  private:
    std::string input_;
};

/// The reference has crashed on one input. Its answers to others may still be of use.
class ReferenceCrash : public ToolError {
  public:
    explicit ReferenceCrash(const ToolError& failure) : ToolError(failure) {}
};

}  // namespace bycatch
