#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

struct Workpiece;

/// What judges add to a problem's limits for a slower language: each is multiplied, then added to.
struct Leeway {
    double time_factor = 1;
    double extra_seconds = 0;
    std::int64_t memory_factor = 1;
    std::int64_t extra_megabytes = 0;

    exec::Allowance applied_to(const exec::Allowance& base) const {
        return {base.seconds * time_factor + extra_seconds,
                base.megabytes * memory_factor + extra_megabytes};
    }
};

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
    Leeway leeway;
    void (*recipe)(const Workpiece&, Program&) = nullptr;
};

/// In the order in which they are tried on a file that could be in several.
const std::vector<Language>& languages();

/// Null if the extension is none of ours.
const Language* language_by_extension(const Path& file);

/// By its name or an extension. Throws Error, naming those that exist.
const Language& language_named(std::string_view name);

}  // namespace bycatch::toolchain
