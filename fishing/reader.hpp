#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fishing/instance.hpp"
#include "fishing/limits.hpp"
#include "fishing/records.hpp"

namespace bycatch {

struct Reading {
    Instance instance;
    std::optional<std::int64_t> answer;  ///< The labelled answer below the case.
    std::vector<int> record_lines;       ///< Empty when record k stood on line k + 1.

    /// "FILE:LINE: cause" for each way in which the instance breaks the statement.
    std::vector<std::string> breaches_in(std::string_view file) const;
};

/// Reads one case as people paste and save it (docs/problem.md). Throws InputError.
Reading read_case(std::string_view bytes);

/// "FILE:LINE: cause" for each breach of the statement, and for the first byte that departs from
/// the canonical layout. The list is empty if a judge could give exactly this file.
std::vector<std::string> strict_faults(std::string_view bytes, std::string_view file);

/// Reads an answer file: one number, with or without a label. Throws InputError.
std::int64_t read_answer(std::string_view bytes);

/// The fast path: reads one case in the canonical layout from the front of `text` and removes it.
/// Returns nothing, and leaves `text` alone, if the layout differs or the case is cut short.
std::optional<Instance> take_canonical(std::string_view& text);

}  // namespace bycatch
