#include "checker/problem/reach.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch {

Reach::Bulk Reach::Bulk::of(std::string_view input) {
    Bulk bulk;
    for (std::string_view token; !(token = text::take_token(input)).empty(); ++bulk.tokens)
        bulk.longest_token = std::max(bulk.longest_token, token.size());
    return bulk;
}

bool Reach::excludes(const Bulk& bulk) const {
    // Each failure costs its whole patience, so after a few the number of values alone decides.
    constexpr std::size_t kFailuresBeforeCounting = 4;
    const std::lock_guard lock(mutex_);
    const auto not_longer = [&](const Bulk& failed) { return failed.tokens < bulk.tokens; };
    const auto not_bulkier = [&](const Bulk& failed) {
        return failed.tokens <= bulk.tokens && failed.longest_token <= bulk.longest_token;
    };
    return std::any_of(failures_.begin(), failures_.end(), not_bulkier) ||
           std::count_if(failures_.begin(), failures_.end(), not_longer) >=
               std::ptrdiff_t{kFailuresBeforeCounting};
}

std::optional<double> Reach::patience(const Bulk& bulk) const {
    constexpr double kLeastSeconds = 0.5;
    constexpr double kSecondsAToken = 1e-5;  // Generous for an accepted solution in any language.
    constexpr double kMostForTokens = 3;
    const std::lock_guard lock(mutex_);
    if (!fastest_) return std::nullopt;
    return kLeastSeconds + 2 * *fastest_ +
           std::min(kMostForTokens, kSecondsAToken * static_cast<double>(bulk.tokens));
}

void Reach::note_answered(double seconds) {
    const std::lock_guard lock(mutex_);
    fastest_ = std::min(seconds, fastest_.value_or(seconds));
}

void Reach::note_failed(const Bulk& bulk, const std::string& what_happened) {
    const std::lock_guard lock(mutex_);
    const auto longer = [&](const Bulk& failed) { return failed.tokens > bulk.tokens; };
    if (std::all_of(failures_.begin(), failures_.end(), longer))
        shortfall_ = what_happened + " on an input of " + text::counted(bulk.tokens, "value");
    failures_.push_back(bulk);
}

std::string Reach::shortfall() const {
    const std::lock_guard lock(mutex_);
    return shortfall_;
}

}  // namespace bycatch
