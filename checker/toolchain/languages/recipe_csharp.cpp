// C#: with .NET's compiler where an SDK is installed, and else with Mono's.

#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// A line of `dotnet --list-sdks` or `--list-runtimes`: "... 8.0.4 [/usr/lib/dotnet/sdk]".
struct Installation {
    std::string version;
    Path folder;
};

/// The lists are in order of version, so the last match is the newest.
Installation newest(const Workpiece& work, const char* list, std::string_view name,
                    const Program& program) {
    Installation found;
    const std::string listing = run_build_step({work.tool, list}, program).out;
    for (const std::string_view line : text::lines(listing)) {
        const std::size_t open = line.find(" [");
        if (!line.starts_with(name) || open == std::string_view::npos) continue;
        found.version = text::last_token(line.substr(0, open));
        found.folder = Path(line.substr(open + 2, line.size() - open - 3)) / found.version;
    }
    return found;
}

/// Calls the compiler itself, since `dotnet build` takes many seconds to restore a project.
void compile_for_dotnet(const Workpiece& work, const Installation& sdk, const Command& sources,
                        const Path& folder, const Program& program) {
    const Installation runtime = newest(work, "--list-runtimes", "Microsoft.NETCore.App", program);
    Command command{work.tool, sdk.folder / "Roslyn/bincore/csc.dll", "-nologo", "-noconfig",
                    "-debug:embedded"};
    for (const Path& file :
         std::set<Path>(std::filesystem::directory_iterator(runtime.folder), {})) {
        if (file.extension() == ".dll") command.push_back("-r:" + file.string());
    }
    // A new project imports these namespaces by itself, from .NET 6 on.
    std::string usings;
    for (const char* name :
         {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
        usings += fmt::format("global using System{};\n", name);
    if (text::parse(sdk.version.substr(0, sdk.version.find('.'))) < 6) usings.clear();
    write_file(folder / "prelude.cs", usings);
    try {
        run_build_step(command + sources + Command{folder / "prelude.cs"}, program);
    } catch (const BuildError& error) {
        // A name of the source's own clashes with one that it has never imported.
        if (!text::contains(error.what(), "CS0104")) throw;
        run_build_step(command + sources, program);
    }
    write_file(
        folder / "program.runtimeconfig.json",
        fmt::format(
            R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}})",
            runtime.version));
}

void compile_for_mono(const Path& compiler, const Command& arguments, const Program& program) {
    try {
        run_build_step(Command{compiler, "-debug", "-r:System.Numerics"} + arguments, program,
                       {compiler, "--version"});
    } catch (const BuildError& error) {
        throw with_advice(error, {"CS1525", "CS1644", "CS0246"},
                          "Mono was used, which lacks newer C#. With `dotnet` in PATH, .NET is.");
    }
}

}  // namespace

void build_csharp(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.cs";
    program.environment = program.environment +
                          Command{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
                                  "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0",
                                  "DOTNET_EnableDiagnostics=0", "DOTNET_EnableWriteXorExecute=0"};
    const bool is_dotnet = work.tool.filename() == "dotnet";
    const Installation sdk = is_dotnet ? newest(work, "--list-sdks", "", program) : Installation();
    const bool uses_mono = sdk.version.empty();
    const Path compiler = is_dotnet && uses_mono ? require_tool("mcs", work.language) : work.tool;
    const Command flags =
        Command{work.options.instrumentation == Instrumentation::lines ? "-optimize-"
                                                                       : "-optimize+"} +
        (work.options.may_reject_by_assertion() ? Command{"-define:DEBUG;TRACE"} : Command{}) +
        work.flags;
    Command ingredients = flags + Command{identity_of(compiler), sdk.version, work.code};
    for (const Path& other : work.companions) ingredients.push_back(read_file(other));

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        program.staged_folder = folder;
        write_file(folder / program.staged_name, work.code);
        Command arguments = flags + Command{"-out:" + (folder / "program.exe").string(),
                                            folder / program.staged_name};
        arguments.insert(arguments.end(), work.companions.begin(), work.companions.end());
        if (uses_mono) {
            compile_for_mono(compiler, arguments, program);
        } else {
            compile_for_dotnet(work, sdk, arguments, folder, program);
        }
        return Dependencies();
    });
    program.staged_folder = entry.folder;
    program.leases = {entry.lease};
    program.cold =
        uses_mono ? Command{require_tool("mono", work.language), "--debug"} : Command{work.tool};
    program.cold.push_back(entry.folder / "program.exe");
}

}  // namespace bycatch::toolchain
