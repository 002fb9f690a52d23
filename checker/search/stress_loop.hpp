#pragma once

#include <vector>

#include "checker/search/inquiry.hpp"

namespace bycatch {

/// Runs generated cases on all lanes, each case on every program that has not yet failed, until
/// all have failed or the settings say to stop. Adds the cases and their time to the report.
///
/// Cases are handed out in order and always finished, and suspicious ones are pursued in order,
/// so the lowest failing case wins on any number of lanes.
void stress(const Context& context, const std::vector<Inquiry*>& inquiries, Report& report);

}  // namespace bycatch
