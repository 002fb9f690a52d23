// C, C++ and Rust: a static binary with the fork server linked in.

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// Decoded, by their paths.
using Headers = std::map<Path, std::string>;

std::vector<Path> include_folders(const Command& flags) {
    std::vector<Path> folders;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        for (const std::string_view option : {"-I", "-iquote", "-isystem"}) {
            if (!flags[i].starts_with(option)) continue;
            const bool detached = flags[i] == option && i + 1 < flags.size();
            folders.push_back(std::filesystem::absolute(detached ? flags[i + 1]
                                                                 : flags[i].substr(option.size())));
        }
    }
    return folders;
}

void collect_headers(std::string_view code, const Path& beside, const std::vector<Path>& folders,
                     Headers& found) {
    for (std::string_view line : text::lines(code)) {
        const std::size_t open = line.find_first_of("\"<");
        if (!text::trim(line).starts_with('#') || open == std::string_view::npos) continue;
        const std::string_view name =
            line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
        std::vector<Path> places = folders;
        places.push_back(beside);
        for (const Path& place : places) {
            const Path header = (place / name).lexically_normal();
            if (!is_file(header) || found.contains(header)) continue;
            const std::string& content = found[header] = decode_source(read_file(header));
            collect_headers(content, header.parent_path(), folders, found);
        }
    }
}

/// Flags that make what Visual Studio accepts build here, each with its warning.
Command accommodate_visual_studio(const Workpiece& work, Program& program) {
    const auto words = text::tokens(
        "scanf_s fscanf_s sscanf_s printf_s fprintf_s sprintf_s fopen_s freopen_s __int64 _tmain");
    std::map<std::string, int> first_lines;
    Command flags;
    const auto note = [&](const std::string& form, int line, const char* shim) {
        if (first_lines.emplace(form, line).second && shim != nullptr) {
            flags = flags + Command{"-include", resource("shims") / shim};
        }
    };
    const Tokens& tokens = work.tokens;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind != Token::Kind::word) continue;
        if (std::count(words.begin(), words.end(), token.text) > 0) {
            note(token.text, token.line, "visual_studio.h");
        } else if (token.is("void") && tokens[i + 1].is("main")) {
            note("void main", token.line, "void_main.h");
        } else if (token.is("system") && text::lowercase(tokens[i + 2].text).starts_with("pause")) {
            note("system(\"pause\")", token.line, nullptr);
        }
    }
    for (const auto& [form, line] : first_lines) {
        program.warnings.push_back(fmt::format(
            "{}:{}: {} is for Visual Studio. It works here, but change it before submitting",
            program.name, line, form));
    }
    return flags;
}

/// Links with `preferred` flags, or, where this machine lacks what they need, without them.
void link_with_fallback(const Command& command, const Command& preferred, const Program& program) {
    try {
        run_build_step(command + preferred, program);
    } catch (const BuildError& error) {
        const std::string_view message = error.what();
        const auto signs = {"cannot find -l", "incompatible", "cannot specify",
                            "bycatch-fork-server"};
        if (std::none_of(signs.begin(), signs.end(),
                         [&](auto sign) { return text::contains(message, sign); }))
            throw;
        run_build_step(command, program);
    }
}

/// Takes the built binary, and forgets local files that the preprocessor has left out of it.
void adopt(const CacheEntry& entry, const Workpiece& work, Program& program) {
    program.cold = {entry.folder / "program"};
    program.leases.push_back(entry.lease);
    const std::string binary = read_file(program.cold[0], 1024 * kMebibyte);
    if (text::contains(binary, exec::protocol::kWarmMarker)) program.warm = program.cold;
    std::erase_if(program.local_files, [&](const exec::LocalFile& file) {
        return text::contains(work.code, file.name) && !text::contains(binary, file.name);
    });
}

const Command& sanitizer_flags() {
    // Without optimisation it builds soonest, and no bad access is optimised away.
    static const Command flags{"-O0",
                               "-g1",
                               "-fsanitize=address,undefined",
                               "-fno-sanitize-recover=all",
                               "-D_GLIBCXX_ASSERTIONS",
                               "-no-pie"};
    return flags;
}

}  // namespace

void build_c_family(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main." + work.language.name;
    const Path beside = work.path.parent_path().lexically_normal();
    const Path fork_server = resource("bycatch-fork-server.o");
    Command flags = work.flags + accommodate_visual_studio(work, program);
    if (work.options.sanitize) flags = flags + sanitizer_flags();

    Headers headers;
    std::vector<Path> folders = include_folders(flags);
    folders.push_back(beside);
    collect_headers(work.code, beside, folders, headers);
    Command ingredients =
        flags + Command{identity_of(work.tool), identity_of(fork_server), work.code};
    for (const auto& [path, content] : headers) {
        ingredients = ingredients + Command{path.lexically_relative(beside), content};
    }
    for (const std::string& flag : work.options.flags) {  // A second source, or a forced header.
        if (is_file(flag)) ingredients.push_back(read_file(flag));
    }

    for (const std::string& library : work.libraries)
        ingredients.push_back(is_file(library) ? identity_of(library) : library);

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        const Path staged = folder / "source" / program.staged_name;
        program.staged_folder = staged.parent_path();
        make_folder(staged.parent_path());
        write_file(staged, work.code);
        for (const auto& [path, content] : headers) {
            const Path relative = path.lexically_relative(beside);
            if (*relative.begin() == "..") continue;
            make_folder((staged.parent_path() / relative).parent_path());
            write_file(staged.parent_path() / relative, content);
        }
        const Command command =
            Command{work.tool} + flags +
            Command{
                "-w",         "-iquote",          beside,     "-idirafter", staged.parent_path(),
                "-idirafter", resource("shims"),  staged,     "-x",         "none",
                "-o",         folder / "program", "-pthread", "-lm"} +
            work.libraries;
        link_with_fallback(
            command, work.options.sanitize ? Command{fork_server} : Command{fork_server, "-static"},
            program);
    });
    adopt(entry, work, program);
}

void build_rust(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.rs";
    const Path fork_server = resource("bycatch-fork-server.o");
    Command flags = work.flags;
    if (!text::contains(text::join(flags, " "), "--edition")) flags.emplace_back("--edition=2021");

    const Command ingredients =
        flags + Command{identity_of(work.tool), identity_of(fork_server), work.code};
    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        const Path staged = folder / program.staged_name;
        write_file(staged, work.code);
        link_with_fallback(Command{work.tool} + flags + Command{staged, "-o", folder / "program"},
                           {"-Ctarget-feature=+crt-static", "-Clink-arg=" + fork_server.string(),
                            "-Cstrip=debuginfo"},
                           program);
    });
    adopt(entry, work, program);
}

}  // namespace bycatch::toolchain
