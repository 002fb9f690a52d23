#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/dependencies.hpp"

namespace bycatch::toolchain {

/// A C or C++ source with the user's headers that it may reach, all decoded.
struct Unit {
    std::string name;  ///< Of its copy.
    std::string code;
    Path beside;  ///< The folder of the original.
    std::map<Path, std::string> headers;
    std::set<Path> names;  ///< Of all the headers that these mention, found or not.
};

/// Where the user's headers are looked for, after the source's own folder.
struct HeaderSearch {
    Command flags;              ///< The compiler's, which may hold -I and its like.
    std::vector<Path> folders;  ///< These never hide a header of the system.
};

/// Finds the headers. It reads every directive, whatever the conditions round it.
Unit unit_of(std::string name, std::string code, const Path& beside, const HeaderSearch& search);

/// A cache ingredient for the places where headers are sought, which flags and variables may name
/// relative to the current folder.
std::string identity_of(const HeaderSearch& search);

/// What a build of the unit rests on, given the files that the compiler has read. The unit's own
/// headers are left out: they count by their content, so that other folders can share the build.
Dependencies dependencies_of(const Unit& unit, const HeaderSearch& search, Dependencies read);

/// Writes the unit's copy into `folder`. Returns the flags that find its headers, then its path.
Command stage(const Unit& unit, const Path& folder, const HeaderSearch& search);

}  // namespace bycatch::toolchain
