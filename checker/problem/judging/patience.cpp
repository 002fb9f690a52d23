#include "checker/problem/judging/patience.hpp"

#include <algorithm>

namespace bycatch {

bool Patience::is_worth_asking(const InputSize& size) {
    constexpr std::int64_t kBackOff = 16;
    if (!possible_.rules_out(size)) return true;
    const std::lock_guard lock(mutex_);
    if (!fastest_ || ++refusals_ < next_retry_) return false;
    next_retry_ *= kBackOff;
    return true;
}

std::optional<double> Patience::seconds_for(std::string_view input) const {
    constexpr double kLeastSeconds = 0.5;
    constexpr double kSecondsAByte = 2e-6;  // Generous for an accepted solution in any language.
    constexpr double kMostForBytes = 3;
    const std::lock_guard lock(mutex_);
    if (!fastest_) return std::nullopt;
    return kLeastSeconds + 2 * *fastest_ +
           std::min(kMostForBytes, kSecondsAByte * static_cast<double>(input.size()));
}

void Patience::note_answered(const InputSize& size, double seconds, bool paid_for_a_start) {
    constexpr double kQuickSeconds = 0.05;
    const bool was_ruled_out = possible_.rules_out(size);
    possible_.note_done(size);
    const std::lock_guard lock(mutex_);
    if (was_ruled_out && !possible_.rules_out(size)) next_retry_ = refusals_ + kFirstRetry;
    fastest_ = std::min(seconds, fastest_.value_or(seconds));
    if (seconds <= kQuickSeconds + 2 * *fastest_) {
        quick_.note_done(size);
    } else if (!paid_for_a_start && !quick_.rules_out(size)) {
        quick_.note_failed(size);
    }
}

void Patience::note_failed(const InputSize& size) {
    for (Capacity* capacity : {&possible_, &quick_}) {
        if (!capacity->rules_out(size)) capacity->note_failed(size);
    }
}

}  // namespace bycatch
