#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/system/files.hpp"
#include "checker/toolchain/dependencies.hpp"

namespace bycatch::toolchain {

struct CacheEntry {
    Path folder;
    std::shared_ptr<const FolderLock> lease;  ///< While it is held, no run evicts the entry.
    Dependencies dependencies;
};

/// The files that `build` makes from these ingredients, built now unless some run already has.
/// Concurrent runs wait for one build, and what a killed one left is never taken for a result.
/// They are built again if one of them is damaged, or if a dependency that `build` returned has
/// changed. Dependencies below `base` are relative to it, so that a copy of a source in another
/// folder may share the build. The least recently used entries go when the cache is full.
CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<Dependencies(const Path& folder)>& build,
                  const Path& base = "/");

/// Whether an earlier run asked about these ingredients too. With `from_now_on`, one counts as
/// having done so.
bool was_wanted_before(std::vector<std::string> ingredients, bool from_now_on);

/// In bytes, from $BYCATCH_CACHE_MB.
std::uintmax_t cache_capacity();

/// 32 hexadecimal digits that stand for the parts.
std::string fingerprint(const std::vector<std::string>& parts);

}  // namespace bycatch::toolchain
