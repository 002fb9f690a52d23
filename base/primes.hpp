#pragma once

#include <array>
#include <cstdint>

namespace bycatch {

/// The Miller-Rabin test, which is deterministic below 2^64 with these witnesses.
inline bool is_prime(std::uint64_t number) {
    __extension__ using Unsigned = unsigned __int128;
    constexpr std::array<std::uint64_t, 12> kWitnesses{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2) return false;
    for (const std::uint64_t witness : kWitnesses) {
        if (number % witness == 0) return number == witness;
    }
    std::uint64_t odd = number - 1;
    while (odd % 2 == 0) odd /= 2;
    for (const std::uint64_t witness : kWitnesses) {
        Unsigned power = 1;
        Unsigned square = witness;
        for (std::uint64_t bits = odd; bits != 0; bits /= 2, square = square * square % number) {
            if (bits % 2 == 1) power = power * square % number;
        }
        if (power == 1) continue;
        for (Unsigned exponent = odd; power != number - 1; power = power * power % number) {
            if ((exponent *= 2) >= number - 1) return false;
        }
    }
    return true;
}

}  // namespace bycatch
