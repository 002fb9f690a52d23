#pragma once

#include <map>

#include "base/random.hpp"
#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// How the values of one name are spread over their range.
enum class Style : std::uint8_t {
    small,   ///< Near zero.
    narrow,  ///< Two or three neighbours, so many ties.
    equal,
    rising,
    falling,
    ends,    ///< At or next to either end, or zero.
    powers,  ///< Of two, and their neighbours.
    anywhere,
    magnitudes,  ///< Each number of digits as often as the next.
    highest,
    lowest,
    apart,  ///< Names take the low and the high end in turn, so that ranges are long.
};

enum class Shape : std::uint8_t { random, path, star, deep, binary };

/// An end of a variable's range over all inputs.
struct Limit {
    Id variable = kNone;
    Number value = 0;
};

/// For some variables, a magnitude to stay within as far as the rules allow.
using Ceilings = std::map<Id, Number>;

/// The kind of input to make.
struct InputPlan {
    std::uint64_t seed = 0;
    std::uint64_t stream = 0;
    std::int64_t size = 1;  ///< About the most items in a list.
    std::int64_t room = 0;  ///< About the most values in all.
    bool is_largest = false;
    std::optional<Style> style;
    std::optional<Shape> shape;
    std::optional<Limit> focus;
    bool fills_sizes = false;  ///< Lists have `size` items, and not just up to that many.
    Ceilings ceilings;
};

/// What a writer would like to print where nothing is wished of it. The rules have the last word.
class DefaultValues {
  public:
    DefaultValues(const InputPlan& plan, const State& state);

    Number value(Id variable, Interval range);
    /// One of some letters, or of some alternatives, for the word or the site.
    std::size_t option(Id site, std::size_t count);
    /// Starts a word of that variable.
    void begin_word(Id variable);
    std::size_t letter(Id variable, const std::string& letters);

    /// Before a loop: draws new styles for its variables, in some cases.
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
        std::optional<Number> anchor;
        std::vector<std::int64_t> planned;  ///< For each round of its loop.
        std::vector<std::uint8_t> word;     ///< The letters of this word, by their indices.
        std::vector<std::uint8_t> last_word;
        Number order_key = -1;  ///< For words that must rise: the digits to spell, as a fraction.
    };

    Style draw_style();
    Number between(Interval range);
    Interval below_ceiling(Id variable, Interval range) const;
    Number size(const Variable& variable, Interval range);
    Number styled(Id variable, Style style, Interval range);
    Number small(const Variable& variable, Interval range);
    std::uint32_t parent_of(std::uint32_t vertex, Shape shape);

    const InputPlan& plan_;
    const State& state_;
    std::optional<Style> shared_;
    bool restyles_ = false;
    std::uint64_t option_salt_ = 0;
    std::vector<Habit> habits_;
};

}  // namespace bycatch::constraints
