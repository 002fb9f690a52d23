#pragma once

#include "checker/shrink/choices/subject.hpp"

namespace bycatch::shrink {

struct ShrunkChoices {
    Recording best;
    Enumerated enumerated;
};

/// Shrinks a failing input through its choices, so that every candidate is the producer's own.
/// Nothing if the producer makes no failing input to start from.
std::optional<ShrunkChoices> shrink_choices(const Recording& failing,
                                            const std::shared_ptr<choices::Producer>& producer,
                                            const TextOrder& order, Oracle& oracle);

/// Shrinks a failing input as text. The oracle must validate each candidate before it runs it.
std::string shrink_text(std::string failing, const TextOrder& order, Oracle& oracle);

/// Like `shrink_text`, but only cuts large parts off, at the cost of a few passes over the text.
std::string cut_down_text(std::string failing, const TextOrder& order, Oracle& oracle);

}  // namespace bycatch::shrink
