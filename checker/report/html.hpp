#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// One self-contained page: the files of page/, with the result in it as data.
std::string result_as_html(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
