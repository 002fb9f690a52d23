#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/build.hpp"

namespace bycatch::toolchain {

/// A C or C++ source with the user's headers that it may reach, all decoded.
struct Unit {
    std::string name;  ///< Of its copy.
    std::string code;
    Path beside;  ///< The folder of the original.
    std::map<Path, std::string> headers;
};

/// Where the user's headers are looked for, after the source's own folder.
struct HeaderSearch {
    Command flags;              ///< The compiler's, which may hold -I and its like.
    std::vector<Path> folders;  ///< These never hide a header of the system.
};

/// Finds the headers. It reads every directive, whatever the conditions round it.
Unit unit_of(std::string name, std::string code, const Path& beside, const HeaderSearch& search);

/// Writes the unit's copy into `folder`. Returns the flags that find its headers, then its path.
Command stage(const Unit& unit, const Path& folder, const HeaderSearch& search);

}  // namespace bycatch::toolchain
