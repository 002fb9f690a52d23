#pragma once

#include <cstdint>

#include "fishing/instance.hpp"

namespace bycatch {

/// The sum of the sizes caught. Each solver defines this, and nothing else.
///
/// The instance is within `kReadable`. Sizes may repeat: then the shark listed first wins.
/// With `--batch` it is called many times in one process.
std::int64_t solve(const Instance& instance);

}  // namespace bycatch
