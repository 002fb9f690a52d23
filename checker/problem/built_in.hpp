#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// The problem that a run is about when no other is given. `main` hands it to the command line.
class BuiltInProblem {
  public:
    struct Option {
        enum class Purpose : std::uint8_t { generating, drawing };

        Purpose purpose;
        const char* name;
        const char* value;
        const char* help;
        /// False if the value is the default. Throws Error.
        std::function<bool(const std::string& value)> set;
    };

    struct Request {
        ToolOptions tools;
        std::vector<ProgramSpec> generators;  ///< The user's, in place of its own.
        bool compares_solvers = false;        ///< They are the programs under test.
        bool draws_in_full = false;           ///< For `explain`.
    };

    virtual ~BuiltInProblem() = default;

    virtual std::vector<Option> options() = 0;
    /// What --help says below the options for generating.
    virtual std::string help() const = 0;
    /// As its options have set it. Throws Error.
    virtual std::unique_ptr<Problem> load(const Request& request) const = 0;

    /// Its own solutions, which are compared with one of them, the truth.
    virtual std::vector<exec::Program> solvers() const = 0;
    virtual std::string truth() const = 0;

    /// Whether a file seems meant as one of its inputs, valid or not. The answer may be empty.
    virtual bool recognises(std::string_view bytes, std::string_view answer) const = 0;
    /// "FILE:LINE: cause" for what keeps a file from being exactly one of its inputs.
    virtual std::vector<std::string> faults_in(std::string_view bytes,
                                               const std::string& name) const = 0;
};

}  // namespace bycatch
