#pragma once

// What the recipes for C, C++ and Rust have in common.

#include <vector>

#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// Returns the object file that gives a binary its warm starts.
Path fork_server();

/// Runs the command with each set of flags in `ways` until one links, since a machine may lack what
/// the earlier sets need. Throws the BuildError of the last attempt.
void link_in_some_way(const Command& command, const std::vector<Command>& ways,
                      const Program& program);

/// Points `program` at the binary, and stops warning of local files whose names were compiled out.
void adopt_binary(const CacheEntry& entry, const Workpiece& work, Program& program);

}  // namespace bycatch::toolchain
