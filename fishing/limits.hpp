#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fishing/instance.hpp"

namespace bycatch {

struct Bounds {
    int side;
    int speed;
    int size;
};

inline constexpr int kMinSide = 2;
/// The statement's limits. Generated and shrunk inputs stay within them.
inline constexpr Bounds kStatement{.side = 100, .speed = 1'000, .size = 10'000};
/// The limits of the reader and the solvers. An input beyond `kStatement` gets a warning.
inline constexpr Bounds kReadable{.side = 1'000, .speed = 10'000, .size = 1'000'000};
inline constexpr std::size_t kMaxInputBytes = std::size_t{64} << 20U;

/// One way in which an instance breaks the statement.
struct Breach {
    int record;  ///< 0 for the header, k for the k-th shark.
    std::string cause;
};

/// The first breach of each kind in an instance that the reader accepted.
std::vector<Breach> breaches(const Instance& instance);

/// Whether the instance meets the statement. Unlike `breaches`, this assumes no earlier checks.
bool is_valid(const Instance& instance);

}  // namespace bycatch
