#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "checker/fishing/explaining/explain.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

std::size_t index_of_largest(const Instance& instance, int Shark::*field) {
    const auto& sharks = instance.sharks;
    return std::ranges::max_element(sharks, [&](auto& a, auto& b) { return a.*field < b.*field; }) -
           sharks.begin();
}

/// Sets one field of one shark to each value in turn, and returns the variants that are valid.
std::vector<Instance> with_each(const Instance& instance, std::size_t index, int Shark::*field,
                                const std::vector<int>& values) {
    std::vector<Instance> variants;
    for (const int value : values) {
        Instance variant = instance;
        variant.sharks[index].*field = value;
        if (is_valid(variant)) variants.push_back(std::move(variant));
    }
    return variants;
}

std::string try_line_order(Interview& interview) {
    Instance reversed = interview.counterexample().instance;
    std::ranges::reverse(reversed.sharks);
    if (reversed.count() < 2 || !interview.passes_all({reversed})) return "";
    return reversed.count() == 2 ? "passes if the two lines are swapped"
                                 : "passes if the order of the lines is reversed";
}

std::string of_shark(const Instance& instance, std::size_t index) {
    return instance.count() > 1 ? " for " + name_of(instance.sharks[index]) : "";
}

std::string try_lower_speeds(Interview& interview) {
    const Instance& instance = interview.counterexample().instance;
    const std::size_t fastest = index_of_largest(instance, &Shark::speed);
    const int speed = instance.sharks[fastest].speed;
    std::vector<int> lower(speed);
    std::iota(lower.rbegin(), lower.rend(), 0);
    if (speed < 3 || !interview.passes_all(with_each(instance, fastest, &Shark::speed, lower)))
        return "";
    return fmt::format("passes with any speed below {}{}", speed, of_shark(instance, fastest));
}

std::string try_lower_sizes(Interview& interview) {
    constexpr int kSamples = 32;
    const Instance& instance = interview.counterexample().instance;
    const std::size_t largest = index_of_largest(instance, &Shark::size);
    const int size = instance.sharks[largest].size;
    if (size <= instance.count() + kSamples) return "";
    std::vector<int> lower(kSamples);
    for (int i = 0; i < kSamples; ++i) lower[i] = size - 1 - (size - 1) * i / kSamples;
    const std::vector<Instance> variants = with_each(instance, largest, &Shark::size, lower);
    if (!interview.passes_all(variants)) return "";
    return fmt::format("passes with a size below {}{} ({} tried)", size,
                       of_shark(instance, largest), variants.size());
}

std::string try_one_shark_fewer(Interview& interview) {
    constexpr int kSamples = 8;
    const Instance& instance = interview.counterexample().instance;
    std::vector<Instance> variants(kSamples, instance);
    for (int i = 0; i < kSamples; ++i) {
        variants[i].sharks.erase(variants[i].sharks.begin() +
                                 (instance.count() - 1) * i / (kSamples - 1));
    }
    if (!interview.passes_all(variants)) return "";
    return fmt::format("passes with {} sharks, one fewer ({} ways tried)", instance.count() - 1,
                       kSamples);
}

}  // namespace

std::vector<std::string> find_dependencies(Interview& interview, const Rules* model) {
    const Instance& counterexample = interview.counterexample().instance;
    if (counterexample.sharks.empty()) return {};
    std::vector<std::string> found;
    if (counterexample.count() > kMostProbedSharks) {
        found = {try_one_shark_fewer(interview)};
    } else {
        found = {try_lower_speeds(interview), try_lower_sizes(interview)};
        // If the bug needs one large value, remedies hide it only by accident, so they are skipped.
        constexpr int kLarge = 50;
        const auto is_large = [](const Shark& shark) {
            return std::max(shark.speed, shark.size) > kLarge;
        };
        const bool has_limit =
            !(found[0] + found[1]).empty() && std::ranges::any_of(counterexample.sharks, is_large);
        for (std::string& remedy :
             has_limit ? std::vector<std::string>() : try_general_claims(interview, model))
            found.push_back(std::move(remedy));
    }
    found.insert(found.begin(), try_line_order(interview));
    std::erase(found, "");
    return found;
}

}  // namespace bycatch::fishing
