// Rust: a static binary with the fork server linked in.

#include "base/strings.hpp"
#include "checker/toolchain/cxx/native.hpp"

namespace bycatch::toolchain {
namespace {

/// Collects, transitively, the files that `mod NAME;` brings in from beside the source.
void collect_modules(const Tokens& tokens, const Path& root, const Path& folder, Command& found) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (!tokens[at].is("mod") || !tokens[at + 2].is(";")) continue;
        const Path inner = folder / tokens[at + 1].text;
        for (const Path& file : {Path(inner.string() + ".rs"), inner / "mod.rs"}) {
            if (!is_file(root / file)) continue;
            found.push_back(file);
            collect_modules(tokenize(read_file(root / file), Comments::slashes), root, inner,
                            found);
        }
    }
}

}  // namespace

void build_rust(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.rs";
    Command flags = work.flags;
    if (!text::contains(text::join(flags, " "), "--edition")) flags.emplace_back("--edition=2021");

    const Path beside = work.path.parent_path();
    Command modules;
    collect_modules(work.tokens, beside, {}, modules);
    Command ingredients = flags + Command{identity_of(work.tool), identity_of(fork_server()),
                                          identity_of_libraries(flags), work.code};
    for (const std::string& module : modules) ingredients.push_back(read_file(beside / module));

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        const Path staged = folder / program.staged_name;
        program.staged_folder = folder;
        write_file(staged, work.code);
        for (const std::string& module : modules) {
            make_folder((folder / module).parent_path());
            write_file(folder / module, decode_source(read_file(beside / module)));
        }
        const Command warm{"-Clink-arg=" + fork_server().string(), "-Cstrip=debuginfo"};
        // dep-info lists the files read by absolute path, as through `#[path]` or `include!`.
        const Command outputs{"--emit=link,dep-info", "--crate-name=program", "--out-dir", folder};
        link_in_some_way(Command{work.tool} + flags + Command{staged} + outputs,
                         {warm + Command{"-Ctarget-feature=+crt-static"}, warm, {}}, program);
        return prerequisites_in(read_if_present(folder / "program.d"));
    });
    adopt_binary(entry, work, program);
}

}  // namespace bycatch::toolchain
