#include "checker/fishing/situations.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

template <class Subject>
struct Situation {
    const char* name;
    bool (*arises)(const Subject&);
};

/// Whether some cell saw a meeting of `fewest` to `most` sharks.
bool has_meeting(const Sea& sea, int fewest, int most) {
    const std::vector<Meal>& meals = sea.events.meals;
    return std::ranges::any_of(meals, [&](const Meal& meal) {
        const auto sharks = 1 + std::ranges::count_if(meals, [&](const Meal& other) {
                                return other.eater == meal.eater;
                            });
        return sharks >= fewest && sharks <= most;
    });
}

constexpr std::array<Situation<Sea>, 5> kEvents{{
    {"a bounce", [](const Sea& sea) { return !sea.events.bounced.empty(); }},
    {"an empty column", [](const Sea& sea) { return sea.events.caught.empty(); }},
    {"two sharks meeting", [](const Sea& sea) { return has_meeting(sea, 2, 2); }},
    {"three", [](const Sea& sea) { return has_meeting(sea, 3, 3); }},
    {"four or more", [](const Sea& sea) { return has_meeting(sea, 4, kStatement.size); }},
}};

template <int Shark::*Field, int Value>
bool has_shark_with(const Instance& input) {
    return std::ranges::any_of(input.sharks,
                               [](const Shark& shark) { return shark.*Field == Value; });
}

constexpr std::array<Situation<Instance>, 11> kLimits{{
    {"R=2", [](const Instance& input) { return input.grid.rows == kMinSide; }},
    {"R=100", [](const Instance& input) { return input.grid.rows == kStatement.side; }},
    {"C=2", [](const Instance& input) { return input.grid.cols == kMinSide; }},
    {"C=100", [](const Instance& input) { return input.grid.cols == kStatement.side; }},
    {"M=0", [](const Instance& input) { return input.sharks.empty(); }},
    {"M=RxC", [](const Instance& input) { return input.count() == input.grid.cells(); }},
    {"M=10000",
     [](const Instance& input) { return input.count() == kStatement.side * kStatement.side; }},
    {"s=0", has_shark_with<&Shark::speed, 0>},
    {"s=1000", has_shark_with<&Shark::speed, kStatement.speed>},
    {"z=1", has_shark_with<&Shark::size, 1>},
    {"z=10000", has_shark_with<&Shark::size, kStatement.size>},
}};

template <class Table, class Subject>
Situations bits_of(const Table& table, const Subject& subject) {
    Situations bits = 0;
    for (std::size_t bit = 0; bit < table.size(); ++bit)
        bits |= table[bit].arises(subject) ? 1U << bit : 0;
    return bits;
}

}  // namespace

Situations situations_in(const Sea& sea) { return bits_of(kEvents, sea); }

Situations situations_in(const Instance& instance) {
    return bits_of(kLimits, instance) << kEvents.size();
}

std::vector<std::string> describe_situations(const Coverage& coverage) {
    std::vector<std::string> events;
    for (std::size_t bit = 0; bit < kEvents.size(); ++bit) {
        events.push_back(std::string(kEvents.at(bit).name) + ": " +
                         text::with_commas(coverage.generated.at(bit)));
    }
    std::vector<std::string> reached;
    std::vector<std::string> missed;
    for (std::size_t bit = 0; bit < kLimits.size(); ++bit) {
        ((coverage.reached >> (kEvents.size() + bit) & 1U) != 0 ? reached : missed)
            .emplace_back(kLimits.at(bit).name);
    }
    std::string limits =
        "Limits reached: " + (reached.empty() ? "none" : text::join(reached, ", ")) + ".";
    if (!missed.empty()) limits += " Not reached: " + text::join(missed, ", ") + ".";
    return {"Cases with " + text::join(events, "; ") + ".", limits};
}

}  // namespace bycatch::fishing
