#pragma once

#include <list>

#include "checker/search/find/scan.hpp"

namespace bycatch {

/// Runs scans round-robin, in turns that double. The budget is split equally among those that are
/// still going, so that one with huge cases cannot starve the rest. A later call goes on from here.
void take_turns(std::list<Scan>& scans, const budgets::Budget& budget);

std::int64_t cases_tried(const std::list<Scan>& scans);
double seconds_spent(const std::list<Scan>& scans);

/// Adds "It passes 12 steered cases." to the evidence, for each scan.
void add_evidence(const std::list<Scan>& scans);

}  // namespace bycatch
