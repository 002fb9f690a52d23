#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// Builds one self-contained page from report_page/ and the view's files, with the result as data.
std::string result_as_html(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
