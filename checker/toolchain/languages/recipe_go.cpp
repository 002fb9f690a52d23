// Go: a static binary. A copy is built, since names such as a_test.go and a_arm.go mean something.

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

namespace {

/// Debian 12 has Go 1.19, and judges have later ones.
std::string with_advice(std::string_view errors) {
    std::string advised;
    for (const std::string_view line : text::lines(errors)) {
        const std::string whole = std::string(line) + "\n";
        advised += whole;
        if (exec::mentions_any(whole, {"undefined: min\n", "undefined: max\n", "undefined: clear\n",
                                       "is not in GOROOT", "cannot range over"}))
            advised += "  This may need a newer Go, such as conda-forge's.\n";
    }
    return std::string(text::trim(advised));
}

}  // namespace

void build_go(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.go";
    Command ingredients = work.flags + Command{identity_of(work.tool), work.code};
    for (const Path& other : work.companions) ingredients.push_back(read_file(other));

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        program.staged_folder = folder;
        Command sources{folder / program.staged_name};
        write_file(sources[0], work.code);
        for (const Path& other : work.companions) {
            sources.push_back(folder / other.filename());
            write_file(sources.back(), decode_source(read_file(other)));
        }
        Program step = program;
        step.environment = step.environment +
                           Command{"CGO_ENABLED=0", "GOTOOLCHAIN=local",
                                   "GOFLAGS=",      "GOWORK=off",
                                   "GOPROXY=off",   "GOCACHE=" + (cache_root() / "go").string()};
        // Without that mode, a package other than main is built as a library.
        const Command build{work.tool, "build", "-buildmode=exe", "-o", folder / "program"};
        try {
            run_build_step(build + work.flags + sources, step, {work.tool, "version"});
        } catch (const BuildError& error) {
            throw BuildError(with_advice(error.what()));
        }
        return Dependencies();
    });
    program.staged_folder = entry.folder;
    program.leases = {entry.lease};
    program.cold = {entry.folder / "program"};
    // Otherwise the collector lets the heap grow to twice what is in use.
    program.environment.push_back(fmt::format(
        "GOMEMLIMIT={}MiB", work.options.megabytes.value_or(program.allowance.megabytes) / 8 * 7));
}

}  // namespace bycatch::toolchain
