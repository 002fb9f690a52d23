// Kotlin: one jar with its runtime, which Java's warm host can load.

#include "checker/toolchain/languages/jvm.hpp"

namespace bycatch::toolchain {
namespace {

/// A top-level `main` lands in a class that is named after the file, or by @file:JvmName.
std::string main_class_of(const Tokens& tokens) {
    std::string package;
    std::string file_class = "Bycatch_mainKt";
    std::string declared;
    std::string found;
    int depth = 0;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
        if (token.is("package") && package.empty()) {
            for (std::size_t part = at + 1; part < tokens.size() && tokens[part].line == token.line;
                 ++part) {
                if (tokens[part].kind == Token::Kind::word) package += tokens[part].text + ".";
            }
        }
        if (token.is("JvmName") && at >= 2 && tokens[at - 2].is("file"))
            file_class = tokens[at + 2].text;
        if (depth == 0 && (token.is("class") || token.is("object"))) declared = tokens[at + 1].text;
        if (!token.is("fun") || !tokens[at + 1].is("main")) continue;
        if (depth == 0) return package + file_class;
        found = package + declared;
    }
    return found;
}

/// conda-forge's kotlinc is a wrapper that works only in an activated environment.
Path unwrapped(const Path& kotlinc) {
    const Path real =
        std::filesystem::canonical(kotlinc).parent_path() / "../libexec/kotlin/bin/kotlinc";
    return is_executable(real) ? real : kotlinc;
}

}  // namespace

void build_kotlin(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.kt";
    const Path javac = require_tool("javac", language_named("java"));
    const Path kotlinc = unwrapped(work.tool);
    Command ingredients = work.flags + Command{identity_of(kotlinc), work.code};
    for (const Path& other : work.companions) ingredients.push_back(read_file(other));

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        program.staged_folder = folder;
        write_file(folder / program.staged_name, work.code);
        Command command =
            Command{kotlinc} + work.flags +
            Command{"-include-runtime", "-d", folder / "program.jar", folder / program.staged_name};
        command.insert(command.end(), work.companions.begin(), work.companions.end());
        Program step = program;
        step.environment.emplace_back(
            "JAVA_OPTS=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData");
        run_build_step(command, step, {kotlinc, "-version"});
        return Dependencies();
    });
    program.staged_folder = entry.folder;
    const std::string main_class = main_class_of(work.tokens);
    if (main_class.empty()) throw BuildError(program.name + ": there is no function main");
    program.leases = {entry.lease};
    run_on_jvm(work, javac, {entry.folder / "program.jar", main_class}, program);
}

}  // namespace bycatch::toolchain
