#include "generator/choices/narrowing.hpp"

#include <array>
#include <climits>
#include <utility>

#include "base/strings.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::choices {
namespace {

using RawMapping = Narrowed::RawMapping;
__extension__ using UnsignedWide = unsigned __int128;

/// A range at least this wide is raw. Some engines stop a little short of the maximum of rand().
constexpr std::int64_t kLeastRawHigh = (std::int64_t{1} << 31U) - 3;
/// These range sizes are guessed for values that are never printed, such as coins and indices.
constexpr std::array<std::int64_t, 8> kUsualOptions = {2, 3, 4, 5, 6, 10, 26, 100};
/// With fewer choices at a site, a wrong guess would often pass the check.
constexpr std::size_t kLeastToGuessFrom = 8;
/// A bias is imitated by this many forced values. The site then repeats its last value, so that a
/// request need not foresee the length of the input.
constexpr std::int64_t kMostForcedForABias = 256;

bool is_raw(const Choice& choice) { return choice.low == 0 && choice.high >= kLeastRawHigh; }

std::int64_t gap(std::int64_t one, std::int64_t other) {
    const std::uint64_t distance =
        static_cast<std::uint64_t>(std::max(one, other)) - std::min(one, other);
    return static_cast<std::int64_t>(std::min<std::uint64_t>(distance, INT64_MAX - 1));
}

/// How the input changes when a choice goes from its lowest value to another.
struct Rise {
    std::int64_t by = 0;
    std::int64_t from = 0;
};

/// Measures the first number, or character, that differs.
Rise first_rise(const Recording& lowest, const Recording& other) {
    std::string_view left = lowest.input;
    std::string_view right = other.input;
    while (!left.empty()) {
        const std::string_view ours = text::take_token(left);
        const std::string_view theirs = text::take_token(right);
        if (ours == theirs) continue;
        const auto from = text::parse(ours);
        const auto to = text::parse(theirs);
        if (from && to) return {gap(*from, *to), *from < *to ? *from : 0};
        const auto at = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
        return {at.first == ours.end() || at.second == theirs.end() ? 0
                                                                    : gap(*at.first, *at.second)};
    }
    return {};
}

/// Measures the number of choices, for a length that is not printed.
Rise length_rise(const Recording& lowest, const Recording& other) {
    return {gap(std::ssize(lowest.choices), std::ssize(other.choices))};
}

/// Finds the mapping of one site.
class MappingFinder {
  public:
    using Replay = std::function<std::optional<Recording>(std::vector<Choice> forced_choices)>;

    MappingFinder(const Recording& recording, std::size_t index, const Replay& replay)
        : recording_(recording),
          index_(index),
          choice_(recording.choices[index]),
          replay_(replay) {}

    std::optional<RawMapping> find() const {
        std::vector<RawMapping> guesses = measured();
        const std::size_t measures = guesses.size();
        const auto is_here = [&](const Choice& choice) { return choice.site == choice_.site; };
        if (std::cmp_greater_equal(std::ranges::count_if(recording_.choices, is_here),
                                   kLeastToGuessFrom)) {
            for (const std::int64_t options : kUsualOptions) {
                for (const auto kind : {RawMapping::Kind::remainder, RawMapping::Kind::proportion})
                    guesses.push_back({kind, options, choice_.high});
            }
        }
        // Gaps in an alphabet inflate the measured range, so the smallest guess goes first.
        if (guesses.size() > measures && measures > 0 && guesses[0].options <= CHAR_MAX)
            std::ranges::stable_sort(guesses, {}, &RawMapping::options);
        for (const RawMapping& guess : guesses) {
            if (guess.options > 1 && guess.options < choice_.high && holds(guess)) return guess;
        }
        return std::nullopt;
    }

  private:
    std::optional<Recording> with(std::int64_t raw) const {
        std::vector<Choice> forced_choices = recording_.choices;
        forced_choices[index_].value = raw;
        return replay_(std::move(forced_choices));
    }

    /// A remainder changes with every step of the raw value, and a proportion does not.
    std::vector<RawMapping> measured() const {
        const std::optional<Recording> bottom = with(0);
        const std::optional<Recording> top = bottom ? with(choice_.high) : std::nullopt;
        if (!top) return {};
        const std::optional<Recording> second = with(1);
        const bool steps_by_one = second && second->input != bottom->input;
        std::vector<RawMapping> guesses;
        for (const auto measure : {first_rise, length_rise}) {
            const Rise rise = measure(*bottom, steps_by_one ? *second : *top);
            if (!steps_by_one && rise.by > 0)
                guesses.push_back(
                    {RawMapping::Kind::proportion, rise.by + 1, choice_.high, rise.from});
            if (!steps_by_one || rise.by != 1) continue;
            // The highest raw value reveals the highest multiple of the divisor. One below that
            // multiple gives the last option.
            const std::int64_t multiple = choice_.high - measure(*bottom, *top).by;
            const std::optional<Recording> last = multiple > 0 ? with(multiple - 1) : std::nullopt;
            if (last) {
                guesses.push_back({RawMapping::Kind::remainder, measure(*bottom, *last).by + 1,
                                   choice_.high, rise.from});
            }
        }
        return guesses;
    }

    /// Whether the input stays the same when all the site's choices are narrowed and widened again.
    bool holds(const RawMapping& mapping) const {
        std::vector<Choice> forced_choices = recording_.choices;
        for (Choice& forced : forced_choices) {
            if (forced.site == choice_.site)
                forced.value = mapping.widen(mapping.narrow(forced.value));
        }
        const std::optional<Recording> again = replay_(std::move(forced_choices));
        return again && again->input == recording_.input;
    }

    const Recording& recording_;
    std::size_t index_;
    Choice choice_;
    const Replay& replay_;
};

}  // namespace

std::int64_t RawMapping::narrow(std::int64_t raw) const {
    if (kind == Kind::remainder) return low + raw % options;
    return low +
           static_cast<std::int64_t>(UnsignedWide(raw) * options / (UnsignedWide(raw_high) + 1));
}

std::int64_t RawMapping::widen(std::int64_t value) const {
    value = std::clamp(value, low, high()) - low;
    if (kind == Kind::remainder) return value;
    // The middle of the option's raw values is safe from any rounding.
    return static_cast<std::int64_t>((2 * UnsignedWide(value) + 1) * (UnsignedWide(raw_high) + 1) /
                                     (2 * UnsignedWide(options)));
}

Recording Narrowed::learn(Lane lane, Recording recording, const std::function<bool()>& may_replay) {
    const MappingFinder::Replay rerun = [&](std::vector<Choice> forced_choices) {
        // Room for the largest size that a count can ask for, but not for an endless loop.
        constexpr std::int64_t kRoom = 1'000'000;
        const std::int64_t most_choices = kRoom + 3 * std::ssize(forced_choices);
        const ReplayRequest request{
            recording.seed, std::move(forced_choices), {}, {}, most_choices};
        return may_replay() ? replay(lane, request) : std::nullopt;
    };
    narrow(recording);
    std::map<Site, std::size_t> first_at;
    for (std::size_t index = 0; index < recording.choices.size(); ++index) {
        const Choice& choice = recording.choices[index];
        if (is_raw(choice) && !mappings_.contains(choice.site))
            first_at.try_emplace(choice.site, index);
    }
    std::map<Site, RawMapping> found;
    for (const auto& [site, index] : first_at) {
        if (const auto mapping = MappingFinder(recording, index, rerun).find())
            found.emplace(site, *mapping);
    }
    mappings_.merge(found);
    narrow(recording);
    return recording;
}

void Narrowed::narrow(Recording& recording) const {
    for (Choice& choice : recording.choices) {
        const auto known = mappings_.find(choice.site);
        if (known == mappings_.end() || choice.high != known->second.raw_high) continue;
        const RawMapping& mapping = known->second;
        choice = {choice.site, mapping.low, mapping.high(), mapping.narrow(choice.value)};
    }
}

std::optional<Recording> Narrowed::replay(Lane lane, const ReplayRequest& request) {
    if (mappings_.empty()) return producer_->replay(lane, request);
    ReplayRequest raw = request;
    // The wrapped producer would apply a bias to the raw range, so the values are forced instead.
    Random random(request.seed, UINT64_MAX);
    for (const auto& [site, mapping] : mappings_) {
        const auto listed = request.biases.find(site);
        const Bias bias = listed == request.biases.end() ? request.otherwise : listed->second;
        if (bias.kind == Bias::Kind::natural || bias.kind == Bias::Kind::repeated) continue;
        const bool is_constant = bias.spread == 0 && (bias.kind == Bias::Kind::lowest ||
                                                      bias.kind == Bias::Kind::highest ||
                                                      bias.kind == Bias::Kind::simplest);
        for (std::int64_t left = is_constant ? 1 : kMostForcedForABias; left > 0; --left)
            raw.forced_choices.push_back(
                {.site = site, .value = draw(random, bias, {site, mapping.low, mapping.high()})});
        raw.biases[site] = {bias.kind == Bias::Kind::anywhere ? bias.kind : Bias::Kind::repeated};
    }
    for (Choice& forced : raw.forced_choices) {
        const auto known = mappings_.find(forced.site);
        if (known != mappings_.end()) forced.value = known->second.widen(forced.value);
    }
    std::optional<Recording> recording = producer_->replay(lane, raw);
    if (recording) narrow(*recording);
    return recording;
}

}  // namespace bycatch::choices
