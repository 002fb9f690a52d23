#pragma once

// Precompiling a header takes three times as long as a build, so no run waits for it. A build only
// notes the header that it lacked, and the work is done once the report is out.

#include <functional>
#include <string>
#include <vector>

namespace bycatch::toolchain {

/// Notes that `precompile` would make the cache entry of these ingredients. Thread-safe.
void note_missing_header(std::vector<std::string> ingredients, std::function<void()> precompile);

/// Returns the work for the noted headers that another build has lacked too. Each takes 100 MB, so
/// one that is used once is not worth it.
std::vector<std::function<void()>> take_precompilations();

/// Does that work in a process of its own, at low priority, which may outlive this one. No other
/// thread may be running.
void precompile_in_background();

}  // namespace bycatch::toolchain
