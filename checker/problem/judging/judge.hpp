#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "checker/exec/dialogue.hpp"
#include "checker/problem/case.hpp"

namespace bycatch {

enum class Verdict : std::uint8_t {
    agrees,
    wrong_answer,
    crash,
    timeout,
    memory_limit,
    output_limit,
    flaky,
    build_error,
    outside_statement,
    inconclusive,
};

/// As in the JSON: "wrong-answer".
std::string_view name_of(Verdict verdict);

/// `agrees` for a run that has ended well.
Verdict verdict_on_ending(const exec::Outcome& outcome);

/// A judge's decision on one output.
struct Ruling {
    bool accepted = true;
    /// For a rejection, the reason, which may be empty. For an acceptance, why a stricter judge
    /// might reject the output, as a phrase that follows the program's name.
    std::string remark;
    /// False if the judge could not decide. `accepted` is then true, and `remark` says why.
    bool is_decided = true;
};

/// One run, judged.
struct Trial {
    Verdict verdict = Verdict::agrees;
    exec::Outcome outcome;
    std::string remark;                          ///< Copied from the ruling.
    bool is_judged = false;                      ///< Whether the judge decided on the output.
    std::optional<exec::Transcript> transcript;  ///< For a failure in a dialogue.

    bool failed() const { return verdict != Verdict::agrees; }
};

/// Runs a solution on a case, and decides. Its functions run on all lanes at once, and throw
/// ToolError if a program of the problem's own fails.
class Judge {
  public:
    using Launch = std::function<exec::Outcome(const exec::Job&)>;

    virtual ~Judge() = default;

    /// Builds the judge's own programs, which otherwise happens on first use. Throws Error.
    virtual void build() {}
    /// Runs the program through `launch`, and rules on the output of a successful run.
    virtual Trial run(Lane lane, const Case& test_case, const Launch& launch);
    /// Only runs the program, in the way that the problem asks for.
    virtual exec::Outcome execute(Lane lane, const Case& test_case, const Launch& launch);
    virtual Ruling rule(Lane lane, const Case& test_case, std::string_view output) = 0;
    /// Whether two wrong outputs for one input are the same mistake, and not a flaky program.
    virtual bool same_output(std::string_view one, std::string_view other) const;
    /// False if the judge may be able to rule without an expected answer.
    virtual bool needs_answers() const { return true; }
    /// "the output checker check.cpp", or empty if the judge is not a program.
    virtual std::string title() const { return ""; }
};

}  // namespace bycatch
