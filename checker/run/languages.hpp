#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/run/program.hpp"
#include "checker/run/source.hpp"

namespace bycatch::run {

struct Workpiece;

struct Language {
    std::string name;
    std::vector<std::string> extensions;
    /// A file without such an extension may be in this language if it holds one of these.
    std::vector<std::string> signs;
    Comments comments = Comments::slashes;
    bool interpreted = false;
    std::string tool;
    std::string package;  ///< Debian's, for the message when the tool is missing.
    Command flags;
    Allowance allowance;
    void (*recipe)(const Workpiece&, Program&) = nullptr;
};

/// In the order in which they are tried on a file that could be in several.
const std::vector<Language>& languages();

/// By its name or an extension. Throws Error, naming those that exist.
const Language& language_named(std::string_view name);

}  // namespace bycatch::run
