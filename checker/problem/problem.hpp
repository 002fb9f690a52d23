#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/exec/program.hpp"
#include "checker/problem/capacity.hpp"
#include "checker/problem/case.hpp"
#include "checker/problem/explanation.hpp"
#include "checker/problem/fingerprints.hpp"
#include "checker/problem/judging/judge.hpp"

namespace bycatch {

namespace shrink {
class Oracle;
}

/// Says whether a text is an input.
class Validator {
  public:
    virtual ~Validator() = default;

    /// Nothing if the input is valid; otherwise why not, which may be left empty. A `candidate`
    /// is a shrinker's guess, so whatever it does to the validator just makes it invalid.
    virtual std::optional<std::string> objection(Lane lane, const Case& test_case,
                                                 bool candidate) = 0;
    /// The last check of an input, before it is shown as a counterexample. Throws ToolError.
    virtual void confirm(const Case& /*test_case*/) {}
    /// False if it does not build. It then accepts nothing, and only answer files vouch for inputs.
    virtual bool works() { return true; }
    /// "the validator v.cpp".
    virtual std::string title() const = 0;
};

/// Knows the right answers.
class Reference {
  public:
    virtual ~Reference() = default;

    /// Fills in the answer of a valid case. Throws ToolError.
    virtual void answer(Lane lane, Case& test_case) = 0;
    /// The last check of that answer, before a program is blamed for differing from it.
    /// Throws Error.
    virtual void confirm(const Case& test_case) = 0;
    /// Whether the answer of a case may come of undefined behaviour. If a sounder answer can be
    /// had, the case gets that instead.
    virtual bool is_in_doubt(Lane /*lane*/, Case& /*test_case*/) { return false; }
    /// For such a case: the reference's name, its fault and the line.
    virtual std::string explain_doubt(const Case& /*test_case*/) { return ""; }
    /// What it has been able to answer, at all or `at_speed`. Null if it answers everything.
    virtual const Capacity* capacity(bool /*at_speed*/) const { return nullptr; }
};

/// Looks for smaller failing inputs, and announces each to the oracle. Returns what it has
/// established about the last.
using Shrinker =
    std::function<std::vector<std::string>(const Case& failing, shrink::Oracle& oracle)>;

/// How large an input is, for people: a count, and the noun for one of them.
struct Scale {
    std::int64_t count = 0;
    std::string noun;
};

struct ProblemLimits {
    exec::Allowance allowance{.seconds = 2, .megabytes = 512};  ///< For a compiled language.
    /// The problem itself states the allowance, so it holds for the largest inputs too.
    bool are_stated = false;
    std::size_t output_bytes = 64 * kMebibyte;
    std::function<Scale(std::string_view)> scale_of = [](std::string_view input) {
        return Scale{std::ssize(input), "byte"};
    };
    /// No solution is merely slow on an input of this scale that the reference has answered.
    std::int64_t tiny = 8'192;

    bool is_tiny(std::string_view input) const { return scale_of(input).count <= tiny; }
};

/// What the passed cases have exercised.
struct Coverage {
    std::array<std::int64_t, 64> generated{};  ///< In how many generated cases each arose.
    bool has_generated_cases = false;
    Situations reached = 0;  ///< In any stage.
};

struct AnswerFile {
    std::string name;
    std::string bytes;
};

/// A case from the user's files.
struct Given {
    Case test_case;
    std::optional<std::string> answer;  ///< As the files state it.
    std::vector<std::string> warnings;
};

/// The input in a file as it was saved, in any encoding and with any line ends.
Given read_as_saved(const std::string& name, std::string_view bytes,
                    const std::optional<AnswerFile>& answer);

/// All that the search knows of a problem. Loaders put one together, part by part.
struct Problem {
    /// Called when its stage begins, and outside that stage's budget, so it may build a tool.
    using SourceOpener = std::function<std::vector<CaseSource>()>;

    std::multimap<Stage, SourceOpener> sources;
    /// All must accept. Without any, only what a generator has printed is known to be valid.
    std::vector<std::shared_ptr<Validator>> validators;
    /// Those that can turn any valid input into choices, for the shrinker.
    std::vector<std::shared_ptr<choices::Producer>> readers;
    std::shared_ptr<Reference> reference;  ///< Null if the judge or the files need none.
    std::shared_ptr<Judge> judge;
    Shrinker shrinker;
    ProblemLimits limits;
    Measures measures;
    Explainer explainer;                                                         ///< Optional.
    std::function<std::vector<std::string>(const Coverage&)> describe_coverage;  ///< Optional.

    /// Throws Error, with the line, if the bytes hold no input.
    std::function<Given(const std::string& name, std::string_view bytes,
                        const std::optional<AnswerFile>&)>
        read = read_as_saved;
    Fingerprints fingerprints;
    /// The builds that every run needs. They are done side by side, with the first program's.
    std::vector<std::function<void()>> builds;
    /// What the parts have noticed of their own tools, asked when the run is over.
    std::vector<std::function<std::vector<std::string>()>> warnings;

    /// Lets the run go on if the builds from this index on fail. Whatever then needs such a tool
    /// meets its error.
    void forgive_builds(std::size_t first);
    /// The sources of one stage.
    std::vector<CaseSource> open(Stage stage) const;
    /// Whether every validator accepts a shrinker's or an enumerator's guess.
    bool accepts(Lane lane, const Case& candidate) const;
    /// Throws ToolError unless every validator accepts. `whose` is "the input", or the like.
    void require_valid(Lane lane, const Case& test_case, const std::string& whose) const;
    /// Asks the reference, unless the case has its answer.
    void add_answer(Lane lane, Case& test_case) const;
    /// Measures a case, unless that has been done.
    const InputSize& size_of(Case& test_case) const;
    /// False if the reference has failed on inputs like this one or, `at_speed`, has been slow.
    bool is_answerable(Case& test_case, bool at_speed) const;
};

}  // namespace bycatch
