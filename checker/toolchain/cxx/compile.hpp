#pragma once

#include "checker/toolchain/cxx/headers.hpp"

namespace bycatch::toolchain {

struct Compiler {
    Path tool;
    bool is_cpp = true;
    HeaderSearch search;  ///< `search.flags` holds all the compiler's flags.
    bool quiet = false;   ///< Passes -w, which also drops errors that only a standard asks for.
    /// Flags that leave the parsing of headers as it is, so that a precompiled one still serves.
    Command code_flags;
};

/// Compiles a copy of the unit, staged in `folder`, to `object`. A precompiled header is used only
/// where it cannot change the result. Throws BuildError.
Dependencies compile(const Compiler& compiler, const Unit& unit, const Path& folder,
                     const Path& object, const Program& program);

/// The first warning of an uninitialised variable that `compile` met in this folder, or "".
std::string uninitialised_in(const Path& folder, const Program& program);

}  // namespace bycatch::toolchain
