#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/dependencies.hpp"

namespace bycatch::toolchain {

/// A C or C++ source with the user's headers that it may reach, all decoded.
struct Unit {
    std::string name;  ///< The file name of the staged copy.
    std::string code;
    Path beside;  ///< The folder of the original.
    std::map<Path, std::string> headers;
    std::set<Path> names;  ///< Every header name that is included, whether found or not.
};

/// Where the user's headers are looked for, after the source's own folder.
struct HeaderSearch {
    Command flags;              ///< The compiler's flags, which may include -I and the like.
    std::vector<Path> folders;  ///< These are searched after the system's folders.
};

/// Collects the user's headers by following every directive, regardless of any #if around it.
Unit unit_of(std::string name, std::string code, const Path& beside, const HeaderSearch& search);

/// Returns a cache ingredient for the header search path. The flags alone would not do, since they
/// and the environment may name folders relative to the current one.
std::string identity_of(const HeaderSearch& search);

/// Returns the unit's dependencies, given the files that the compiler read. The unit's own headers
/// are left out: they are keyed by content, so that other folders can share the build.
Dependencies dependencies_of(const Unit& unit, const HeaderSearch& search, Dependencies read);

/// Writes the unit's copy into `folder`. Returns the flags that find its headers, then its path.
Command stage(const Unit& unit, const Path& folder, const HeaderSearch& search);

}  // namespace bycatch::toolchain
