#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace bycatch::toolchain {

/// What a problem's own judge gives to every program that it builds.
struct Environment {
    std::vector<Path> include_folders;             ///< Searched for headers after the system's own.
    std::shared_ptr<const FolderLock> lease;       ///< Keeps a folder of those in the cache.
    std::vector<std::string> macros;               ///< Defined in C and C++.
    std::map<std::string, std::string> constants;  ///< Each key in a source becomes its value.
    /// The files that solutions must use in place of stdin and stdout, if any.
    std::string input_file;
    std::string output_file;
};

}  // namespace bycatch::toolchain
