#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <thread>

#include "checker/exec/outcome.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch::toolchain {

/// Builds a C or C++ source with ASan, UBSan and the standard library's assertions, in the
/// background and at low priority. Destruction cancels the build.
class SanitizedBuild {
  public:
    SanitizedBuild(const std::string& file, BuildOptions options);

    /// Frees the core. If it is waited for after all, it is built then.
    void postpone() { builder_.request_stop(); }

    /// Waits for it. Throws Error if this machine cannot make or start such a build.
    /// Source lines take a long time to look up, so only a run that is to be shown has them.
    Program wait(bool with_source_lines) const;

  private:
    std::function<Program()> build_;
    std::shared_future<Program> program_;
    std::jthread builder_;
};

/// Whether a sanitizer stopped the run for a fault of the program, not for its own overhead.
bool has_finding(const exec::Outcome& outcome);

/// The gist of a sanitizer's report and the frames in the user's file; empty if it names none.
std::string summarise_finding(const exec::Outcome& outcome, const Program& program);

}  // namespace bycatch::toolchain
