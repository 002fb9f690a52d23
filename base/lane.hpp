#pragma once

#include <cstddef>

namespace bycatch {

/// One of the parallel workers. Each has its own hosts; lane 0 is the main thread's.
enum class Lane : std::size_t { main = 0 };

}  // namespace bycatch
