#pragma once

#include <ostream>
#include <string>

#include "base/strings.hpp"
#include "fishing/reader.hpp"

namespace bycatch {

inline std::ostream& operator<<(std::ostream& out, const Instance& instance) {
    constexpr std::size_t kMostShown = 400;
    return out << text::replace_all(to_text(instance).substr(0, kMostShown), "\n", " / ");
}

/// An input written on one line, with " / " for each newline.
inline Instance input(const std::string& slashed) {
    return read_case(text::replace_all(slashed, " / ", "\n") + "\n").instance;
}

}  // namespace bycatch
