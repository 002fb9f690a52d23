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
    std::shared_ptr<const FolderLock> lease;  ///< No run evicts the entry while this is held.
    Dependencies dependencies;
};

/// Returns the entry for these ingredients, and calls `build` to make it unless some run has.
/// Concurrent runs wait for one build, and the remains of a killed build are never used. An entry
/// is rebuilt if a file is damaged, or if a dependency that `build` returned has changed.
/// Dependencies below `base` are stored relative to it, so that a copy of a source in another
/// folder can share the build. A full cache evicts the least recently used entries.
CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<Dependencies(const Path& folder)>& build,
                  const Path& base = "/");

/// Like `cached`, but it builds nothing, and waits for no build.
std::optional<CacheEntry> if_cached(const std::vector<std::string>& ingredients, const Path& base);

/// The folder of the entries. Other names in it are left alone.
const Path& cache_root();

/// Returns the capacity in bytes, which $BYCATCH_CACHE_MB may set.
std::uintmax_t cache_capacity();

/// Hashes the parts to 32 hexadecimal digits.
std::string fingerprint(const std::vector<std::string>& parts);

}  // namespace bycatch::toolchain
