#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// The object of --json (docs/commands.md), on one line.
std::string report_as_json(const Report& report);

struct Validation {
    std::string file;
    std::vector<std::string> faults;
};

std::string validations_as_json(const std::vector<Validation>& validations,
                                const std::vector<std::string>& errors);

/// Returns the JSON that the page's scripts read. It has no `<`, so it is safe in a script element.
std::string page_data(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
