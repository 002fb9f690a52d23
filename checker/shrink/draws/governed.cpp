#include "checker/shrink/draws/governed.hpp"

namespace bycatch::shrink {

Governor Governor::measure(std::size_t index, const Draws& before, const Draws& after) {
    std::map<std::string, std::int64_t> surplus;
    for (const Draw& draw : before) ++surplus[draw.site];
    for (const Draw& draw : after) --surplus[draw.site];
    Governor governor{index};
    for (const auto& [site, count] : surplus) {
        if (count > 0) governor.draws_per_item[site] = count;
    }
    return governor;
}

Draws Governor::without_items(const Draws& draws, std::size_t first, std::size_t count,
                              Layout layout) const {
    const auto length = static_cast<std::size_t>(draws[index].value);
    Draws kept(draws.begin(), draws.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    kept.back().value -= static_cast<std::int64_t>(count);

    std::map<std::string, std::size_t> seen;
    std::string opening_site;
    for (std::size_t at = index + 1; at < draws.size(); ++at) {
        Draw draw = draws[at];
        const auto governed = draws_per_item.find(draw.site);
        if (governed == draws_per_item.end()) {
            kept.push_back(draw);
            continue;
        }
        if (opening_site.empty()) opening_site = draw.site;
        const std::size_t nth = seen[draw.site]++;
        std::size_t item = nth / governed->second;
        if (layout == Layout::blocks) item = seen[opening_site] - 1;
        if (layout == Layout::columns)
            item = nth < length * governed->second ? nth % length : length;
        if (item >= first && item < first + count) continue;

        // Item i is usually named i + 1 more than the lowest value, the root having drawn nothing.
        const std::int64_t above = draw.value - draw.low - static_cast<std::int64_t>(first);
        if (layout == Layout::renumbered && above > 0)
            draw.value -= std::min(above, static_cast<std::int64_t>(count));
        kept.push_back(draw);
    }
    return kept;
}

}  // namespace bycatch::shrink
