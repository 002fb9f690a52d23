#pragma once

#include <string>

#include "checker/exec/dialogue.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::report {

/// The hidden input, and beside it a column for each side.
std::string dialogue_as_text(std::string_view input, const exec::Transcript& transcript,
                             const Canvas& canvas);

/// ICPC's form: `<` starts each line of the interactor, and `>` each of the solution.
std::string as_interaction_file(const exec::Transcript& transcript);

/// "It made 6 queries, in 7 lines."
std::string count_of_queries(const exec::Transcript& transcript);

}  // namespace bycatch::report
