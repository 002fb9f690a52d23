#pragma once

#include <cstdint>
#include <string>

#include "checker/shrink/oracle.hpp"
#include "checker/shrink/text_order.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::shrink {

/// The largest box of shorter inputs that was walked to its end, and of which none fails.
struct Enumerated {
    std::int64_t inputs = 0;
    std::size_t values = 0;  ///< How many of its simplest values each choice took.
    /// The box holds every shorter input that the producer can make.
    bool is_everything = false;
};

struct ShrunkChoices {
    Recording best;
    Enumerated enumerated;
};

/// Shrinks a failing input by changing the choices behind it, so that every candidate is the
/// producer's own. Nothing if there were no choices to change.
std::optional<ShrunkChoices> shrink_choices(const Recording& failing,
                                            const std::shared_ptr<choices::Producer>& producer,
                                            const TextOrder& order, Oracle& oracle);

}  // namespace bycatch::shrink
