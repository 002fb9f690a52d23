#include "checker/search/find/cliff.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace bycatch {
namespace {

/// Whether two numbers, or the lengths of two words, differ by at most 1 or 1%.
bool are_close(std::string_view one, std::string_view other) {
    constexpr double kShare = 0.01;
    if (one == other) return true;
    const auto magnitude = [](std::string_view token) {
        const std::optional<std::int64_t> number = text::parse(token);
        return number ? static_cast<double>(*number) : static_cast<double>(token.size());
    };
    const double size = magnitude(one);
    return std::abs(size - magnitude(other)) <= std::max(1.0, kShare * std::abs(size));
}

}  // namespace

bool is_neighbour(std::string_view input, std::string_view other) {
    // An item may be a line of a few values, or a row of a table.
    constexpr std::size_t kValuesInALine = 5;
    constexpr std::size_t kRowsInATable = 10;
    const std::vector<std::string_view> all = text::tokens(input);
    const std::vector<std::string_view> rest = text::tokens(other);
    if (rest.empty() || rest.size() > all.size() || !are_close(all.front(), rest.front()) ||
        all.size() - rest.size() > std::max(kValuesInALine, all.size() / kRowsInATable))
        return false;
    std::size_t matched = 0;
    for (const std::string_view token : all) {
        if (matched < rest.size() && are_close(token, rest[matched])) ++matched;
    }
    return matched == rest.size();
}

void CliffWatch::note_step(const Case& overrun) {
    const std::lock_guard lock(mutex_);
    current_ = overrun;
    for (const Pass& pass : recent_passes_) compare_with(pass);
}

void CliffWatch::note_pass(const std::string& input, double seconds) {
    constexpr std::size_t kMostKept = 32;
    const std::lock_guard lock(mutex_);
    compare_with(recent_passes_.emplace_back(Pass{input, seconds}));
    if (recent_passes_.size() > kMostKept) recent_passes_.pop_front();
}

void CliffWatch::compare_with(const Pass& pass) {
    const bool is_known = cliff_ && cliff_->overrun.input == current_.input &&
                          cliff_->neighbour_seconds <= pass.seconds;
    if (!is_known && is_neighbour(current_.input, pass.input))
        cliff_ = Cliff{current_, pass.seconds};
}

}  // namespace bycatch
