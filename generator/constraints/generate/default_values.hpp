#pragma once

#include <map>

#include "base/random.hpp"
#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// How the values of one name are spread over their range.
enum class Style : std::uint8_t {
    small,   ///< Near zero.
    narrow,  ///< Two or three adjacent values, which gives many ties.
    equal,
    rising,
    falling,
    ends,    ///< At or next to either end, or zero.
    powers,  ///< Powers of two, and their neighbours.
    anywhere,
    magnitudes,  ///< Each number of digits as often as the next.
    highest,
    lowest,
    apart,  ///< Names take the low and the high end in turn, so that ranges are long.
};

enum class Shape : std::uint8_t { random, path, star, deep, binary, broom, caterpillar };

/// An end of a variable's range over all inputs.
struct Limit {
    Id variable = kNone;
    Number value = 0;
};

/// Soft limits on the magnitudes of some variables. They are exceeded only if the rules require it.
using Ceilings = std::map<Id, Number>;

/// The kind of input to make.
struct InputPlan {
    std::uint64_t seed = 0;
    std::uint64_t stream = 0;
    std::int64_t size = 1;  ///< A soft limit on the items in a list.
    std::int64_t room = 0;  ///< A soft limit on the values in the whole input.
    bool is_largest = false;
    std::optional<Style> style;
    std::optional<Shape> shape;
    std::optional<Limit> focus;
    bool fills_sizes = false;  ///< Lists have `size` items, and not just up to that many.
    Ceilings ceilings;
};

/// Proposes the values for choices that are not forced. `Picker` then fits them to the rules.
class DefaultValues {
  public:
    DefaultValues(const InputPlan& plan, const State& state);

    Number value(Id variable, Interval range);
    /// Picks one of `count` options: a line of an `either`, or a branch of a pattern.
    std::size_t option(Id site, std::size_t count);
    void begin_word(Id variable);
    std::size_t letter(Id variable, const std::string& letters);

    /// Call before a loop. Drops its planned values, and in some inputs draws new styles for them.
    void restyle(Id loop);
    void plan_order(const Group& group, Interval range, std::int64_t length);
    void plan_distinct(const Group& group, Interval range, std::int64_t length);
    /// Returns each vertex's rank; the planned edges of an acyclic graph lead to higher ones.
    std::vector<std::uint32_t> plan_graph(const Group& group, Interval vertices,
                                          std::int64_t length);

    Random random;

  private:
    struct Habit {
        Style style = Style::small;
        std::optional<Number> anchor;       ///< The value that `equal` and `narrow` stay near.
        std::vector<std::int64_t> planned;  ///< One value for each round, if planned ahead.
        std::vector<std::uint8_t> word;     ///< The letters of this word, by their indices.
        std::vector<std::uint8_t> last_word;
        Number order_key = -1;  ///< For a sorted word, a fraction whose digits are its letters.
    };

    Style draw_style();
    Number between(Interval range);
    Interval below_ceiling(Id variable, Interval range) const;
    Number size(const Variable& variable, Interval range);
    Number styled(Id variable, Style style, Interval range);
    Number small(const Variable& variable, Interval range);
    std::uint32_t parent_of(std::uint32_t vertex, std::uint32_t count, Shape shape);

    const InputPlan& plan_;
    const State& state_;
    std::optional<Style> shared_;
    bool restyles_ = false;
    std::uint64_t option_salt_ = 0;
    std::vector<Habit> habits_;  ///< For each variable, how its values are drawn.
};

}  // namespace bycatch::constraints
