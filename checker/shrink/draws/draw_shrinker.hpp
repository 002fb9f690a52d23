#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/shrink/draws/draws.hpp"
#include "checker/shrink/text/text_order.hpp"

namespace bycatch::shrink {

/// Reruns the generator on a script.
using Replayer = std::function<std::optional<Drawn>(const std::string& script)>;

/// Shrinks a failing input by changing the draws behind it, so that every candidate is the
/// generator's own output. Returns the smallest failing input.
std::string shrink_draws(Drawn failing, const Replayer& replay, const TextOrder& order,
                         Oracle& oracle);

}  // namespace bycatch::shrink
