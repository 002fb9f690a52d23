#include "checker/problem/capacity.hpp"

#include <algorithm>
#include <cmath>

namespace bycatch {
namespace {

bool reaches(const InputSize& size, const InputSize& bound) {
    return std::ranges::equal(size, bound, std::greater_equal());
}

/// Flags the measures in which a failed input clearly exceeds all finished ones. Logarithms make a
/// count and a magnitude comparable. No measure is flagged if the cost comes from a combination,
/// such as n * k or r - l.
std::vector<bool> suspects_of(const InputSize& failed, const InputSize& done) {
    constexpr double kLeastExcess = 0.03;
    constexpr double kShareOfForemost = 1.0 / 3;
    std::vector<bool> suspects(failed.size());
    const auto excess = [&](std::size_t i) { return std::log1p(failed[i]) - std::log1p(done[i]); };
    double least = kLeastExcess;
    for (std::size_t i = 0; i < done.size(); ++i)
        least = std::max(least, kShareOfForemost * excess(i));
    for (std::size_t i = 0; i < done.size(); ++i) suspects[i] = excess(i) >= least;
    return suspects;
}

/// A suspect measure is bounded at the geometric mean of the finished and the failed size, so later
/// inputs bisect the gap. Other measures may have contributed, so they get a lower threshold.
InputSize bound_of(const InputSize& failed, const InputSize& done,
                   const std::vector<bool>& suspects) {
    const double power = std::ranges::count(suspects, true) > 0 ? 0.5 : 0.7;
    InputSize bound(failed.size());
    for (std::size_t i = 0; i < failed.size(); ++i) {
        bound[i] = suspects[i] ? std::sqrt((1 + failed[i]) * (1 + done[i])) - 1
                               : std::pow(1 + failed[i], power) - 1;
    }
    return bound;
}

}  // namespace

void Capacity::note_done(const InputSize& size) {
    const std::lock_guard lock(mutex_);
    std::erase_if(failures_, [&](const InputSize& failed) { return reaches(size, failed); });
    raise_to(largest_done_, size);
}

void Capacity::note_failed(const InputSize& size) {
    const std::lock_guard lock(mutex_);
    failures_.push_back(size);
}

std::vector<InputSize> Capacity::bounds() const {
    const std::lock_guard lock(mutex_);
    if (largest_done_.empty()) return failures_;
    // Failures with the same suspect measures are assumed to share a cause, so their bounds are
    // merged by taking the minimum of each measure.
    std::vector<std::vector<bool>> causes;
    std::vector<InputSize> bounds;
    for (const InputSize& failed : failures_) {
        const std::vector<bool> suspects = suspects_of(failed, largest_done_);
        const InputSize bound = bound_of(failed, largest_done_, suspects);
        const std::size_t cause = std::ranges::find(causes, suspects) - causes.begin();
        if (cause == causes.size()) {
            causes.push_back(suspects);
            bounds.push_back(bound);
        }
        for (std::size_t i = 0; i < bound.size(); ++i)
            bounds[cause][i] = std::min(bounds[cause][i], bound[i]);
    }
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

}  // namespace bycatch
