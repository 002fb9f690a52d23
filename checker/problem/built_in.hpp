#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// The default problem, which `main` passes to the command line.
class BuiltInProblem {
  public:
    struct Option {
        enum class Purpose : std::uint8_t { generating, drawing };

        Purpose purpose;
        const char* name;
        const char* value;
        const char* help;
        /// Stores the value, and returns false if it is the default. Throws Error.
        std::function<bool(const std::string& value)> set;
    };

    struct Request {
        ToolOptions tools;
        std::vector<ProgramSpec> generators;  ///< If any, they replace the built-in generator.
        bool compares_solvers = false;        ///< The solvers are the programs under test.
        bool draws_in_full = false;           ///< Draws more steps, for `bycatch explain`.
    };

    /// Runs a program on an input, in a fresh process.
    using Probe = std::function<exec::Outcome(std::string_view input)>;

    virtual ~BuiltInProblem() = default;

    virtual std::vector<Option> options() = 0;
    /// What --help says below the options for generating.
    virtual std::string help() const = 0;
    /// Creates the problem, with the option values that have been set. Throws Error.
    virtual std::unique_ptr<Problem> load(const Request& request) const = 0;

    /// The bundled solutions. `truth` names the one with which the others are compared.
    virtual std::vector<exec::Program> solvers() const = 0;
    virtual std::string truth() const = 0;

    /// Whether a file, valid or not, looks like an input of this problem. `answer` may be empty.
    virtual bool recognises(std::string_view bytes, std::string_view answer) const = 0;
    /// Whether a program gets a few plain inputs right, so that it is meant for this problem.
    virtual bool is_solved_by(const Probe& run) const = 0;
    /// Whether a program plainly reads another kind of input.
    virtual bool is_misread_by(const Probe& run) const = 0;
    /// Validates strictly, and returns "FILE:LINE: cause" for each fault.
    virtual std::vector<std::string> faults_in(std::string_view bytes,
                                               const std::string& name) const = 0;
};

}  // namespace bycatch
