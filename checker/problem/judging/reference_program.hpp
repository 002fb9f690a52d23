#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>

#include "checker/problem/tool.hpp"
#include "checker/toolchain/cxx/sanitizers.hpp"

namespace bycatch {

/// One right solution, with its build under the sanitizers if it is in C or C++.
class ReferenceProgram {
  public:
    ReferenceProgram(const ProgramSpec& spec, const ToolOptions& options, bool sanitize)
        : tool_("reference", spec, options), lanes_(options.lanes), sanitize_(sanitize) {}

    /// Throws Error.
    void build();
    /// Runs the sanitized build, and returns false if there is none. Safe on any lane.
    bool has_undefined_behaviour(Lane lane, std::string_view input);
    /// The sanitizers' finding, with its line; empty if they place none in the source. Slow.
    std::string locate_undefined_behaviour(Lane lane, std::string_view input);

    Tool& tool() { return tool_; }

  private:
    void start_sanitized_build();
    /// Null if there is no such build.
    exec::Runner* sanitized_runner(bool with_source_lines);

    Tool tool_;
    std::size_t lanes_;
    bool sanitize_;
    /// Findings count only once one has named a source line, since ASan fails on some machines.
    std::atomic<bool> has_named_a_line_ = false;

    std::mutex mutex_;
    const toolchain::BuildOptions* sanitized_like_ = nullptr;
    std::unique_ptr<toolchain::SanitizedBuild> sanitized_;
    std::unique_ptr<exec::Runner> quick_runner_;
    std::unique_ptr<exec::Runner> runner_with_lines_;
};

}  // namespace bycatch
