#pragma once

#include <cmath>

#include "base/numerals.hpp"
#include "checker/runtime/recorders/native/tape.hpp"

namespace bycatch::recorder {

/// A real number is two choices: its number of decimals, and its value in units of the last place.
struct RealRange {
    /// More units than this would not be exact in a double.
    static constexpr double kMostUnits = 1e15;
    static constexpr int kMostDecimals = 9;

    double low;
    double high;
    int least_decimals;
    int most_decimals;

    std::string choose(Site site, int natural_decimals, double natural) const {
        const int most = std::clamp(kMostDecimals, least_decimals, most_decimals);
        const auto decimals = tape().choose(part_of(site, 1), least_decimals, most,
                                            std::clamp(natural_decimals, least_decimals, most));
        // Any further decimals are zeros.
        const auto drawn = std::min<std::int64_t>(decimals, kMostDecimals);
        const double scale = std::pow(10.0, drawn);
        const auto units_of = [&](double value) {
            return std::llround(std::clamp(value * scale, -kMostUnits, kMostUnits));
        };
        std::int64_t first = units_of(low);
        std::int64_t last = units_of(high);
        if (static_cast<double>(first) / scale < low) ++first;
        if (static_cast<double>(last) / scale > high) --last;
        last = std::max(first, last);
        const std::int64_t units = tape().choose(
            site, first, last, std::clamp<std::int64_t>(units_of(natural), first, last));
        return text::with_point(units, drawn) + std::string(decimals - drawn, '0');
    }
};

}  // namespace bycatch::recorder
