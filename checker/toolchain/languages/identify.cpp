#include "checker/toolchain/languages/identify.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::toolchain {
namespace {

/// A language that judges offer and bycatch does not build.
struct Foreign {
    std::string_view name;
    std::string_view extensions;
    std::string_view sign;  ///< Starts a line in this language, and in none that bycatch builds.
};

constexpr std::array<Foreign, 21> kForeign{{{"Swift", ".swift", "import Foundation"},
                                            {"Scala", ".scala .sc", "object Main"},
                                            {"Haskell", ".hs", "main = do"},
                                            {"PHP", ".php", "<?php"},
                                            {"D", ".d", "import std.stdio"},
                                            {"Pascal", ".pas .pp .dpr"},
                                            {"Ruby", ".rb"},
                                            {"Perl", ".pl"},
                                            {"Lua", ".lua"},
                                            {"TypeScript", ".ts"},
                                            {"OCaml", ".ml"},
                                            {"F#", ".fs .fsx"},
                                            {"Visual Basic", ".vb"},
                                            {"Nim", ".nim"},
                                            {"Zig", ".zig"},
                                            {"Julia", ".jl"},
                                            {"Dart", ".dart"},
                                            {"R", ".r"},
                                            {"Fortran", ".f .f90 .f95"},
                                            {"Lisp", ".lisp .scm .clj"},
                                            {"shell", ".sh .bash"}}};

const Foreign* foreign_by_extension(const Path& file) {
    const std::string extension = text::lowercase(file.extension().string());
    return std::ranges::find_if(
        kForeign, [&](const Foreign& one) { return text::is_among(extension, one.extensions); });
}

void refuse_if_foreign(const Path& file, const std::string& code, const BuildOptions& options) {
    const Foreign* foreign = foreign_by_extension(file);
    if (foreign == kForeign.end()) {
        foreign = std::ranges::find_if(kForeign, [&](const Foreign& one) {
            return !one.sign.empty() && text::contains("\n" + code, "\n" + std::string(one.sign));
        });
    }
    if (foreign == kForeign.end()) return;
    throw Error(fmt::format(
        "{} is a {} source, and bycatch does not build that language. Build it yourself, and give "
        "{}",
        text::printable(file.string()), foreign->name,
        options.is_tool ? "the executable, or a script that starts with #! and runs it (--command "
                          "serves only for solutions)"
                        : "the executable, or the command that runs it with --command"));
}

bool runs_by_itself(const Path& file) {
    constexpr std::size_t kLongestFirstLine = 256;
    const std::string start = read_start(file, kLongestFirstLine);
    std::string_view rest = start;
    const std::string_view first_line = text::take_line(rest);
    return start.starts_with("\177ELF") ||
           (first_line.starts_with("#!") && !exec::mentions_any(first_line, {"python", "node"}));
}

std::vector<const Language*> languages_of(const Path& file, const BuildOptions& options) {
    if (!options.language.empty()) return {&language_named(options.language)};
    if (const Language* language = language_by_extension(file)) return {language};
    if (runs_by_itself(file)) return {};

    const std::string code = decode_source(read_file(file));
    refuse_if_foreign(file, code, options);
    std::vector<const Language*> found;
    for (const Language& language : languages()) {
        const auto shows = [&](const std::string& sign) { return text::contains(code, sign); };
        if (std::ranges::any_of(language.signs, shows)) found.push_back(&language);
    }
    if (found.empty()) {
        throw Error("cannot tell the language of " + text::printable(file.string()) +
                    "; name it with --language, or run the program with --command");
    }
    return found;
}

bool defines_main(const Path& file) {
    const Tokens tokens = tokenize(decode_source(read_file(file)), Comments::slashes);
    const auto is_main = [](const Token& name, const Token& next) {
        return (name.is("main") || name.is("Main")) && next.is("(");
    };
    return std::ranges::adjacent_find(tokens, is_main) != tokens.end();
}

/// Picks a folder's entry point by ICPC's naming conventions, or else by a definition of main.
Path starting_point(const Path& folder, const std::vector<Path>& sources) {
    if (sources.size() == 1) return sources.front();
    for (const std::string_view stem : {"__main__", "main", "Main"}) {
        for (const Path& source : sources) {
            if (source.stem() == stem) return source;
        }
    }
    for (const Path& source : sources) {
        if (!language_by_extension(source)->interpreted && defines_main(source)) return source;
    }
    throw Error("cannot tell which file in " + text::printable(folder.string()) +
                " is the program; give that file, or name it main");
}

Sources sources_in(const Path& folder, const BuildOptions& options) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (is_file(entry) && !entry.path().filename().string().starts_with('.'))
            files.push_back(entry);
    }
    std::ranges::sort(files);
    std::vector<Path> sources;
    std::ranges::copy_if(files, std::back_inserter(sources), language_by_extension);
    if (is_file(folder / "run") || is_file(folder / "build"))
        return {.main = folder, .has_scripts = true};
    if (sources.empty()) {
        for (const Path& file : files) refuse_if_foreign(file, "", options);
        throw Error("the folder " + text::printable(folder.string()) + " holds no source");
    }

    const Path main = starting_point(folder, sources);
    Sources found{.main = main, .languages = languages_of(main, options)};
    for (const Path& source : sources) {
        if (source != main && language_by_extension(source)->recipe == found.languages[0]->recipe)
            found.companions.push_back(std::filesystem::absolute(source));
    }
    return found;
}

}  // namespace

bool has_foreign_extension(const Path& file) {
    return foreign_by_extension(file) != kForeign.end();
}

Sources identify(const std::string& path, const BuildOptions& options) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return sources_in(path, options);
    return {.main = path, .languages = languages_of(path, options)};
}

Sources identify_if_possible(const std::string& file, const BuildOptions& options) {
    try {
        return identify(file, options);
    } catch (const Error&) {
        return {};
    }
}

}  // namespace bycatch::toolchain
