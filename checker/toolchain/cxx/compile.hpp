#pragma once

#include "checker/toolchain/cxx/headers.hpp"

namespace bycatch::toolchain {

struct Compiler {
    Path tool;
    bool is_cpp = true;
    HeaderSearch search;  ///< `search.flags` holds all the compiler's flags.
    bool quiet = false;   ///< Passes -w, which also drops errors that only a standard asks for.
    /// Whether to precompile headers that no earlier run has seen. Precompiling takes three times
    /// as long as compiling, so by default it waits until a second run wants the same headers.
    bool precompiles_at_once = false;
    /// Flags that leave the parsing of headers as it is, so that a precompiled one still serves.
    Command code_flags;
};

/// Compiles a copy of the unit, staged in `folder`, to `object`. A precompiled header is used only
/// where it cannot change the result. Throws BuildError.
Dependencies compile(const Compiler& compiler, const Unit& unit, const Path& folder,
                     const Path& object, const Program& program);

}  // namespace bycatch::toolchain
