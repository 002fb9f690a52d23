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
#include "checker/problem/producers/studied_producer.hpp"
#include "checker/toolchain/background_build.hpp"

namespace bycatch {

/// Decides whether a text is a valid input.
class Validator {
  public:
    virtual ~Validator() = default;

    /// Returns nothing for a valid input, and otherwise the reason, which may be empty. For a
    /// `candidate`, which bycatch has guessed, a crash of the validator counts as a rejection.
    virtual std::optional<std::string> objection(Lane lane, const Case& test_case,
                                                 bool candidate) = 0;
    /// The last check of an input, before it is shown as a counterexample. Throws ToolError.
    virtual void confirm(const Case& /*test_case*/) {}
    /// False if the validator does not build. Only tests with answer files can then be run.
    virtual bool works() { return true; }
    /// "the validator v.cpp".
    virtual std::string title() const = 0;
};

/// Supplies the expected answers.
class Reference {
  public:
    virtual ~Reference() = default;

    /// Fills in the answer of a valid case. Throws ToolError.
    virtual void answer(Lane lane, Case& test_case) = 0;
    /// Rechecks a case's answer before a program is blamed for differing from it. Throws Error.
    virtual void confirm(const Case& test_case) = 0;
    /// Whether the reference has undefined behaviour on the case. If a fallback reference has none,
    /// its answer replaces the case's and the result is false.
    virtual bool is_in_doubt(Lane /*lane*/, Case& /*test_case*/) { return false; }
    /// Names the reference, the fault and the source line, for a case that is in doubt.
    virtual std::string explain_doubt(const Case& /*test_case*/) { return ""; }
    /// The sizes that the reference answers, or with `at_speed` answers quickly. Null if all.
    virtual const Capacity* capacity(bool /*at_speed*/) const { return nullptr; }
    /// The program that gives the answers. Null if there is none.
    virtual const exec::Program* program() { return nullptr; }
    /// Starts a traced build of that program. Null if there can be none.
    virtual std::unique_ptr<toolchain::BackgroundBuild> start_traced_build() { return nullptr; }
};

/// Looks for smaller failing inputs, and announces each to the oracle. Returns sentences for the
/// report on how minimal the last one is.
using Shrinker =
    std::function<std::vector<std::string>(const Case& failing, shrink::Oracle& oracle)>;

/// How large an input is, for people: a count, and the noun for one of them.
struct Scale {
    std::int64_t count = 0;
    std::string noun;
};

struct ProblemLimits {
    exec::Allowance allowance{.seconds = 2, .megabytes = 512};  ///< For a compiled language.
    /// The allowance is the problem's own and not a default, so it covers the largest inputs.
    bool are_stated = false;
    /// Where a package derives its time limit, times the right solutions, on this case too, and
    /// gives the limit that follows. The judge's own is at least that.
    std::function<double(const Case&)> derived_from;
    bool has_unofficial_bounds = false;  ///< See `ProblemSpec`.
    std::size_t output_bytes = 64 * kMebibyte;
    std::function<Scale(std::string_view)> scale_of = [](std::string_view input) {
        return Scale{std::ssize(input), "byte"};
    };
    /// Up to this scale, an overrun on an input that the reference has answered is a timeout.
    std::int64_t tiny = 8'192;

    bool is_tiny(std::string_view input) const { return scale_of(input).count <= tiny; }
};

/// What the passed cases have exercised.
struct Coverage {
    std::array<std::int64_t, 64> generated{};  ///< Counts the generated cases with each situation.
    bool has_generated_cases = false;
    Situations reached = 0;  ///< The situations seen in any stage.
};

/// A case from the user's files.
struct Given {
    Case test_case;
    std::optional<std::string> answer;  ///< As the files state it.
    std::vector<std::string> warnings;
};

/// Reads a user's file, dropping UTF-16, a byte order mark and CRLF, and ends the last line.
Given read_as_saved(const std::string& name, std::string_view bytes,
                    const std::optional<AnswerFile>& answer);

/// All that the search knows of a problem. Loaders put one together, part by part.
struct Problem {
    /// Called when its stage begins, and outside that stage's budget, so it may build a tool.
    using SourceOpener = std::function<std::vector<CaseSource>()>;

    std::multimap<Stage, SourceOpener> sources;
    /// An input is valid if all accept it. With none, only a generator's output counts as valid.
    std::vector<std::shared_ptr<Validator>> validators;
    /// The producers that can parse any valid input back into choices, for the shrinker.
    std::vector<std::shared_ptr<choices::Producer>> readers;
    /// The producers whose choices the search may shape and mutate.
    std::vector<ProducerOpener> producers;
    std::shared_ptr<Reference> reference;  ///< Null if the judge or the files need none.
    std::shared_ptr<Judge> judge;
    Shrinker shrinker;
    ProblemLimits limits;
    Measures measures;
    Explainer explainer;       ///< Optional.
    bool is_built_in = false;  ///< Then the explainer draws the case too.
    std::function<std::vector<std::string>(const Coverage&)> describe_coverage;  ///< Optional.

    /// Parses a user's file. Throws Error, naming the line, if the bytes are not an input.
    std::function<Given(const std::string& name, std::string_view bytes,
                        const std::optional<AnswerFile>&)>
        read = read_as_saved;
    /// Sentences of the statement that no validator checks, so an input may break them.
    std::vector<std::string> unread;

    Fingerprints fingerprints;
    /// The builds that every run needs. They run in parallel with the first program's build.
    std::vector<std::function<void()>> builds;
    /// Each returns the warnings of one part, and is called when the run is over.
    std::vector<std::function<std::vector<std::string>()>> warnings;

    /// Makes the builds from index `first` on non-fatal. A build error is then thrown only when the
    /// tool is used.
    void forgive_builds(std::size_t first);
    /// Calls the openers of one stage, which may build tools.
    std::vector<CaseSource> open(Stage stage) const;
    /// Studies the producers, and returns those that can make short inputs.
    std::vector<std::shared_ptr<const StudiedProducer>> producers_with_examples() const;
    /// Whether every validator accepts a shrinker's or an enumerator's guess.
    bool accepts(Lane lane, const Case& candidate) const;
    /// The case of a recording, if there is one and every validator accepts it.
    std::optional<Case> valid_case(Lane lane, std::optional<choices::Recording> made,
                                   std::string origin) const;
    /// Throws ToolError unless every validator accepts. `whose` is "the input", or the like.
    void require_valid(Lane lane, const Case& test_case, const std::string& whose) const;
    /// Asks the reference, unless the case has its answer.
    void add_answer(Lane lane, Case& test_case) const;
    /// Measures a case, unless that has been done.
    const InputSize& size_of(Case& test_case) const;
    /// False if the reference has failed on similar sizes or, with `at_speed`, was slow on them.
    bool is_answerable(Case& test_case, bool at_speed) const;
};

}  // namespace bycatch
