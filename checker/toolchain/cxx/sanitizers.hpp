#pragma once

#include <string>

#include "checker/exec/outcome.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch::toolchain {

/// Builds a C or C++ source with ASan, UBSan and the standard library's assertions. The build
/// runs when it is waited for, or in the background after `start`.
class SanitizedBuild : public BackgroundBuild {
  public:
    SanitizedBuild(const std::string& file, const BuildOptions& options);

    /// Waits for the build. Throws Error if this machine cannot make or start one. Symbolising is
    /// slow, so ask for source lines only for a run that will be shown.
    Program program(bool with_source_lines) const;
};

/// Whether a sanitizer stopped the run for a fault of the program, not for its own overhead.
bool has_finding(const exec::Outcome& outcome);

/// Returns a sanitizer's error and its frames in the user's file; empty if that file is not named.
std::string summarise_finding(const exec::Outcome& outcome, const Program& program);

}  // namespace bycatch::toolchain
