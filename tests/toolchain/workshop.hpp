#pragma once

#include <cstdlib>
#include <fstream>
#include <memory>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "checker/exec/process_runner.hpp"
#include "checker/exec/scratch.hpp"
#include "checker/toolchain/build.hpp"
#include "checker/toolchain/cxx/precompiling.hpp"
#include "checker/toolchain/languages/languages.hpp"

/// Skips the test if the file's compiler is missing, except where all are meant to be there.
#define REQUIRE_TOOLCHAIN_OF(file)                                                  \
    do {                                                                            \
        if (find_executable(language_by_extension(file)->tools[0])) break;          \
        if (std::getenv("BYCATCH_REQUIRE_TOOLCHAINS") != nullptr) FAIL() << (file); \
        GTEST_SKIP() << "nothing builds " << (file);                                \
    } while (false)

namespace bycatch::toolchain {

/// Builds and runs real programs from a folder of its own.
class Workshop : public testing::Test {
  protected:
    Workshop() { setenv("BYCATCH_CACHE", BYCATCH_BUILD_DIR "/end-to-end-cache", 1); }

    std::string path(const std::string& name) const { return folder_.path() / name; }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& content) const {
        make_folder(Path(path(name)).parent_path());
        write_file(path(name), content);
        return path(name);
    }

    static std::unique_ptr<exec::Runner> runner_of(const std::string& file,
                                                   const BuildOptions& options = {}) {
        constexpr exec::Limits kAmple{.seconds = 60};
        return std::make_unique<exec::ProcessRunner>(build(file, options), kAmple, 1);
    }

    /// What it prints in a fresh process, followed by its stderr if it fails.
    static std::string output_of(const std::string& file, const BuildOptions& options = {}) {
        const exec::Outcome outcome = runner_of(file, options)->run_fresh(Lane::main, {"5\n"});
        return outcome.succeeded() ? outcome.out : outcome.out + outcome.err;
    }

    /// Builds the file as three runs would, of which the last has its header precompiled.
    static std::string output_after_precompiling(const std::string& file,
                                                 const BuildOptions& options) {
        for (int run = 0; run < 2; ++run) {
            std::ofstream(file, std::ios::app) << " // an edit";
            build(file, options);
            for (const auto& precompile : take_precompilations()) precompile();
        }
        std::ofstream(file, std::ios::app) << " // an edit";
        return output_of(file, options);
    }

    /// Empty if it builds.
    static std::string build_error_of(const std::string& file, const BuildOptions& options = {}) {
        try {
            build(file, options);
        } catch (const BuildError& error) {
            return error.what();
        }
        return "";
    }

  private:
    exec::Scratch folder_;
};

/// Names each instance of a parameterised test by the `name` of its parameter.
struct ByName {
    template <typename Parameter>
    std::string operator()(const testing::TestParamInfo<Parameter>& info) const {
        return info.param.name;
    }
};

}  // namespace bycatch::toolchain
