#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace bycatch::toolchain {

struct CacheEntry {
    Path folder;
    std::shared_ptr<const FolderLock> lease;  ///< While it is held, no run evicts the entry.
};

/// The files that `build` makes from these ingredients, built now unless some run already has.
/// Concurrent runs wait for one build, and what a killed one left is never taken for a result.
/// They are built again if `is_current` says no. The least recently used entries go when the
/// cache outgrows its capacity.
CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<void(const Path& folder)>& build,
                  const std::function<bool(const Path& folder)>& is_current = nullptr);

/// Whether an earlier run asked about these ingredients too. With `from_now_on`, one counts as
/// having done so.
bool was_wanted_before(std::vector<std::string> ingredients, bool from_now_on);

/// In bytes, from $BYCATCH_CACHE_MB.
std::uintmax_t cache_capacity();

/// 32 hexadecimal digits that stand for the parts.
std::string fingerprint(const std::vector<std::string>& parts);

}  // namespace bycatch::toolchain
