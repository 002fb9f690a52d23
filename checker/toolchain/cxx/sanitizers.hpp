#pragma once

#include <functional>
#include <future>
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

    /// Cancels the background build to free its core. A later `wait` builds the program itself.
    void postpone() { builder_.request_stop(); }

    /// Waits for the build. Throws Error if this machine cannot make or start one. Symbolising is
    /// slow, so ask for source lines only for a run that will be shown.
    Program wait(bool with_source_lines) const;

  private:
    std::function<Program()> build_;
    std::shared_future<Program> program_;
    std::jthread builder_;
};

/// Whether a sanitizer stopped the run for a fault of the program, not for its own overhead.
bool has_finding(const exec::Outcome& outcome);

/// Returns a sanitizer's error and its frames in the user's file; empty if that file is not named.
std::string summarise_finding(const exec::Outcome& outcome, const Program& program);

}  // namespace bycatch::toolchain
