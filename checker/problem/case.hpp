#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "checker/exec/outcome.hpp"
#include "checker/problem/input_size.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch {

/// A bit for each situation that a problem tells apart, such as a value at its limit.
using Situations = std::uint64_t;

/// One test input, with its origin and what is known of its answer.
struct Case {
    /// What is known of the right answer.
    enum class Answer : std::uint8_t {
        unknown,   ///< The reference has not been asked yet.
        computed,  ///< The reference has computed it.
        traced,    ///< Its traced build has. That passes an equal output, but blames no other.
        stated,    ///< An answer file gives it.
        too_hard,  ///< The reference cannot do it, so only crashes and time count.
        none,      ///< There is no reference, so only crashes and time count.
    };

    std::string input;
    std::string origin;       ///< For people: "case 12 (seed 7)", or a file's name.
    std::int64_t number = 0;  ///< The position among its generator's cases, from 1; otherwise 0.
    std::string name;         ///< If set, a measured case is saved as NAME.in.
    Situations situations = 0;
    bool within_statement = true;
    bool is_given = false;        ///< The user named its file.
    bool is_vouched_for = false;  ///< It is a package's own test, so no validator has a say.
    /// It was made from a validator whose bounds may lie beyond the judge's tests.
    bool may_exceed_the_judges = false;
    /// The size was not chosen with the reference in mind, so a brute force may fail on it.
    bool may_outgrow_reference = false;

    choices::Trace trace;

    Answer answer = Answer::unknown;
    std::string expected;
    std::size_t answered_by = 0;  ///< The index of the reference program that computed `expected`.
    double reference_seconds = 0;
    InputSize size;  ///< Empty until `Problem::size_of` has been asked.

    /// A case that a producer has made, at a size that nobody chose for the reference.
    static Case of(choices::Recording made, std::string origin);
    bool can_be_judged() const { return answer != Answer::too_hard && answer != Answer::none; }
};

/// When a source's cases are tried. The search goes through these in order, the cheapest first.
enum class Stage : std::uint8_t {
    saved,       ///< Earlier counterexamples.
    given,       ///< The user's files. Each gets an outcome, even after one has failed.
    fixed,       ///< A problem's samples and tests.
    generated,   ///< Random cases. The sources take turns, within --cases and --time.
    extra,       ///< What the generators seldom make: steered cases, and a validator's own.
    exhaustive,  ///< Each source is a box: all inputs within some small bounds.
    scaled,      ///< Sizes that climb through the whole range, as far as the reference can follow.
    boundary,    ///< Cheap cases at the limits, where an array that is one too small shows.
    shaped,      ///< Lists and words in the shapes that random values never form.
    // No problem has a source for the next four: the search makes their cases from what it has
    // seen.
    guided,     ///< Changes to the inputs that have shown something new.
    sanitized,  ///< Earlier cases again, under the sanitizers.
    climbing,   ///< Short inputs, on which only the work is measured.
    slowest,    ///< The shapes that took the most work, at full size.
    heaviest,   ///< The largest cases, on which time and memory are measured.
    further,    ///< More generated and guided cases, for the time that is left.
};

struct CaseSource {
    static constexpr std::int64_t kEndless = INT32_MAX;
    static constexpr std::int64_t kBatch = 64;

    /// Names the cases in the report. It is a singular noun, such as "steered case", except in the
    /// exhaustive stage, where it is a phrase that follows "Tried exhaustively:".
    std::string title;
    std::int64_t size = kEndless;
    /// Makes case `number`, from 1, with a valid input and an origin, or returns nothing to skip
    /// that number. Runs on all lanes at once. Throws ToolError.
    std::function<std::optional<Case>(Lane, std::int64_t number)> make;
    /// Within a family each box contains the earlier ones, so only the last is reported.
    int family = 0;
    /// This many cases start regardless of the stage's budget.
    std::int64_t least = 0;
    /// Optional: makes a substitute for a case on which the reference would be slow or fail.
    std::function<std::optional<Case>(Lane, std::int64_t number)> make_easier;
    /// Whether these are all the valid inputs that there are.
    bool is_everything = false;
    /// Optional: why `make` has skipped numbers.
    std::function<std::string()> why_skipped;

    /// Optional: builds the source's tool before its first case, outside any budget.
    std::function<void()> prepare;

    // A source that learns sets both of these. Its cases run in batches of `kBatch`, and it changes
    // only between batches, so the number of lanes does not affect what it makes.
    /// Is given each run of a case, on the lane that made it.
    std::function<void(Lane, std::int64_t number, const Case&, const exec::Outcome&)> observe;
    /// Is called after each batch, while no lane runs.
    std::function<void()> learn;

    static CaseSource of(std::string title, std::vector<Case> cases);
};

/// A generator, a reference, a validator or an output checker has failed on a case.
class ToolError : public Error {
  public:
    ToolError(const std::string& what_happened, const Case& test_case, const std::string& detail);

    /// Empty if the tool failed before an input existed.
    const std::string& input() const { return input_; }

  private:
    std::string input_;
};

/// The first line of an error, without the colon that leads to the rest.
std::string summary_of(const Error& error);

/// The reference has crashed on one input, but may still answer other inputs.
class ReferenceCrash : public ToolError {
  public:
    explicit ReferenceCrash(const ToolError& failure) : ToolError(failure) {}
};

}  // namespace bycatch
