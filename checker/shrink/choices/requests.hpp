#pragma once

// What the passes over choices share: their reducer, and ways to make a request of a recording.

#include <cstdint>
#include <vector>

#include "checker/shrink/reducer.hpp"
#include "checker/shrink/text_order.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::shrink {

using choices::Choice;
using choices::ReplayRequest;
using choices::Site;
using choices::Trace;

/// Passes propose requests, and the producer makes the candidates.
using ChoiceReducer = Reducer<Recording, ReplayRequest>;

/// Replays the producer of `failing`. The order must outlive it.
ChoiceReducer reducer_of(Recording failing, const TextOrder& order, Oracle& oracle);

/// How far a value is from the simplest.
std::int64_t distance_of(const Choice& choice);
/// Moves the value, on its side of the simplest.
void set_distance(Choice& choice, std::int64_t distance);
/// Adds to the value, as far as its range allows.
void add_to(Choice& choice, std::int64_t amount);

/// A request with these wishes in place of the recording's choices. Any further choice is simplest.
ReplayRequest request_with(const Trace& trace, std::vector<Choice> forced_choices);
/// The request that makes the recording again.
inline ReplayRequest request_for(const Trace& trace) { return request_with(trace, trace.choices); }

}  // namespace bycatch::shrink
