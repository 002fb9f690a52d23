#pragma once

#include <cstdlib>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "checker/exec/process_runner.hpp"
#include "checker/problem/recording/instruments.hpp"

namespace bycatch::recording {

using Builder = exec::Program (&)(const std::string&, const toolchain::BuildOptions&);

/// A file of tests/programs/generators, ready to run on one lane.
inline exec::ProcessRunner built(Builder build, const std::string& name,
                                 const exec::Command& arguments,
                                 toolchain::BuildOptions options = {}) {
    setenv("BYCATCH_CACHE", BYCATCH_BUILD_DIR "/end-to-end-cache", /*replace=*/1);
    options.is_tool = true;
    exec::Program program = build(BYCATCH_SOURCE_DIR "/tests/programs/generators/" + name, options);
    program.add_arguments(arguments);
    return {std::move(program), {.seconds = 10, .megabytes = 2048}, 1};
}

}  // namespace bycatch::recording
