#include "checker/shrink/draws/draws.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch::shrink {

std::string Script::text(std::size_t most_draws) const {
    std::map<std::string, std::string> queues;
    for (const auto& [site, spread] : spreads) queues[site] = std::to_string(spread);
    for (const Draw& draw : draws)
        queues.try_emplace(draw.site, "0").first->second += " " + std::to_string(draw.value);
    std::string script = fmt::format("replay {} {}\n", seed, most_draws);
    for (const auto& [site, queue] : queues) script += fmt::format("{} {}\n", site, queue);
    return script;
}

Drawn Drawn::parse(std::string_view output) {
    const std::size_t end = output.rfind('\0');
    Drawn drawn{std::string(output.substr(0, end))};
    std::string_view record = end == std::string_view::npos ? "" : output.substr(end + 1);
    const auto next_number = [&] { return text::parse(text::take_token(record)).value_or(0); };
    for (std::string_view site; !(site = text::take_token(record)).empty();) {
        drawn.draws.push_back({std::string(site), next_number(), next_number(), next_number()});
    }
    return drawn;
}

}  // namespace bycatch::shrink
