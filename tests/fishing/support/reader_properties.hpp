#pragma once

#include <string>
#include <string_view>

#include "fishing/reader.hpp"

namespace bycatch {

/// What must hold for any bytes at all, for the fuzzer and the seeded test. Empty if it does.
inline std::string reader_fault(std::string_view bytes) {
    Reading reading;
    try {
        reading = read_case(bytes);
    } catch (const InputError& error) {
        return error.line() >= 1 && *error.what() != '\0' ? ""
                                                          : "a refusal lacks its line or its cause";
    }
    const std::string canonical = to_text(reading.instance);
    if (read_case(canonical).instance != reading.instance)
        return "the canonical text reads differently";
    if (read_case("\n" + canonical).instance != reading.instance)
        return "the fast and the lenient path differ";
    if (is_valid(reading.instance) != reading.breaches_in("").empty())
        return "validity and the warnings differ";
    return "";
}

}  // namespace bycatch
