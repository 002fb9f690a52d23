#pragma once

// An input as the sequence of choices that made it. A generator in any language, a constraints
// file and a validator run backwards all give such a sequence, so that replaying, steering,
// enumerating and shrinking are written once.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lane.hpp"

namespace bycatch::choices {

/// The place in a producer's code where a choice is made. It is the same from one run to the next.
using Site = std::uint32_t;

/// Holds the sum or the product of any two values.
__extension__ using Wide = __int128;

/// One whole number out of low..high. A real number or a character is an index among its options.
struct Choice {
    Site site = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t value = 0;

    /// The value nearest to zero, which is where shrinking leads.
    std::int64_t simplest() const { return std::clamp<std::int64_t>(0, low, high); }
    /// How far the value is from the simplest.
    std::int64_t distance() const {
        return value == INT64_MIN ? INT64_MAX : std::abs(value - simplest());
    }
    /// The value plus this amount, as far as the range allows.
    std::int64_t plus(std::int64_t amount) const {
        std::int64_t sum = 0;
        if (__builtin_add_overflow(value, amount, &sum)) return amount < 0 ? low : high;
        return std::clamp(sum, low, high);
    }
    /// Puts the value this far from the simplest, on the same side as before and within the range.
    void set_distance(std::int64_t distance) {
        const bool is_below = value < simplest() || simplest() == high;
        value = simplest();
        value = plus(is_below ? -distance : distance);
    }
    bool operator==(const Choice&) const = default;
};

/// The items of one list: an array, a word, or the rounds of a loop. Lists may nest.
struct List {
    /// The choices that decide how many items there are, by their indices.
    std::vector<std::uint32_t> counts;
    /// Item i is made of the choices from bounds[i] up to bounds[i + 1].
    std::vector<std::uint32_t> bounds;
};

/// Says that the values of one site name the items of a count: vertices, or places in an array.
struct Labelling {
    Site count = 0;
    Site label = 0;
};

class Producer;

/// How an input was made, as far as that is known.
struct Trace {
    std::shared_ptr<Producer> producer;  ///< Null for an input from a file or a guess.
    std::int64_t seed = 0;               ///< A seed may decide more than the recorded choices.
    std::vector<Choice> choices;         ///< Empty until they are recorded; see `recording_by`.
    /// Whether the producer has filled in `lists` and `labels`. If not, they must be guessed.
    bool has_structure = false;
    std::vector<List> lists;
    std::vector<Labelling> labels;
};

/// An input with its trace.
struct Recording : Trace {
    Recording() = default;
    explicit Recording(std::string text, Trace trace = {})
        : Trace(std::move(trace)), input(std::move(text)) {}

    std::string input;
};

/// What a site chooses once its forced choices have run out.
struct Bias {
    enum class Kind : std::uint8_t {
        natural,     ///< Whatever the producer would choose by itself.
        anywhere,    ///< Uniformly.
        lowest,      ///< Within `spread` of the low end.
        highest,     ///< Within `spread` of the high end.
        either_end,  ///< `lowest` or `highest`, by a coin.
        simplest,    ///< Within `spread` of the simplest value.
        repeated,    ///< The site's previous value, within the range. Its first is natural.
        powers,      ///< Within `spread` of a power of two, or of its negative.
        magnitudes,  ///< Each number of binary digits as often as the next.
    };

    Kind kind = Kind::natural;
    std::int64_t spread = 0;
};

/// Tells a producer what to choose. Given only a seed, it makes its usual case for that seed.
struct ReplayRequest {
    std::int64_t seed = 0;
    /// Each site takes its own values in order, so that a change in one loop does not shift the
    /// next. Only the site and the value count. A disallowed value becomes the nearest allowed one.
    std::vector<Choice> forced_choices;
    std::map<Site, Bias> biases;
    Bias otherwise;  ///< For the sites that `biases` does not list.
    /// A run that makes more choices is stuck in a loop that rejects them, and is given up. From a
    /// third of this on, every bias becomes `anywhere`, since a narrow bias may be the cause.
    std::int64_t most_choices = INT64_MAX;
};

/// A request for these choices, with the trace's seed. Any further choice is the simplest.
ReplayRequest request_with(const Trace& trace, std::vector<Choice> forced_choices);
/// The request that makes the same input again.
inline ReplayRequest request_for(const Trace& trace) { return request_with(trace, trace.choices); }

/// Makes valid inputs, and only those. Its functions may run on several lanes at once.
class Producer {
  public:
    virtual ~Producer() = default;

    /// Returns nothing if the producer fails or gives up, as it may on senseless forced choices.
    virtual std::optional<Recording> replay(Lane lane, const ReplayRequest& request) = 0;
    /// Returns the choices that would make this input, or nothing if the input is invalid or this
    /// producer cannot parse inputs.
    virtual std::optional<Recording> read(Lane /*lane*/, std::string_view /*input*/) {
        return std::nullopt;
    }
    /// For people: "the generator gen.cpp".
    virtual std::string title() const = 0;
};

/// Replays the producer, and stores the producer and the seed in the result's trace.
std::optional<Recording> replay(const std::shared_ptr<Producer>& producer, Lane lane,
                                const ReplayRequest& request);

/// Finds the producer's choices for an input: from the trace if the producer made that trace, or
/// else by reading the input or replaying the seed. Returns nothing if none of these works.
std::optional<Recording> recording_by(const std::shared_ptr<Producer>& producer,
                                      const std::string& input, const Trace& trace);

}  // namespace bycatch::choices
