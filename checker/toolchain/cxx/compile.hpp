#pragma once

#include "checker/toolchain/cxx/headers.hpp"

namespace bycatch::toolchain {

/// A C or C++ compiler, with all that it is told.
struct Compiler {
    Path tool;
    bool is_cpp = true;
    HeaderSearch search;  ///< Its `flags` are all of the flags.
    bool quiet = false;   ///< No warnings, nor the errors that only a standard asks for.
    /// Whether to precompile headers that no earlier run has seen. That takes three times as long
    /// as compiling them, so it is otherwise left until they come a second time.
    bool precompiles_at_once = false;
};

/// Makes `object` from a copy of the unit in `folder`, through a precompiled header where that
/// changes nothing but the time. Throws BuildError.
Dependencies compile(const Compiler& compiler, const Unit& unit, const Path& folder,
                     const Path& object, const Program& program);

}  // namespace bycatch::toolchain
