#include "checker/toolchain/cxx/compile.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "checker/exec/machine.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/cxx/preamble.hpp"
#include "checker/toolchain/cxx/precompiling.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// Compilers take PREAMBLE.gch in place of PREAMBLE, where it exists and fits their flags.
constexpr const char* kPreamble = "bycatch_preamble.h";
constexpr const char* kPrecompiled = "bycatch_preamble.h.gch";
/// One precompiled header takes about 100 MB, and must not push everything else out.
constexpr std::uintmax_t kLeastCacheBytes = 512 * kMebibyte;

/// Holds ":LINE: MESSAGE", since programs of several names may share one build.
constexpr const char* kUninitialised = "bycatch_uninitialised";

Command warning_flags(const Compiler& compiler) {
    if (compiler.quiet) return {"-w"};
    const bool are_errors = std::ranges::any_of(
        compiler.search.flags, [](const std::string& flag) { return flag.starts_with("-Werror"); });
    return are_errors ? Command{} : Command{"-Wuninitialized"};
}

/// A warning may lie in a library's header, as for `cout << x`. The line that called it comes
/// first.
void keep_uninitialised(std::string_view warnings, const Path& folder, const Program& program) {
    constexpr std::string_view kWarning = ": warning";
    std::string place;
    for (const std::string_view line : text::lines(warnings)) {
        const std::size_t name = line.find(program.name + ":");
        if (name == 0 || (name != std::string_view::npos && place.empty() &&
                          text::contains(line, "inlined from"))) {
            std::string_view rest = line.substr(name + program.name.size() + 1);
            place = text::take_while(rest, text::is_digit);
        }
        const std::size_t kind = line.find(kWarning);
        if (kind != std::string_view::npos && line.ends_with("uninitialized]") && !place.empty()) {
            const std::string_view message =
                line.substr(0, line.rfind(" [")).substr(kind + kWarning.size());
            return write_file(folder / kUninitialised, (":" + place).append(message));
        }
        if (!text::contains(line, "inlined from")) place.clear();
    }
}

Dependencies run_compiler(const Compiler& compiler, const char* language, const Unit& unit,
                          const Path& folder, const Command& last_flags, const Program& program,
                          const Command& idle = {}) {
    const Path rule = folder / "bycatch_rule";
    const exec::Outcome outcome =
        run_build_step(Command{compiler.tool} + compiler.search.flags + warning_flags(compiler) +
                           Command{"-pthread", "-pipe", "-c", "-x", language} +
                           stage(unit, folder, compiler.search) + last_flags +
                           Command{"-MD", "-MT", "object", "-MF", rule},
                       program, idle);
    keep_uninitialised(outcome.err, folder, program);
    const Dependencies read = prerequisites_in(read_if_present(rule));
    std::filesystem::remove(rule);
    return dependencies_of(unit, compiler.search, read);
}

/// A preamble that does not compile leaves an entry with no .gch, so that no later run tries again.
Dependencies precompile(const Compiler& compiler, const Unit& preamble, const Path& folder,
                        const Program& program) {
    try {
        return run_compiler(compiler, "c++-header", preamble, folder, {"-o", folder / kPrecompiled},
                            program);
    } catch (const BuildError&) {
        std::filesystem::remove(folder / kPrecompiled);
        return {};
    }
}

Command ingredients_of(const Compiler& compiler, const Unit& preamble) {
    Command ingredients =
        Command{identity_of(compiler.tool), identity_of(compiler.search), preamble.code} +
        compiler.search.flags;
    for (const auto& [path, content] : preamble.headers) {
        const Path relative = path.lexically_relative(preamble.beside);
        ingredients = ingredients + Command{*relative.begin() == ".." ? path : relative, content};
    }
    return ingredients;
}

std::optional<CacheEntry> precompiled(const Compiler& compiler, const Unit& preamble,
                                      const Program& program) {
    const auto has_pragma = [](const auto& header) { return has_lasting_pragma(header.second); };
    const exec::Caps& caps = exec::Caps::of_this_process();
    if (cache_capacity() < kLeastCacheBytes || caps.file_bytes || caps.address_bytes ||
        std::ranges::any_of(preamble.headers, has_pragma)) {
        return std::nullopt;
    }
    const Command ingredients = ingredients_of(compiler, preamble);
    const std::optional<CacheEntry> entry = if_cached(ingredients, preamble.beside);
    if (entry) return is_file(entry->folder / kPrecompiled) ? entry : std::nullopt;
    note_missing_header(
        ingredients, [=, step = Program{.name = program.name, .environment = program.environment}] {
            cached(
                ingredients,
                [&](const Path& folder) { return precompile(compiler, preamble, folder, step); },
                preamble.beside);
        });
    return std::nullopt;
}

/// Moves each `-include` out of the flags into a directive: only the first header can be a .gch.
std::string take_forced_headers(Command& flags) {
    std::string directives;
    for (auto flag = flags.begin(); flag != flags.end();) {
        if (*flag != "-include" || flag + 1 == flags.end()) {
            ++flag;
            continue;
        }
        const Path header = is_file(flag[1]) ? std::filesystem::absolute(flag[1]) : Path(flag[1]);
        directives += "#include \"" + header.string() + "\"\n";
        flag = flags.erase(flag, flag + 2);
    }
    return directives;
}

/// Whether the precompiled header may have caused the error, or the error points into the preamble.
bool involves_preamble(const std::string& message, const Path& folder) {
    return text::contains("\n" + message, "\n" + folder.string()) ||
           exec::mentions_any(message,
                              {"precompiled", "PCH", ".gch", "AST file", "internal compiler"});
}

/// Returns nothing if the unit must be compiled without a precompiled header.
std::optional<Dependencies> compile_after_preamble(Compiler compiler, Unit unit, const Path& folder,
                                                   const Path& object, const Program& program) {
    const std::optional<Preamble> parts = split_preamble(unit.code);
    if (!parts) return std::nullopt;
    const std::string directives = take_forced_headers(compiler.search.flags) + parts->directives;
    std::optional<CacheEntry> entry = precompiled(
        compiler, unit_of(kPreamble, directives, unit.beside, compiler.search), program);
    if (!entry) return std::nullopt;

    const Path header = entry->folder / kPreamble;
    unit.code = parts->rest;
    try {
        entry->dependencies.merge(
            run_compiler(compiler, "c++", unit, folder,
                         compiler.code_flags + Command{"-include", header, "-o", object}, program));
    } catch (const BuildError& error) {
        if (involves_preamble(error.what(), entry->folder)) return std::nullopt;
        throw BuildError(text::replace_all(error.what(), header.string(), program.name));
    }
    return entry->dependencies;
}

}  // namespace

std::string uninitialised_in(const Path& folder, const Program& program) {
    const std::string warning = read_if_present(folder / kUninitialised);
    return warning.empty() ? "" : program.name + warning;
}

Dependencies compile(const Compiler& compiler, const Unit& unit, const Path& folder,
                     const Path& object, const Program& program) {
    if (compiler.is_cpp) {
        if (auto read = compile_after_preamble(compiler, unit, folder, object, program))
            return std::move(*read);
    }
    const char* language = compiler.is_cpp ? "c++" : "c";
    return run_compiler(compiler, language, unit, folder,
                        compiler.code_flags + Command{"-o", object}, program,
                        {compiler.tool, "-fsyntax-only", "-x", language, "/dev/null"});
}

}  // namespace bycatch::toolchain
