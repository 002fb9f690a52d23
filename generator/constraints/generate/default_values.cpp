#include "generator/constraints/generate/default_values.hpp"

#include <numeric>
#include <utility>

#include "generator/choices/chooser.hpp"

namespace bycatch::constraints {
namespace {

/// A few tests are enough to expose state left over between tests. More only slow the case.
constexpr int kUsualTests = 3;
/// The denominator of `Habit::order_key`.
constexpr Number kWhole = Number{1} << 62U;

std::vector<std::uint32_t> first_numbers(std::size_t count) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

}  // namespace

DefaultValues::DefaultValues(const InputPlan& plan, const State& state)
    : random(plan.seed, plan.stream),
      plan_(plan),
      state_(state),
      shared_(plan.style),
      habits_(state.slots.size()) {
    // A shared style makes several numbers large at once, so that their sum can overflow.
    if (!shared_ && random.one_in(3)) shared_ = draw_style();
    restyles_ = random.one_in(3);
    option_salt_ = random.next();
    for (Habit& habit : habits_) habit.style = draw_style();
}

Style DefaultValues::draw_style() {
    using enum Style;
    if (shared_) return *shared_;
    return random.pick({small,      small,      small,    small,    small,  small,
                        anywhere,   anywhere,   anywhere, anywhere, narrow, narrow,
                        magnitudes, magnitudes, ends,     ends,     equal,  rising,
                        falling,    powers,     highest,  lowest});
}

void DefaultValues::restyle(Id loop) {
    for (const Id id : state_.model.loops[loop].variables) {
        habits_[id].planned.clear();
        if (restyles_) habits_[id] = {draw_style()};
    }
}

Number DefaultValues::between(Interval range) {
    return choices::uniform(random, static_cast<std::int64_t>(range.low),
                            static_cast<std::int64_t>(range.high));
}

Interval DefaultValues::below_ceiling(Id variable, Interval range) const {
    const auto ceiling = plan_.ceilings.find(variable);
    if (ceiling == plan_.ceilings.end()) return range;
    return {range.clamp(-ceiling->second), range.clamp(ceiling->second)};
}

Number DefaultValues::size(const Variable& variable, Interval range) {
    if (plan_.is_largest || plan_.fills_sizes)
        return variable.is_test_count ? range.low : range.clamp(plan_.size);
    const bool is_few = variable.is_test_count && !random.one_in(8);
    const Number size = is_few ? std::min<Number>(plan_.size, kUsualTests) : plan_.size;
    // If earlier sizes have lowered the maximum, often aim for it: a full grid, a complete graph.
    if (range.high < variable.range.high && range.high <= size * size && random.one_in(4))
        return random.one_in(2) ? range.high : between(range);
    const Number low = range.clamp(0);
    range = range.within({low, std::max(size, low + size / 2)});
    const Number first = between(range);
    return std::max(first, between(range));
}

Number DefaultValues::small(const Variable& variable, Interval range) {
    const Number centre = range.clamp(0);
    const Number unit =
        variable.decimals == 0 ? 1 : raised(10, variable.decimals - random.below(2));
    const Number reach = plan_.size + 1;
    const Interval steps{std::max(-reach, (range.low - centre) / unit),
                         std::min(reach, (range.high - centre) / unit)};
    return centre + between(steps) * unit;
}

Number DefaultValues::styled(Id variable, Style style, Interval range) {
    range = below_ceiling(variable, range);
    const Variable& subject = state_.model.variables[variable];
    Habit& habit = habits_[variable];
    const State::Progress& loop = state_.loops[subject.loop];
    const auto drawn = [&](choices::Bias bias) {
        return choices::draw(random, bias,
                             {variable, static_cast<std::int64_t>(range.low),
                              static_cast<std::int64_t>(range.high)});
    };
    if (!habit.anchor && style != Style::small && style <= Style::falling)
        habit.anchor =
            styled(variable, random.pick({Style::small, Style::anywhere, Style::ends}), range);
    switch (style) {
        case Style::small:
            return small(subject, range);
        case Style::narrow:
            return between(
                range.within({range.clamp(*habit.anchor) - 1, range.clamp(*habit.anchor) + 1}));
        case Style::equal:
            return *habit.anchor;
        case Style::rising:
        case Style::falling: {
            // Each round draws from its own slice of the range. An even anchor gives slices of one.
            const Interval whole = subject.range.within({-kChoosable.high, range.high});
            const Number width = *habit.anchor % 2 == 0 && !plan_.is_largest
                                     ? std::min<Number>(loop.length, whole.high - whole.low + 1)
                                     : whole.high - whole.low + 1;
            const Number round = style == Style::rising ? loop.round : loop.length - loop.round - 1;
            const Number start = whole.low + width * round / loop.length;
            return between(
                {range.clamp(start),
                 range.clamp(std::max(start, whole.low + width * (round + 1) / loop.length - 1))});
        }
        case Style::ends:
            return random.pick({range.low, range.low, range.low + 1, Number{0}, range.high - 1,
                                range.high, range.high, range.high});
        case Style::powers:
            return drawn({choices::Bias::Kind::powers, 1});
        case Style::anywhere:
            return between(range);
        case Style::magnitudes:
            return drawn({choices::Bias::Kind::magnitudes});
        case Style::highest:
            return range.high - (!plan_.style && random.one_in(4) ? 1 : 0);
        case Style::lowest:
            return range.low + (!plan_.style && random.one_in(4) ? 1 : 0);
        case Style::apart:
            return subject.order % 2 == 0 ? range.low : range.high;
    }
    return 0;
}

Number DefaultValues::value(Id variable, Interval range) {
    const Variable& subject = state_.model.variables[variable];
    const Habit& habit = habits_[variable];
    if (!habit.planned.empty()) return habit.planned[state_.loops[subject.loop].round];
    range = below_ceiling(variable, range);
    if (subject.is_size) return size(subject, range);
    if (subject.is_bound && (plan_.is_largest || plan_.style == Style::highest)) return range.high;
    if (subject.is_bound && !random.one_in(4)) return size(subject, range);
    return styled(variable, habit.style, range);
}

std::size_t DefaultValues::option(Id site, std::size_t count) {
    // In half of the cases one option takes most rounds, such as many insertions and few removals.
    Random habit(option_salt_, site);
    const bool has_favourite = habit.one_in(2);
    return has_favourite && !random.one_in(3) ? habit.below(count) : random.below(count);
}

void DefaultValues::begin_word(Id variable) {
    Habit& habit = habits_[variable];
    std::swap(habit.last_word, habit.word);
    habit.word.clear();
    const State::Progress& loop = state_.loops[state_.model.variables[variable].loop];
    for (const Id id : state_.model.variables[variable].groups) {
        const Group& group = state_.model.groups[id];
        if (group.kind != Group::Kind::ordered) continue;
        const Number round = group.direction > 0 ? loop.round : loop.length - loop.round - 1;
        habit.order_key = (round * kWhole + between({0, kWhole - 1})) / loop.length;
    }
}

std::size_t DefaultValues::letter(Id variable, const std::string& letters) {
    Habit& habit = habits_[variable];
    const std::size_t count = letters.size();
    if (habit.order_key >= 0) {
        std::string in_order = letters;
        std::ranges::sort(in_order);
        const Number scaled = habit.order_key * count;
        habit.order_key = scaled % kWhole;
        return letters.find(in_order[static_cast<std::size_t>(scaled / kWhole)]);
    }
    if (!habit.anchor) habit.anchor = random.below(INT32_MAX);
    const auto anchor = static_cast<std::size_t>(*habit.anchor);
    const std::size_t at = habit.word.size();
    const std::size_t period = 2 + anchor % 3;
    std::size_t index = random.below(count);
    switch (habit.style) {
        case Style::small:  // Over two letters, or three.
            index %= anchor % 3 == 0 ? 3 : 2;
            break;
        case Style::narrow:  // Mostly one letter.
            if (!random.one_in(5)) index = anchor;
            break;
        case Style::equal:
            index = anchor;
            break;
        case Style::rising:
        case Style::apart:
            index = at;
            break;
        case Style::falling:  // Much like the word before.
            if (at < habit.last_word.size() && !random.one_in(5)) index = habit.last_word[at];
            break;
        case Style::ends:
            index = index % 2 * (count - 1);
            break;
        case Style::powers:  // Periodic.
            if (at >= period) index = habit.word[at - period];
            break;
        case Style::magnitudes:  // In runs.
            if (at > 0 && !random.one_in(3)) index = habit.word.back();
            break;
        case Style::highest:
            index = count - 1;
            break;
        case Style::lowest:
            index = 0;
            break;
        case Style::anywhere:
            break;
    }
    habit.word.push_back(index % count);
    return index % count;
}

void DefaultValues::plan_order(const Group& group, Interval range, std::int64_t length) {
    // Adding its position to each sorted value makes the list strict. A span takes two values.
    const bool is_spans = group.kind == Group::Kind::disjoint;
    const std::int64_t gap = group.is_strict || is_spans ? 1 : 0;
    range.high -= gap * (length - 1);
    if (range.empty()) return;
    const Id first = group.members.front();
    std::vector<std::int64_t> values(length * std::ssize(group.members));
    const Style own = habits_[first].style;
    const Style style = own == Style::rising || own == Style::falling ? Style::anywhere : own;
    for (std::int64_t& value : values) value = range.clamp(styled(first, style, range));
    std::ranges::sort(values);
    std::vector<std::uint32_t> order = first_numbers(length);
    if (group.direction < 0) std::ranges::reverse(order);
    if (is_spans) random.shuffle(order);
    for (std::size_t i = 0; i < group.members.size(); ++i) {
        std::vector<std::int64_t>& planned = habits_[group.members[i]].planned;
        planned.clear();
        for (const std::uint32_t at : order)
            planned.push_back(values[at * group.members.size() + i] + gap * at);
    }
}

void DefaultValues::plan_distinct(const Group& group, Interval range, std::int64_t length) {
    // If most values get used, plan a permutation: fixing repeats singly leaves runs of neighbours.
    Habit& habit = habits_[group.members.front()];
    const Number width = range.high - range.low + 1;
    if (group.members.size() > 1 || !habit.planned.empty()) return;
    if (habit.style != Style::small && width > 2 * length) return;
    std::vector<std::uint32_t> offsets = first_numbers(std::min<Number>(width, length + 2));
    if (width > length + 2 && habit.style != Style::small) offsets = first_numbers(width);
    if (std::ssize(offsets) < length) return;
    if (habit.style == Style::falling || habit.style == Style::highest) {
        std::ranges::reverse(offsets);
    } else if (habit.style == Style::narrow) {  // Sorted but for one swap.
        const int one = random.below(length);
        std::swap(offsets[one], offsets[random.below(length)]);
    } else if (habit.style != Style::rising && habit.style != Style::lowest) {
        random.shuffle(offsets);
    }
    const Number count = offsets.size();
    const Number start = Interval{range.low, range.high - count + 1}.clamp(-count / 2);
    for (std::int64_t round = 0; round < length; ++round)
        habit.planned.push_back(start + offsets[round]);
}

std::uint32_t DefaultValues::parent_of(std::uint32_t vertex, std::uint32_t count, Shape shape) {
    constexpr std::uint32_t kDeepReach = 3;
    switch (shape) {
        case Shape::path:
            return vertex - 1;
        case Shape::star:
            return 0;
        case Shape::deep:
            return vertex - 1 - random.below(std::min(vertex, kDeepReach));
        case Shape::binary:
            return (vertex - 1) / 2;
        case Shape::broom:
            return std::min(vertex - 1, count / 2);
        case Shape::caterpillar:
            return (vertex - 1) / 2 * 2;
        default:
            return random.below(vertex);
    }
}

std::vector<std::uint32_t> DefaultValues::plan_graph(const Group& group, Interval vertices,
                                                     std::int64_t length) {
    bool is_joined = false;
    bool is_acyclic = false;
    for (const Id id : state_.model.variables[group.members.front()].groups) {
        is_joined |= state_.model.groups[id].joins_all();
        is_acyclic |= state_.model.groups[id].kind == Group::Kind::acyclic;
    }
    const Number count = vertices.high - vertices.low + 1;
    if (count < 2 || count > (is_acyclic ? kMostValues : 2 * length + 2)) return {};

    // One seed gives one shape at every size, so that a slow one can be scaled up.
    const Shape shape = plan_.shape.value_or(
        Random(option_salt_, group.members.front())
            .pick({Shape::random, Shape::random, Shape::random, Shape::path, Shape::star,
                   Shape::deep, Shape::binary, Shape::broom, Shape::caterpillar}));
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    const bool has_tree = is_joined || shape != Shape::random;
    for (std::uint32_t vertex = 1; has_tree && vertex < count && vertex <= length; ++vertex)
        edges.emplace_back(parent_of(vertex, count, shape), vertex);
    while (std::ssize(edges) < length) {
        const std::uint32_t one = random.below(count);
        const std::uint32_t other = (one + 1 + random.below(count - 1)) % count;
        edges.emplace_back(std::min(one, other), std::max(one, other));
    }
    // Some cases keep the labels in order, as do the largest path and star, whose root is then 1.
    const bool is_tidy =
        plan_.is_largest ? shape == Shape::path || shape == Shape::star : option_salt_ % 4 == 0;
    std::vector<std::uint32_t> labels = first_numbers(count);
    if (!is_tidy) random.shuffle(edges);
    if (!is_tidy && !(is_acyclic && group.direction != 0)) random.shuffle(labels);
    if (group.direction < 0) std::ranges::reverse(labels);
    for (const Id member : group.members) habits_[member].planned.clear();
    for (const auto& [lower, higher] : edges) {
        const bool is_flipped = group.direction != 0
                                    ? (labels[lower] < labels[higher]) != (group.direction > 0)
                                    : !is_acyclic && !is_tidy && random.one_in(2);
        habits_[group.members[0]].planned.push_back(vertices.low +
                                                    labels[is_flipped ? higher : lower]);
        habits_[group.members[1]].planned.push_back(vertices.low +
                                                    labels[is_flipped ? lower : higher]);
    }
    std::vector<std::uint32_t> ranks(labels.size());
    for (std::uint32_t rank = 0; rank < labels.size(); ++rank) ranks[labels[rank]] = rank;
    return ranks;
}

}  // namespace bycatch::constraints
