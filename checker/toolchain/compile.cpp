#include "checker/toolchain/compile.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/machine.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/preamble.hpp"
#include "checker/toolchain/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// Compilers take PREAMBLE.gch in place of PREAMBLE, where it exists and fits their flags.
constexpr const char* kPreamble = "bycatch_preamble.h";
/// A stamp on each line, for each header of the system that went into it.
constexpr const char* kStamps = "stamps";
/// One precompiled header takes about 100 MB, and must not push everything else out.
constexpr std::uintmax_t kLeastCacheBytes = 512 * kMebibyte;

Command command_of(const Compiler& compiler, const char* language) {
    return Command{compiler.tool} + compiler.search.flags +
           (compiler.quiet ? Command{"-w"} : Command{}) +
           Command{"-pthread", "-pipe", "-c", "-x", language};
}

/// "SIZE TIME PATH".
std::string stamp_of(const std::string& file) {
    struct stat status {};
    stat(file.c_str(), &status);
    return fmt::format("{} {}.{} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                       file);
}

bool stamps_hold(const Path& folder) {
    const std::string stamps = read_if_present(folder / kStamps);
    for (const std::string_view stamp : text::lines(stamps)) {
        std::string_view file = stamp;
        text::take_token(file);
        text::take_token(file);
        if (stamp != stamp_of(std::string(text::trim(file)))) return false;
    }
    return true;
}

/// The files that a rule for make depends on.
std::vector<std::string> prerequisites_in(std::string_view rule) {
    constexpr std::string_view kKeptSpace = "\x01";
    const std::string words = text::replace_all(
        text::replace_all(rule.substr(rule.find(':') + 1), "\\\n", " "), "\\ ", kKeptSpace);
    std::vector<std::string> files;
    for (const std::string_view word : text::tokens(words))
        files.push_back(text::replace_all(word, kKeptSpace, " "));
    return files;
}

/// If it does not compile, the folder is left without stamps, and so no later run tries again.
void precompile(const Compiler& compiler, const Unit& preamble, const Path& folder,
                const Program& program) {
    const Path rule = folder / "rule";
    const Path result = folder / (preamble.name + ".gch");
    try {
        run_build_step(command_of(compiler, "c++-header") +
                           stage(preamble, folder, compiler.search) +
                           Command{"-o", result, "-MD", "-MT", "header", "-MF", rule},
                       program);
    } catch (const BuildError&) {
        std::filesystem::remove(result);
        return;
    }
    std::string stamps;
    for (const std::string& file : prerequisites_in(read_if_present(rule))) {
        // The user's headers count by their content, so that other folders can share the result.
        if (!preamble.headers.contains(Path(file).lexically_normal()))
            stamps += stamp_of(file) + "\n";
    }
    write_file(folder / kStamps, stamps);
}

Command ingredients_of(const Compiler& compiler, const Unit& preamble) {
    Command ingredients =
        Command{identity_of(compiler.tool), preamble.code, environment_value("CPATH"),
                environment_value("CPLUS_INCLUDE_PATH")} +
        compiler.search.flags;
    for (const std::string& flag : compiler.search.flags) {
        if (flag.starts_with("-I") || flag.starts_with("-i"))
            ingredients.push_back(std::filesystem::current_path());
    }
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
        std::any_of(preamble.headers.begin(), preamble.headers.end(), has_pragma)) {
        return std::nullopt;
    }
    const Command ingredients = ingredients_of(compiler, preamble);
    if (!was_wanted_before(ingredients, /*from_now_on=*/compiler.precompiles_at_once))
        return std::nullopt;
    try {
        const CacheEntry entry = cached(
            ingredients,
            [&](const Path& folder) { precompile(compiler, preamble, folder, program); },
            stamps_hold);
        return is_file(entry.folder / kStamps) ? std::optional(entry) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // The disk may still have room for the program itself.
    }
}

/// Only the first header of all can be precompiled, so those that flags force move into it.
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

/// Whether the error may be the precompiled header's doing, or points into our copy of the lines.
bool involves_preamble(const std::string& message, const Path& folder) {
    return text::contains("\n" + message, "\n" + folder.string()) ||
           exec::mentions_any(message,
                              {"precompiled", "PCH", ".gch", "AST file", "internal compiler"});
}

/// False if it must be compiled in the plain way.
bool compile_after_preamble(Compiler compiler, Unit unit, const Path& folder, const Path& object,
                            const Program& program) {
    const std::optional<Preamble> parts = split_preamble(unit.code);
    if (!parts) return false;
    const std::string directives = take_forced_headers(compiler.search.flags) + parts->directives;
    const std::optional<CacheEntry> entry = precompiled(
        compiler, unit_of(kPreamble, directives, unit.beside, compiler.search), program);
    if (!entry) return false;

    const Path header = entry->folder / kPreamble;
    unit.code = parts->rest;
    try {
        run_build_step(command_of(compiler, "c++") + stage(unit, folder, compiler.search) +
                           Command{"-include", header, "-o", object},
                       program);
    } catch (const BuildError& error) {
        if (involves_preamble(error.what(), entry->folder)) return false;
        throw BuildError(text::replace_all(error.what(), header.string(), program.name));
    }
    return true;
}

}  // namespace

void compile(const Compiler& compiler, const Unit& unit, const Path& folder, const Path& object,
             const Program& program) {
    if (compiler.is_cpp && compile_after_preamble(compiler, unit, folder, object, program)) return;
    const char* language = compiler.is_cpp ? "c++" : "c";
    run_build_step(command_of(compiler, language) + stage(unit, folder, compiler.search) +
                       Command{"-o", object},
                   program, {compiler.tool, "-fsyntax-only", "-x", language, "/dev/null"});
}

}  // namespace bycatch::toolchain
