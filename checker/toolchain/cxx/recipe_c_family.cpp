// C and C++: a static binary with the fork server linked in.

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/toolchain/cxx/compile.hpp"
#include "checker/toolchain/cxx/constants.hpp"
#include "checker/toolchain/cxx/dialects.hpp"
#include "checker/toolchain/cxx/native.hpp"
#include "checker/toolchain/cxx/preamble.hpp"
#include "checker/toolchain/cxx/visual_studio.hpp"

namespace bycatch::toolchain {
namespace {

/// Warns of each Visual Studio extension, and returns the flags that make the source build here.
Command accommodate_visual_studio(const Workpiece& work, Program& program) {
    std::set<std::string> names;
    Command flags;
    for (const auto& [name, line, shim] : find_visual_studio_forms(work.tokens)) {
        program.add_line_to_remove(line);
        if (!names.insert(name).second) continue;
        if (!shim.empty()) flags = flags + Command{"-include", resource("shims") / shim};
        program.warnings.push_back(fmt::format(
            "{}:{}: {} is for Visual Studio. It works here, but change it before submitting",
            program.name, line, name));
    }
    return flags;
}

bool is_cpp(const Workpiece& work) { return work.language.name == "cpp"; }

bool is_sanitized(const Workpiece& work) {
    return work.options.instrumentation == Instrumentation::sanitizers;
}

/// -O0 builds quickly, and optimises no bad access away.
Command sanitizer_flags() {
    return {"-O0",
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
            "-no-pie"};
}

/// The recorder tells call sites by return address, and heavier optimisation would merge calls.
Command flags_for_call_sites() { return {"-Og", "-fno-omit-frame-pointer"}; }

bool undoes_call_sites(const std::string& flag) {
    return flag.starts_with("-O") || flag.starts_with("-fomit-");
}

/// -Og compiles faster than -O0, which emits every small function. -fwhole-program lets the
/// compiler drop the unused bulk of testlib. Tools that need no call sites get the same flags as
/// recorded tools, so that both share a precompiled header.
Command quick_compile_flags(const Workpiece& work, bool is_one_file) {
    const bool self_contained = is_one_file && !text::contains(work.code, "operator new");
    return flags_for_call_sites() +
           (self_contained && uses_testlib(work.code) ? Command{"-fwhole-program"} : Command{});
}

/// Removes the source files from the user's flags, and returns them.
std::vector<Path> take_sources(Command& flags) {
    std::vector<Path> sources;
    for (std::size_t at = 0; at < flags.size();) {
        const Language* language = language_by_extension(flags[at]);
        if (language != nullptr && language->recipe == build_c_family && is_file(flags[at]) &&
            (at == 0 || flags[at - 1] != "-include")) {
            sources.push_back(std::filesystem::absolute(flags[at]));
            flags.erase(flags.begin() + static_cast<std::ptrdiff_t>(at));
        } else {
            ++at;
        }
    }
    return sources;
}

/// Picks the fastest linker installed. Each links a static C++ program in about half of ld's time.
Command fast_linker() {
    for (const std::string name : {"mold", "gold", "lld"}) {
        if (find_executable("ld." + name)) return {"-fuse-ld=" + name};
    }
    return {};
}

struct BuildPlan {
    const Workpiece& work;
    Compiler compiler;
    std::vector<Unit> units;
    Command libraries;
};

BuildPlan plan_for(const Workpiece& work, const Program& program, const Command& shims,
                   bool optimises_for_compile_time) {
    // The user's flags come after ours, and so win.
    Command given(work.flags.begin() + std::ssize(work.language.flags), work.flags.end());
    std::vector<Path> others = take_sources(given);
    others.insert(others.end(), work.companions.begin(), work.companions.end());
    const bool is_one_file = others.empty() && std::ranges::none_of(given, is_file);

    Command flags =
        work.language.flags +
        (optimises_for_compile_time ? quick_compile_flags(work, is_one_file) : Command{}) + given +
        shims;
    if (work.needs_call_sites &&
        (!optimises_for_compile_time || std::ranges::any_of(given, undoes_call_sites))) {
        flags = flags + flags_for_call_sites();
    }
    if (is_sanitized(work)) flags = flags + sanitizer_flags();
    if (work.options.instrumentation == Instrumentation::zeroed_locals)
        flags.emplace_back("-ftrivial-auto-var-init=zero");
    BuildPlan plan{work,
                   {.tool = work.tool,
                    .is_cpp = is_cpp(work),
                    .search = {flags, work.options.environment.include_folders},
                    .quiet = work.options.is_tool}};
    plan.libraries = work.libraries;
    if (program.is_traced) {
        plan.compiler.code_flags = {"-fsanitize-coverage=trace-pc,trace-cmp"};
        plan.libraries.push_back(resource("bycatch-tracer.o"));
    }
    const HeaderSearch& search = plan.compiler.search;
    plan.units.push_back(unit_of(program.staged_name, work.code, work.path.parent_path(), search));
    for (const Path& other : others) {
        plan.units.push_back(unit_of(other.filename(), decode_source(read_file(other)),
                                     other.parent_path(), search));
    }
    return plan;
}

Command ingredients_of(const BuildPlan& plan) {
    const Command& flags = plan.compiler.search.flags;
    Command ingredients = flags + plan.libraries +
                          Command{identity_of(plan.work.tool),
                                  identity_of(fork_server()),
                                  plan.work.language.name,
                                  plan.work.options.standard,
                                  plan.compiler.quiet ? "quiet" : "warning",
                                  identity_of(plan.compiler.search),
                                  identity_of_libraries(flags + plan.libraries)};
    for (const Unit& unit : plan.units) {
        ingredients.push_back(unit.code);
        for (const auto& [path, content] : unit.headers)
            ingredients = ingredients + Command{path.lexically_relative(unit.beside), content};
    }
    return ingredients;
}

Dependencies compile_and_link(const BuildPlan& plan, const Command& dialect, const Path& folder,
                              const Program& program) {
    Compiler compiler = plan.compiler;
    compiler.search.flags = compiler.search.flags + dialect;
    Command objects;
    Dependencies dependencies;
    for (const Unit& unit : plan.units) {
        objects.push_back(folder / fmt::format("{}.o", objects.size()));
        dependencies.merge(compile(compiler, unit, program.staged_folder, objects.back(), program));
    }
    // Each fallback needs less: no fast linker, then no static libraries, then no fork server.
    const Command warm{fork_server()};
    const Command best = is_sanitized(plan.work) ? warm : warm + Command{"-static", "-s"};
    link_in_some_way(Command{compiler.tool} + objects + plan.libraries + compiler.search.flags +
                         Command{"-o", folder / "program", "-pthread", "-lm"},
                     {best + fast_linker(), best, warm, {}}, program);
    for (const std::string& object : objects) std::filesystem::remove(object);
    return dependencies;
}

Dependencies build_in_some_dialect(const BuildPlan& plan, const Path& folder,
                                   const Program& program) {
    const BuildOptions& options = plan.work.options;
    const bool is_settled = std::ranges::any_of(
        options.flags, [](const auto& flag) { return flag.starts_with("-std="); });
    const bool has_preferred = !options.standard.empty() && !is_settled &&
                               text::contains(options.standard, "++") == plan.compiler.is_cpp;

    std::vector<FailedBuild> failures;
    std::optional dialect = has_preferred ? Command{"-std=" + options.standard} : Command{};
    while (dialect) {
        try {
            return compile_and_link(plan, *dialect, folder, program);
        } catch (const BuildError& error) {
            failures.push_back({*dialect, error.what()});
        }
        if (is_settled) break;
        dialect = plan.compiler.is_cpp ? next_cpp_dialect(failures) : next_c_dialect(failures);
    }
    throw BuildError(errors_to_show(failures));
}

/// A source may link only when optimised, so a failure retries with inline constants, then -O2.
Dependencies build_sanitized(BuildPlan plan, const Path& folder, const Program& program) {
    for (;;) {
        try {
            return build_in_some_dialect(plan, folder, program);
        } catch (const BuildError& error) {
            bool has_changed = false;
            const auto mend = [&](std::string& code) {
                const std::string mended = with_constants_defined(code, error.what());
                has_changed = std::exchange(code, mended) != mended || has_changed;
            };
            for (Unit& unit : plan.units) {
                mend(unit.code);
                for (auto& [path, content] : unit.headers) mend(content);
            }
            if (has_changed) continue;
            // This comes last, since the optimiser removes some of the bad accesses too.
            if (plan.compiler.search.flags.back() == "-O2") throw;
            plan.compiler.search.flags.emplace_back("-O2");
        }
    }
}

void build_by(const BuildPlan& plan, Program& program) {
    const auto stage_in = [&](const Path& folder) { program.staged_folder = folder / "source"; };
    const auto build = [&](const Path& folder) {
        stage_in(folder);
        return is_sanitized(plan.work) ? build_sanitized(plan, folder, program)
                                       : build_in_some_dialect(plan, folder, program);
    };
    const CacheEntry entry = cached(ingredients_of(plan), build, plan.units.front().beside);
    stage_in(entry.folder);
    program.uninitialised = uninitialised_in(program.staged_folder, program);
    adopt_binary(entry, plan.work, program);
}

}  // namespace

void build_c_family(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main." + work.language.name;
    const Command shims = accommodate_visual_studio(work, program);
    if (work.options.optimises_for_compile_time && is_cpp(work) && !is_sanitized(work)) {
        try {
            return build_by(plan_for(work, program, shims, /*optimises_for_compile_time=*/true),
                            program);
        } catch (const BuildError& error) {
            // A constant that is declared and never defined links only once it is optimised away.
            if (!text::contains(error.what(), "undefined reference")) throw;
        }
    }
    build_by(plan_for(work, program, shims, /*optimises_for_compile_time=*/false), program);
}

}  // namespace bycatch::toolchain
