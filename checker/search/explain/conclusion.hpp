#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// Puts the ledger into words, for a program that has not failed: why the result is inconclusive,
/// or what its agreement leaves out.
void add_conclusion(const Submission& submission, Result& result);

}  // namespace bycatch
