#include "generator/constraints/generate/generator.hpp"

#include <array>
#include <numeric>

#include "base/strings.hpp"
#include "generator/constraints/generate/writer.hpp"
#include "generator/constraints/solve/solver.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

/// The most values in a largest input: enough for a 2,000 by 2,000 grid, made in about a second.
constexpr std::int64_t kLargestRoom = 4'200'000;
constexpr std::int64_t kLargestSide = 2'000;
/// An input of so many values takes no longer to run than a process takes to start.
constexpr std::int64_t kCheapValues = 2'000;
/// A list size that a brute force can handle, and at which most bugs already show.
constexpr std::int64_t kSmallSize = 8;
/// These first cases have small values too, since a brute force may count up to them.
constexpr std::int64_t kGentleCases = 20;
constexpr std::int64_t kCasesPerSize = 6;

constexpr int kAttemptsAtFirstInput = 3'000;
constexpr int kAttemptsAtCase = 300;
constexpr int kAttemptsAtLimit = 30;
/// A search ends after this much work, about half a second, unless it has made only a few attempts.
constexpr std::int64_t kSearchWork = 20'000'000;
constexpr int kFewAttempts = 4;

/// These offsets keep the random streams of each kind of case, and of each attempt, apart.
constexpr std::uint64_t kLimitStreams = std::uint64_t{1} << 40U;
constexpr std::uint64_t kLargestStreams = std::uint64_t{1} << 41U;
constexpr std::uint64_t kScaledStreams = std::uint64_t{1} << 42U;
constexpr std::uint64_t kAttemptStride = std::uint64_t{1} << 48U;

/// From `from_case` on, one case in `one_in` has lists of up to `size` items.
struct Tier {
    std::int64_t from_case;
    int one_in;
    int size;
};
constexpr auto kTiers = std::to_array<Tier>({{1'500, 150, 1'000}, {600, 25, 100}, {200, 6, 25}});

InputPlan plan_of_size(std::uint64_t seed, std::uint64_t stream, std::int64_t size) {
    // `kLeastRoom` lets short nested lists reach their full size.
    constexpr std::int64_t kRoomPerItem = 30;
    constexpr std::int64_t kLeastRoom = 500;
    return {seed, stream, size, kLeastRoom + kRoomPerItem * size};
}

InputPlan plan_of_case(std::int64_t seed, std::int64_t case_number) {
    Random random(~static_cast<std::uint64_t>(seed), case_number);
    const auto most = static_cast<int>(
        std::min(kSmallSize, 1 + (case_number - 1) / kCasesPerSize + (case_number > 3 ? 1 : 0)));
    Range sizes{(most + 1) / 2, most};
    for (const Tier& tier : kTiers) {
        if (case_number < tier.from_case || !random.one_in(tier.one_in)) continue;
        sizes = {tier.size / 3, tier.size};
        break;
    }
    InputPlan plan = plan_of_size(seed, case_number, random.in(sizes));
    if (case_number <= kGentleCases) plan.style = Style::small;
    return plan;
}

std::int64_t size_of_rung(std::int64_t rung) { return 2 * kSmallSize << rung; }

/// The most items that any list may have.
Number largest_size(const Model& model, const Ceilings& ceilings) {
    Number largest = 0;
    for (Id id = 0; id < model.variables.size(); ++id) {
        if (!model.variables[id].is_size) continue;
        const auto ceiling = ceilings.find(id);
        const Number most = ceiling == ceilings.end() ? kInfinite : ceiling->second;
        largest = std::max(largest, std::min(model.variables[id].range.high, most));
    }
    return std::min<Number>(largest, kLargestRoom);
}

/// Whether a rule compares the variable with exactly `end`. A derived end is not worth testing.
bool is_stated(const Model& model, Id variable, Number end) {
    for (const Id id : model.variables[variable].checks) {
        for (const Expr& side : model.conditions[id].test.operands) {
            if (side.op == Op::constant && side.number == end) return true;
        }
    }
    return false;
}

std::vector<Limit> limits_of(const Model& model) {
    std::vector<Limit> limits;
    for (Id id = 0; id < model.variables.size(); ++id) {
        const Variable& variable = model.variables[id];
        const bool is_own =
            variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::length;
        if (variable.word || variable.range.is_point()) continue;
        if (variable.kind == Variable::Kind::length && model.variables[id].checks.empty()) {
            // A row of m characters is at its limit when m is.
            const auto follows = [&](const Variable& word) {
                return word.word && word.word->length == id &&
                       word.word->pattern.longest.op != Op::constant;
            };
            if (std::ranges::any_of(model.variables, follows)) continue;
        }
        for (const Number end : {variable.range.low, variable.range.high}) {
            if (is_own || is_stated(model, id, end)) limits.push_back({id, end});
        }
    }
    return limits;
}

std::vector<std::pair<std::string, InputPlan>> largest_plans(const Model& model,
                                                             const std::vector<Limit>& limits) {
    struct Kind {
        std::string_view values;
        Style style;
        std::string_view graph;
        Shape shape;
    };
    constexpr auto kKinds = std::to_array<Kind>({
        {"random values", Style::anywhere, "a random graph", Shape::random},
        {"the highest values", Style::highest, "a path", Shape::path},
        {"the lowest values", Style::lowest, "a star", Shape::star},
        {"rising values", Style::rising, "a deep tree", Shape::deep},
        {"falling values", Style::falling, "a binary tree", Shape::binary},
        {"values at opposite ends", Style::apart, "a random graph", Shape::random},
    });
    const bool has_graph =
        std::ranges::any_of(model.groups, [](const Group& group) { return group.is_graph(); });
    std::vector<std::pair<std::string, InputPlan>> plans;
    plans.reserve(kKinds.size());
    for (const Kind& kind : kKinds) {
        plans.emplace_back(
            (has_graph ? std::string(kind.graph) + " with " : "") + std::string(kind.values),
            InputPlan{.size = INT64_MAX,
                      .room = kLargestRoom,
                      .is_largest = true,
                      .style = kind.style,
                      .shape = kind.shape});
    }
    // If sizes compete for the room, add a plan that maximises each, and one that balances them.
    std::vector<Limit> sizes;
    for (const Limit& limit : limits) {
        const Variable& variable = model.variables[limit.variable];
        if (variable.is_size && limit.value == variable.range.high) sizes.push_back(limit);
    }
    const bool compete = std::ranges::any_of(sizes, [&](const Limit& size) {
        return model.variables[size.variable].is_test_count || &size != sizes.data();
    });
    if (!compete) return plans;
    InputPlan plan = plans.front().second;
    for (const Limit& size : sizes) {
        plan.focus = size;
        plans.emplace_back("the highest " + model.variables[size.variable].name, plan);
    }
    plan.focus.reset();
    plan.size = kLargestSide;
    plans.emplace_back("sizes alike", plan);
    return plans;
}

/// Changes the plan after a failed attempt, since another size or style may succeed.
void vary(InputPlan& plan, int attempt) {
    plan.stream += kAttemptStride;
    if (plan.is_largest) {
        constexpr auto kEasyStyles = std::to_array({Style::anywhere, Style::rising, Style::lowest});
        plan.style = kEasyStyles[attempt % kEasyStyles.size()];
        if (attempt < std::ssize(kEasyStyles) - 1) return;
        plan.focus.reset();
        plan.room = plan.room / 4 + 1;
        plan.size = std::min(plan.size, plan.room);
        return;
    }
    if (attempt >= kFewAttempts) plan.style.reset();
    if (plan.focus && attempt % 2 == 1 && attempt < 2 * kFewAttempts) {
        plan.size *= kSmallSize;  // Many edges need many vertices.
        return;
    }
    if (attempt % kFewAttempts != kFewAttempts - 1) return;
    plan.size =
        plan.size > kSmallSize ? plan.size / 2 : Random(plan.seed, plan.stream).in({1, kSmallSize});
}

}  // namespace

Number fewest_values(const Model& model) {
    State state(model);
    state.work_left = INT64_MAX;
    return state.evaluate(model.loops[kRoot].volume).low;
}

Generator::Outcome Generator::search(InputPlan plan, int most_attempts) const {
    Outcome result;
    std::int64_t effort = 0;
    // The choices of a very large input take too much memory, so `read` recovers them on demand.
    const choices::ReplayRequest unforced;
    const bool is_large = plan.room >= kLargestRoom || fewest_values_ > kCheapValues;
    const choices::ReplayRequest* request = is_large ? nullptr : &unforced;
    for (int attempt = 0; attempt < most_attempts &&
                          (plan.is_largest || attempt < kFewAttempts || effort < kSearchWork);
         ++attempt) {
        Writing writing = write_input(model_, plan, request);
        effort += writing.effort;
        if (writing.recording) {
            Reading reading = read_input(model_, writing.recording->input);
            const bool is_off_target = plan.focus && !plan.is_largest && !reading.fault &&
                                       !reading.seen[plan.focus->variable].holds(plan.focus->value);
            if (!reading.fault && !is_off_target)
                return {Generated{std::move(writing.recording->input), std::move(reading.seen),
                                  std::move(*writing.recording)}};
            result.fault = reading.fault.value_or("");
        } else if (writing.obstacle != nullptr) {
            result.obstacle = writing.obstacle;
        }
        vary(plan, attempt);
    }
    return result;
}

Generator::Generator(Model model)
    : model_(std::move(model)),
      fewest_values_(fewest_values(model_)),
      limits_(limits_of(model_)),
      largest_(largest_plans(model_, limits_)) {
    if (fewest_values_ > kMostValues)
        model_.fail(model_.layout.children.front().line,
                    "even the smallest input has more than 20,000,000 values; lower the counts");
    Outcome first = search(plan_of_size(0, 0, 2), kAttemptsAtFirstInput);
    if (first.input) {
        witness_ = std::move(*first.input);
        return;
    }
    constexpr std::string_view kAdvice =
        "; look for a contradiction, or leave a rule that is hard to meet to --validator";
    if (first.obstacle != nullptr && first.fault.empty()) {
        model_.fail(first.obstacle->line, "no input was found that meets " +
                                              in_quotes(first.obstacle->text) +
                                              " and the other rules" + std::string(kAdvice));
    }
    model_.fail(model_.layout.children.front().line,
                "no input was found that meets all the rules" +
                    (first.fault.empty() ? "" : " (in the last attempt, on " + first.fault + ")") +
                    std::string(kAdvice));
}

Generated Generator::generate(std::int64_t seed, std::int64_t case_number,
                              const Ceilings& ceilings) const {
    InputPlan plan = plan_of_case(seed, case_number);
    plan.ceilings = ceilings;
    Outcome found = search(plan, kAttemptsAtCase);
    return std::move(found.input).value_or(witness_);
}

std::int64_t Generator::rungs() const {
    const Number top = largest_size(model_, {});
    std::int64_t rungs = 0;
    while (size_of_rung(rungs) < top) ++rungs;
    return rungs;
}

std::optional<Generated> Generator::scaled(std::int64_t seed, std::int64_t case_number,
                                           const Ceilings& ceilings) const {
    // Enough for a full grid of 500 by 500, which takes no longer to make than a long list.
    constexpr std::int64_t kRoomForAGrid = 250'000;
    const std::int64_t rung = size_of_rung((case_number - 1) % rungs());
    if (rung / 2 >= largest_size(model_, ceilings)) return std::nullopt;
    const std::uint64_t stream = kScaledStreams + case_number;
    const std::int64_t size =
        rung - Random(~static_cast<std::uint64_t>(seed), stream).below(rung / 4);
    InputPlan plan = plan_of_size(seed, stream, size);
    plan.room = std::clamp(std::min(size * size, kRoomForAGrid), std::min(plan.room, kLargestRoom),
                           kLargestRoom);
    plan.fills_sizes = case_number <= rungs();
    plan.ceilings = ceilings;
    return search(plan, kAttemptsAtLimit).input;
}

std::string Generator::name_of(const Limit& limit) const {
    const Variable& variable = model_.variables[limit.variable];
    return variable.name + "=" + number_text(limit.value, variable.decimals);
}

bool Generator::is_costly(const Limit& limit) const {
    State state(model_);
    state.work_left = INT64_MAX;
    Groups groups(state);
    Solver solver(state, groups);
    const Expr value{.op = Op::variable, .id = limit.variable};
    solver.aims = {{&value, Interval::of(limit.value)}};
    solver.aimed_at = limit.variable;
    std::vector<Id> all(model_.conditions.size());
    std::iota(all.begin(), all.end(), 0);
    const bool is_total = model_.variables[limit.variable].kind == Variable::Kind::total;
    return solver.reach(model_.loops[kRoot].volume, all).low > kCheapValues ||
           (is_total && limit.value > kCheapValues);
}

std::vector<LimitCase> Generator::limit_cases() const {
    constexpr int kEarlyVariations = 4;
    constexpr int kVariations = 16;
    std::vector<Limit> cheap;
    std::vector<Limit> costly;
    for (const Limit& limit : limits_) (is_costly(limit) ? costly : cheap).push_back(limit);
    std::vector<LimitCase> cases;
    const auto add = [&](const std::vector<Limit>& limits, int first, int end) {
        for (int variation = first; variation < end; ++variation) {
            for (const Limit& limit : limits) cases.push_back({limit, variation});
        }
    };
    add(cheap, 0, kEarlyVariations);
    add(costly, 0, 1);
    add(cheap, kEarlyVariations, kVariations);
    add(costly, 1, 2);
    return cases;
}

std::optional<Generated> Generator::at_limit(const LimitCase& wanted, std::int64_t seed) const {
    const auto& [limit, variation] = wanted;
    if (!kChoosable.holds(limit.value)) return std::nullopt;
    const Variable& variable = model_.variables[limit.variable];
    const bool is_high = limit.value == variable.range.high;
    if (variable.is_size && limit.value > kMostValues && variable.kind != Variable::Kind::number)
        return std::nullopt;
    const std::uint64_t stream = kLimitStreams +
                                 (variation * model_.variables.size() + limit.variable) * 2 +
                                 (is_high ? 1 : 0);
    InputPlan plan{static_cast<std::uint64_t>(seed), stream, 2 + variation % (kSmallSize - 1),
                   kLargestRoom};
    plan.focus = limit;
    // Variation 1 puts all other values at the same end of their ranges as the limit.
    if (variation == 0) plan.style = Style::anywhere;
    if (variation == 1) plan.style = is_high ? Style::highest : Style::lowest;
    return search(plan, kAttemptsAtLimit).input;
}

std::vector<std::string> Generator::largest_kinds() const {
    std::vector<std::string> kinds;
    for (const auto& [name, plan] : largest_) kinds.push_back(name);
    return kinds;
}

std::optional<Generated> Generator::largest(std::size_t kind, std::int64_t seed) const {
    InputPlan plan = largest_[kind].second;
    plan.seed = seed;
    plan.stream = kLargestStreams + kind;
    return search(plan, kAttemptsAtLimit).input;
}

std::optional<choices::Recording> Generator::replay(Lane /*lane*/,
                                                    const choices::ReplayRequest& request) {
    const std::int64_t size = Random(request.seed, kLargestStreams).in({2, kSmallSize});
    InputPlan plan = plan_of_size(request.seed, 0, size);
    plan.room += std::ssize(request.forced_choices);
    Writing writing = write_input(model_, plan, &request);
    if (writing.recording && read_input(model_, writing.recording->input).fault)
        return std::nullopt;
    return std::move(writing.recording);
}

std::optional<choices::Recording> Generator::read(Lane lane, std::string_view input) {
    Reading reading = read_input(model_, input, Detail::forced_choices);
    if (reading.fault) return std::nullopt;
    auto recording = replay(lane, {.forced_choices = std::move(reading.forced_choices)});
    // A value beyond 64 bits is valid but does not fit a choice, so its replay differs.
    if (recording && recording->input != input &&
        read_input(model_, input).seen != read_input(model_, recording->input).seen)
        return std::nullopt;
    return recording;
}

}  // namespace bycatch::constraints
