// Go: a static binary. A copy is built, since names such as a_test.go and a_arm.go mean something.

#include <fmt/format.h>

#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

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
            // Debian 12 has Go 1.19, and judges have later ones.
            throw with_advice(error,
                              {"undefined: min\n", "undefined: max\n", "undefined: clear\n",
                               "is not in GOROOT", "cannot range over"},
                              "This may need a newer Go, such as conda-forge's.");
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
