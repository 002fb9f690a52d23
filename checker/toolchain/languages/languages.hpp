#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

struct Workpiece;

/// What judges allow a slower language: each limit is multiplied by its factor, plus its extra.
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

/// How the random choices of a generator are recorded. Each kind is in checker/runtime/recorders.
enum class Recorder : std::uint8_t { none, native, java, node, python };

using Messages = std::vector<std::string_view>;

struct Language {
    std::string name;
    std::vector<std::string> extensions;
    /// A file with no known extension may be in this language if it contains one of these strings.
    std::vector<std::string> signs;
    Comments comments = Comments::slashes;
    bool interpreted = false;
    std::vector<std::string> tools;  ///< The first that is installed is used.
    std::string installation;        ///< The advice when none is.
    Command flags;
    Leeway leeway;
    std::vector<Instrumentation> instrumentations;  ///< Those that the recipe can add.
    Recorder recorder = Recorder::none;
    Messages exception_messages;  ///< The runtime prints one of these for an uncaught exception.
    Messages memory_messages;     ///< It prints one of these when it is refused memory.
    void (*recipe)(const Workpiece&, Program&) = nullptr;
};

/// Lists the languages in the order in which they are tried on an ambiguous file.
const std::vector<Language>& languages();

/// For an executable, whose language is not known.
Messages messages_of_any_language(Messages Language::*kind);

/// Returns null for an unknown extension.
const Language* language_by_extension(const Path& file);

/// Accepts a name or an extension. Otherwise throws an Error that lists the languages.
const Language& language_named(std::string_view name);

}  // namespace bycatch::toolchain
