#include "checker/problem/input_size.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace bycatch {

InputSize size_of_text(std::string_view input) {
    constexpr std::size_t kLeadingNumbers = 4;
    double values = 0;
    double longest_word = 0;
    double largest_number = 0;
    InputSize leading;
    for (std::string_view token; !(token = text::take_token(input)).empty(); ++values) {
        const std::optional<std::int64_t> number = text::parse(token);
        if (!number) {
            longest_word = std::max(longest_word, static_cast<double>(token.size()));
            continue;
        }
        const double magnitude = std::abs(static_cast<double>(*number));
        largest_number = std::max(largest_number, magnitude);
        if (leading.size() < kLeadingNumbers) leading.push_back(magnitude);
    }
    leading.resize(kLeadingNumbers);
    leading.insert(leading.begin(), {values, longest_word, largest_number});
    return leading;
}

std::string Measures::where_less(const InputSize& size, const InputSize& larger) const {
    constexpr std::size_t kMostShown = 2;
    constexpr double kClearlyLarger = 1.05;
    constexpr double kLargestShown = 9e18;
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < std::min({size.size(), larger.size(), names.size()}); ++i) {
        const std::string& name = names[i];
        if (name.empty() || larger[i] <= kClearlyLarger * size[i] || shown.size() == kMostShown)
            continue;
        // The total of values says nothing new once a name has been shown.
        if (!shown.empty() && i + 1 == names.size()) break;
        shown.push_back(text::replace_all(
            name, "{}", text::with_commas(std::llround(std::min(size[i], kLargestShown)))));
    }
    return text::join(shown, " and ");
}

bool is_trivial(const InputSize& size) {
    constexpr double kLargest = 8;
    return std::ranges::all_of(size, [](double measure) { return measure <= kLargest; });
}

void raise_to(InputSize& largest, const InputSize& size) {
    largest.resize(std::max(largest.size(), size.size()));
    for (std::size_t i = 0; i < size.size(); ++i) largest[i] = std::max(largest[i], size[i]);
}

}  // namespace bycatch
