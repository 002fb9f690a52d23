#include "checker/problem/capacity.hpp"

#include <algorithm>
#include <cmath>

namespace bycatch {
namespace {

bool reaches(const InputSize& size, const InputSize& bound) {
    return std::ranges::equal(size, bound, std::greater_equal());
}

}  // namespace

void Capacity::note_done(const InputSize& size) {
    const std::lock_guard lock(mutex_);
    std::erase_if(failures_,
                  [&](const InputSize& failed) { return reaches(size, bound_from(failed)); });
    raise_to(largest_done_, size);
}

void Capacity::note_failed(const InputSize& size) {
    const std::lock_guard lock(mutex_);
    failures_.push_back(size);
}

std::vector<InputSize> Capacity::bounds() const {
    const std::lock_guard lock(mutex_);
    std::vector<InputSize> bounds;
    bounds.reserve(failures_.size());
    for (const InputSize& failed : failures_) bounds.push_back(bound_from(failed));
    return bounds;
}

bool Capacity::rules_out(const InputSize& size) const {
    return std::ranges::any_of(bounds(),
                               [&](const InputSize& bound) { return reaches(size, bound); });
}

bool Capacity::is_unprecedented(const InputSize& size) const {
    const std::lock_guard lock(mutex_);
    return !reaches(largest_done_, size);
}

bool Capacity::has_done_any() const {
    const std::lock_guard lock(mutex_);
    return !largest_done_.empty();
}

/// All sums here are on logarithms, so that a count and a magnitude can be compared.
InputSize Capacity::bound_from(const InputSize& failed) const {
    // A measure is blamed if it stands out by this share of what the foremost does.
    constexpr double kShareOfForemost = 1.0 / 3;
    // Where none stands out, the combination is to blame, and it is taken to begin a little lower.
    constexpr double kShareOfCombination = 0.8;
    if (largest_done_.empty()) return failed;

    const auto excess = [&](std::size_t i) {
        return std::log1p(failed[i]) - std::log1p(largest_done_[i]);
    };
    double foremost = 0;
    for (std::size_t i = 0; i < failed.size(); ++i) foremost = std::max(foremost, excess(i));

    InputSize bound(failed.size());
    for (std::size_t i = 0; i < failed.size(); ++i) {
        if (foremost == 0) {
            bound[i] = std::expm1(kShareOfCombination * std::log1p(failed[i]));
        } else if (excess(i) >= kShareOfForemost * foremost) {
            // Half way, so that the inputs that are still tried bisect what is unknown.
            bound[i] = std::expm1(std::log1p(failed[i]) - excess(i) / 2);
        }
    }
    return bound;
}

}  // namespace bycatch
