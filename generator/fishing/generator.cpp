#include "generator/fishing/generator.hpp"

#include <algorithm>
#include <string>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

/// Applies the user's range. Half the time only its overlap with the profile's range is used.
void impose(Range& planned, const std::optional<Range>& asked, Random& random) {
    if (!asked) return;
    const Range both = planned.within(*asked);
    planned = both.empty() || random.one_in(2) ? *asked : both;
}

int ceiling_of(int dividend, int divisor) { return (dividend + divisor - 1) / divisor; }

}  // namespace

Range parse_range(std::string_view name, std::string_view value, Range allowed) {
    const std::string option = "--" + std::string(name) + " " + text::excerpt(value, 40);
    const std::size_t dots = value.find("..");
    const auto low = text::parse<int>(value.substr(0, dots));
    const auto high =
        dots == std::string_view::npos ? low : text::parse<int>(value.substr(dots + 2));
    if (!low || !high) throw Error(option + ": expected a number or a range such as 2..10");
    if (*low > *high) throw Error(option + ": the range is empty");
    if (!allowed.holds(*low) || !allowed.holds(*high)) {
        throw Error(option + ": it must lie within " + std::to_string(allowed.low) + ".." +
                    std::to_string(allowed.high));
    }
    return {*low, *high};
}

bool Ranges::set(std::string_view name, std::string_view value) {
    if (name == "rows" || name == "cols") {
        (name == "rows" ? rows : cols) = parse_range(name, value, kAnySide);
    } else if (name == "sharks") {
        sharks = parse_range(name, value, kAnyCount);
    } else if (name == "speed") {
        speed = parse_range(name, value, kAnySpeed);
    } else {
        return false;
    }
    return true;
}

Generator::Generator(std::int64_t seed, const Profile& profile, const Ranges& ranges)
    : seed_(seed), profile_(&profile), ranges_(ranges) {
    const Grid largest{ranges.rows.value_or(kAnySide).high, ranges.cols.value_or(kAnySide).high};
    const int fewest = ranges.sharks.value_or(kAnyCount).low;
    if (fewest > largest.cells()) {
        throw Error("--sharks: " + text::counted(fewest, "shark") + " cannot fit on a grid of " +
                    std::to_string(largest.rows) + "x" + std::to_string(largest.cols));
    }
}

Instance Generator::operator()(std::int64_t case_number) const {
    Random random(seed_, case_number);
    SeaPlan plan = profile_->plan(random, case_number);
    impose(plan.rows, ranges_.rows, random);
    impose(plan.cols, ranges_.cols, random);
    impose(plan.sharks, ranges_.sharks, random);
    impose(plan.speed, ranges_.speed, random);
    if (ranges_.sharks) make_room(plan, random);
    return realise(plan, random);
}

/// Picks a grid that holds the fewest sharks asked for, exceeding the profile's sides if needed.
void Generator::make_room(SeaPlan& plan, Random& random) const {
    const int fewest = ranges_.sharks.value_or(kAnyCount).low;
    const int most_rows = ranges_.rows.value_or(kAnySide).high;
    const int most_cols = ranges_.cols.value_or(kAnySide).high;
    Grid grid;
    grid.rows = random.in(plan.rows);
    grid.cols = random.in(plan.cols);
    if (grid.cells() < fewest) {
        const int least_rows = std::max(grid.rows, ceiling_of(fewest, most_cols));
        const int enough_rows = std::min(most_rows, ceiling_of(fewest, grid.cols));
        grid.rows = random.in({least_rows, std::max(least_rows, enough_rows)});
        grid.cols = std::max(grid.cols, ceiling_of(fewest, grid.rows));
    }
    plan.rows = {grid.rows, grid.rows};
    plan.cols = {grid.cols, grid.cols};
}

}  // namespace bycatch
