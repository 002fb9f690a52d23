#pragma once

#include <cstddef>

namespace bycatch {

/// The index of a worker thread. Each lane has its own warm hosts, and lane 0 is the main thread.
enum class Lane : std::size_t { main = 0 };

}  // namespace bycatch
