#pragma once

// What the recipes for C, C++ and Rust have in common.

#include <vector>

#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// The object file that gives a binary its warm starts.
Path fork_server();

/// Runs the command with each of these sets of flags until one links, since a machine may lack
/// what the earlier ones need. Throws the BuildError of the last that was tried.
void link_in_some_way(const Command& command, const std::vector<Command>& ways,
                      const Program& program);

/// Takes the built binary, and stops warning of local files whose names are not in it.
void adopt_binary(const CacheEntry& entry, const Workpiece& work, Program& program);

}  // namespace bycatch::toolchain
