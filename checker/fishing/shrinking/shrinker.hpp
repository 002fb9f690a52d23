#pragma once

#include <string>
#include <vector>

#include "checker/shrink/reducer.hpp"
#include "fishing/instance.hpp"

namespace bycatch::fishing {

using Reducer = shrink::Reducer<Instance>;

/// Smaller means fewer sharks, then fewer cells, a lower sum of speeds, and a lower sum of sizes.
shrink::Ranking<Instance> instance_order();
int sum_of_speeds(const Instance& instance);

/// The nearest valid input to one that breaks the statement.
Instance brought_within_statement(Instance instance);

/// Runs only the greedy passes, which make local changes to the best.
void shrink_greedily(Reducer& reducer);

/// Runs the greedy passes, then searches smaller inputs at random and by enumeration. Returns
/// sentences that say what the enumeration has established.
std::vector<std::string> shrink_fully(Reducer& reducer);

}  // namespace bycatch::fishing
