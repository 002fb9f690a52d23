#pragma once

// What the recipes for Java and Kotlin have in common.

#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// Throws BuildError, or Error if Java cannot use the cache.
void compile_java(const Command& javac_and_flags, const Command& sources, const Path& classes,
                  const Program& program);

struct JvmCode {
    Path classes;  ///< A folder or a jar.
    std::string main_class;
    std::string libraries;  ///< Further entries of the class path, each after a colon.
};

/// Gives the program its commands. `javac` builds the warm host, and tells which JVM to use.
void run_on_jvm(const Workpiece& work, const Path& javac, const JvmCode& code, Program& program);

}  // namespace bycatch::toolchain
