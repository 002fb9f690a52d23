#pragma once

// A package's constants, such as {{max_n}}, may stand in any file of a program.

#include <map>
#include <optional>
#include <string>

#include "checker/toolchain/cache.hpp"

namespace bycatch::toolchain {

using Constants = std::map<std::string, std::string>;

struct SubstitutedCopy {
    Path program;
    CacheEntry entry;
};

/// Copies a program, which is a file or a folder, with its constants replaced. Nothing if only its
/// `main` file has any, since that is staged for each build in any case.
std::optional<SubstitutedCopy> copy_with_constants(const Path& program, const Path& main,
                                                   const Constants& constants);

}  // namespace bycatch::toolchain
