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
/// All that is generated or shrunk to.
inline constexpr Bounds kStatement{.side = 100, .speed = 1'000, .size = 10'000};
/// All that is read and answered, with a warning beyond the statement.
inline constexpr Bounds kReadable{.side = 1'000, .speed = 10'000, .size = 1'000'000};
inline constexpr std::size_t kMaxInputBytes = std::size_t{64} << 20U;

/// One way in which an instance breaks the statement.
struct Breach {
    int record;  ///< 0 for the header, k for the k-th shark.
    std::string cause;
};

/// The first breach of each kind in an instance that the reader accepted.
std::vector<Breach> breaches(const Instance& instance);

/// Whether any instance, however it was made, is within the statement.
bool is_valid(const Instance& instance);

}  // namespace bycatch
