#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/system/worker_pool.hpp"
#include "checker/shrink/oracle.hpp"

namespace bycatch {

using Sentences = std::vector<std::string>;

/// A bit for each situation that a problem tells apart.
using Situations = std::uint32_t;
/// In how many cases each arose.
using SituationCounts = std::array<std::int64_t, 32>;

struct Case {
    std::string input;
    std::string expected;
    std::string origin;       ///< For people: "case 12 (seed 7)", or a file's name.
    std::int64_t number = 0;  ///< Of a generated case; otherwise 0.
    Situations situations = 0;
    bool within_statement = true;
};

/// A case by which to measure time and memory.
struct HeavyCase {
    std::string name;  ///< One word.
    Case posed;
};

struct AnswerFile {
    std::string name;
    std::string bytes;
};

struct Given {
    Case posed;
    std::optional<std::string> answer;  ///< As the user's files state it.
    Sentences warnings;
};

/// A generator, a reference, a validator or an output checker has failed on a case.
class ToolError : public Error {
  public:
    ToolError(const std::string& what_happened, const Case& posed, const std::string& detail);

    /// Empty if it failed before there was one.
    const std::string& input() const { return input_; }

  private:
    std::string input_;
};

/// How large an input is, for people: a count, and the noun for one of them.
struct Scale {
    std::int64_t count = 0;
    std::string noun;
};

/// Every input of some kind.
struct Box {
    int family;  ///< A later box of a family contains the earlier ones.
    std::string description;
    std::int64_t size;
    std::function<std::string(std::int64_t)> input_at;
};

struct Diagnosis {
    std::string name;
    std::string what;
    std::string look_for;
    std::string evidence;
};

/// Defined by a problem that can be drawn.
struct Board;

struct Explanation {
    std::vector<Diagnosis> mistakes;  ///< All that fit.
    Sentences observations;
    Sentences depends_on;
    std::shared_ptr<const Board> board;
};

/// Runs the program on further inputs and returns what it printed: nothing for a run that did not
/// end well. The list comes back shorter when the time for this is up.
using Prober =
    std::function<std::vector<std::optional<std::string>>(const std::vector<std::string>&)>;

/// All that the search knows of a problem. Functions that take a lane run in parallel.
/// Any of them throws Error when one of the problem's own tools fails.
class Problem {
  public:
    virtual ~Problem() = default;

    virtual Case generate(Lane lane, std::int64_t number) = 0;
    /// The case for an input that a reduction or a box proposes; nothing if it is not valid.
    virtual std::optional<Case> pose(Lane lane, const std::string& input) = 0;
    /// The case in a user's file. Throws Error, with the line, if there is none.
    virtual Given read(const std::string& name, std::string_view bytes,
                       const std::optional<AnswerFile>& answer) = 0;

    /// Nothing if the output is right; otherwise why not, which may be left empty.
    virtual std::optional<std::string> objection(Lane lane, const Case& posed,
                                                 std::string_view output) = 0;
    /// The last check of the expected answer, before a program is blamed for differing from it.
    virtual void confirm(const Case& posed) = 0;

    virtual Scale scale_of(std::string_view input) const = 0;
    /// Whether a program that cannot finish this input hangs, and is not merely slow.
    virtual bool is_tiny(std::string_view input) const = 0;

    /// Looks for smaller failing inputs, each of which the oracle reports. Returns what the
    /// search has established about the last.
    virtual Sentences shrink(const Case& failing, shrink::Oracle& oracle) = 0;
    /// `wrong_output` is empty for a failure that is no wrong answer.
    virtual Explanation explain(const Case& /*failing*/, std::string_view /*wrong_output*/,
                                const Prober& /*probe*/) {
        return {};
    }

    /// The cheapest first.
    virtual std::vector<Box> boxes() const { return {}; }
    /// Cheap cases at the limits, where an array that is one too small shows.
    virtual std::vector<Case> boundary_cases() { return {}; }
    /// The easiest first.
    virtual std::vector<HeavyCase> heaviest_cases() { return {}; }
    virtual Sentences describe(const SituationCounts& /*counts*/) const { return {}; }

    /// What it has noticed of its own tools.
    virtual Sentences warnings() const = 0;
    /// Saved cases are tried again only under the same identity. The built-in problem's is empty.
    virtual std::string identity() const = 0;
    virtual std::size_t most_output_bytes() const = 0;
};

}  // namespace bycatch
