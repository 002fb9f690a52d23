#pragma once

#include <cstdio>

namespace bycatch {

/// What a standard stream is connected to.
struct Console {
    bool interactive = false;
    bool colour = false;  ///< Respects NO_COLOR.
    int columns = 100;

    static Console of(std::FILE* stream);
};

}  // namespace bycatch
