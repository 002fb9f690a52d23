#include "checker/shrink/draws/draw_shrinker.hpp"

#include <set>
#include <unordered_set>
#include <utility>

#include "base/random.hpp"
#include "checker/shrink/draws/governed.hpp"

namespace bycatch::shrink {
namespace {

class DrawShrinker {
  public:
    DrawShrinker(Drawn failing, const Replayer& replay, const TextOrder& order, Oracle& oracle)
        : replay_(replay),
          order_(order),
          reducer_(std::move(failing),
                   {.text = [](const Drawn& drawn) { return drawn.input; },
                    .rank = [&order](const Drawn& drawn) { return order(drawn.input); }},
                   oracle) {}

    std::string run() {
        constexpr std::size_t kSamplesWithoutProgress = 1'500;
        do {
            reducer_.to_fixed_point(
                {[this](auto&) { shorten(); }, [this](auto&) { delete_spans(); }});
        } while (search_afresh(kSamplesWithoutProgress / 8) || simplify_values() ||
                 search_afresh(kSamplesWithoutProgress));
        return reducer_.best().input;
    }

  private:
    const Draws& draws() const { return reducer_.best().draws; }
    /// A run that needs far more is stuck in a loop that rejects its draws.
    std::size_t most_draws() const { return 200 + 3 * draws().size(); }
    std::int64_t length() const { return order_.length(reducer_.best().input); }

    std::optional<Drawn> realise(const Script& script) const {
        return replay_(script.text(most_draws()));
    }

    /// Like `realise`, but a script that has given nothing smaller is not run again.
    std::optional<Drawn> propose(const Script& script) {
        const std::size_t key = std::hash<std::string>()(script.text(most_draws()));
        if (barren_.contains(key)) return std::nullopt;
        std::optional<Drawn> drawn = realise(script);
        const bool promising = drawn && order_(drawn->input) <= order_(reducer_.best().input);
        if (!promising || reducer_.oracle().is_ruled_out(drawn->input)) barren_.insert(key);
        return drawn;
    }

    template <class Change>
    Script changed(std::size_t first, std::size_t count, Change change) const {
        Script script{draws()};
        for (std::size_t at = first; at < std::min(first + count, draws().size()); ++at)
            change(script.draws[at]);
        return script;
    }

    Script with_distance(std::size_t index, std::int64_t distance) const {
        return changed(index, 1, [&](Draw& draw) { draw.set_distance(distance); });
    }

    std::ptrdiff_t draws_at(const std::string& site) const {
        return std::count_if(draws().begin(), draws().end(),
                             [&](const Draw& draw) { return draw.site == site; });
    }

    /// Finds the sites whose values decide the input's length, by trying each site once.
    void find_length_sites() {
        std::set<std::string> seen = length_sites_;
        for (std::size_t index = 0; index < draws().size() && !reducer_.exhausted(); ++index) {
            const Draw& draw = draws()[index];
            if (!seen.insert(draw.site).second) continue;
            const auto drawn = realise(with_distance(index, draw.distance() > 0 ? 0 : 1));
            if (!drawn) continue;
            // Rows of digits may pass for numbers, and then only the tape shows their length.
            const bool governs = draws_at(draw.site) == 1 && drawn->draws.size() != draws().size();
            if (governs || order_.length(drawn->input) != length()) length_sites_.insert(draw.site);
        }
    }

    void shorten() {
        find_length_sites();
        for (std::size_t index = 0; index < draws().size() && !reducer_.exhausted(); ++index) {
            if (!length_sites_.contains(draws()[index].site)) continue;
            lower(index);
            if (index < draws().size() && draws()[index].value > draws()[index].simplest())
                delete_governed(index);
        }
    }

    void lower(std::size_t index) {
        const std::vector<std::int64_t> shorter = with_fewer_digits(draws()[index].distance());
        if (reducer_.try_first(shorter.size(), [&](std::size_t i) {
                return propose(with_distance(index, shorter[i]));
            }))
            return;
        reducer_.try_lower(draws()[index].distance(), 0, [&](std::int64_t distance) {
            return propose(with_distance(index, distance));
        });
    }

    /// Lowering a length alone drops the last items. This drops any.
    void delete_governed(std::size_t index) {
        const auto shorter = realise(with_distance(index, draws()[index].distance() - 1));
        if (!shorter) return;
        const Governor governor = Governor::measure(index, draws(), shorter->draws);
        const auto items = [&]() -> std::size_t {
            const bool is_count =
                index < draws().size() && std::cmp_less_equal(draws()[index].value, draws().size());
            return is_count && draws()[index].value > draws()[index].simplest()
                       ? draws()[index].value
                       : 0;
        };
        if (governor.draws_per_item.empty()) return;
        for (const Layout layout :
             {Layout::blocks, Layout::runs, Layout::columns, Layout::renumbered}) {
            reducer_.try_chunks(
                items, [&](std::size_t first, std::size_t count) -> std::optional<Drawn> {
                    if (std::cmp_greater(count, draws()[index].distance())) return std::nullopt;
                    return propose({governor.without_items(draws(), first, count, layout)});
                });
        }
    }

    /// For a loop that no length governs, such as one that stops by chance.
    void delete_spans() {
        reducer_.try_chunks([&] { return draws().size(); },
                            [&](std::size_t first, std::size_t count) {
                                return propose({without(draws(), first, count)});
                            },
                            draws().size() / 64);
    }

    /// Equal values often have to stay equal, and others have to keep their order.
    void lower_together() {
        std::set<std::int64_t> values;
        for (const Draw& draw : draws()) {
            if (!length_sites_.contains(draw.site) && draw.value > draw.simplest())
                values.insert(draw.value);
        }
        for (std::int64_t value : values) {
            const Draws before = draws();
            reducer_.try_lower(value, 0, [&](std::int64_t lower) {
                Script script{before};
                for (Draw& draw : script.draws) {
                    if (draw.value == value && !length_sites_.contains(draw.site))
                        draw.value = lower;
                }
                return propose(script);
            });
        }
    }

    bool simplify_values() {
        const std::string before = reducer_.best().input;
        reducer_.try_chunks([&] { return draws().size(); },
                            [&](std::size_t first, std::size_t count) {
                                return propose(changed(first, count, [&](Draw& draw) {
                                    if (!length_sites_.contains(draw.site)) draw.set_distance(0);
                                }));
                            });
        lower_together();
        for (std::size_t index = 0; index < draws().size() && !reducer_.exhausted(); ++index)
            lower(index);
        return reducer_.best().input != before;
    }

    /// Lengths a little lower, or traded for one another; the values kept, or drawn anew.
    Script sample(Random random) const {
        Script script{.seed = random.below(kLargestSeed)};
        std::vector<std::size_t> lengths;
        std::map<std::string, bool> keeps_values;
        const auto spread = random.pick<std::int64_t>(
            {kAnywhere, kAnywhere, kAnywhere, kAtTheTop, kAtEitherEnd, 1, 2, 3, 5, 9, 100});
        for (const Draw& draw : draws()) {
            // A coin that is tossed for each item changes the length too, but is no length.
            if (length_sites_.contains(draw.site) &&
                !(draw.is_float() && draws_at(draw.site) > 2)) {
                if (draw.distance() > 0) lengths.push_back(script.draws.size());
                script.spreads[draw.site] = 2;
                script.draws.push_back(draw);
                if (random.one_in(8)) script.draws.back().set_distance(draw.distance() + 1);
                continue;
            }
            if (keeps_values.try_emplace(draw.site, random.one_in(4)).first->second &&
                !random.one_in(4))
                script.draws.push_back(draw);
            const std::int64_t own_spread =
                draw.is_float() ? random.pick({kAnywhere, kAtEitherEnd, kAtEitherEnd}) : spread;
            script.spreads.try_emplace(draw.site, random.one_in(4) ? kAnywhere : own_spread);
        }
        for (int cuts = random.pick({1, 1, 2}); cuts > 0 && !lengths.empty(); --cuts) {
            Draw& draw = script.draws[random.pick(lengths)];
            const std::int64_t now = draw.distance();
            const std::int64_t anywhere = now / 64 * random.below(64);
            const std::int64_t low = random.below(std::min<std::int64_t>(now, 6));
            const std::int64_t one_less = std::max<std::int64_t>(0, now - 1);
            draw.set_distance(
                random.pick({one_less, one_less, low, low, std::min(one_less, anywhere + low)}));
        }
        return script;
    }

    bool search_afresh(std::size_t samples) {
        const auto can_fall = [&](const Draw& draw) {
            return length_sites_.contains(draw.site) && draw.distance() > 0;
        };
        if (std::none_of(draws().begin(), draws().end(), can_fall)) return false;
        ++round_;
        return reducer_
            .try_first(samples,
                       [&](std::size_t index) { return realise(sample(Random(round_, index))); })
            .has_value();
    }

    const Replayer& replay_;
    const TextOrder& order_;
    Reducer<Drawn> reducer_;
    std::set<std::string> length_sites_;
    std::unordered_set<std::size_t> barren_;
    std::uint64_t round_ = 0;
};

}  // namespace

std::string shrink_draws(Drawn failing, const Replayer& replay, const TextOrder& order,
                         Oracle& oracle) {
    return DrawShrinker(std::move(failing), replay, order, oracle).run();
}

}  // namespace bycatch::shrink
