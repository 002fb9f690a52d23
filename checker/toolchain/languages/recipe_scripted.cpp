// A folder with its own `build` script, as ICPC packages may have. The script makes `run`.

#include <set>

#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

Program build_by_script(const Path& source, const exec::Allowance& allowance) {
    namespace fs = std::filesystem;
    Program program{.name = source, .allowance = allowance};
    Command ingredients;
    for (const Path& file : std::set<Path>(fs::recursive_directory_iterator(source), {})) {
        if (is_file(file))
            ingredients = ingredients + Command{file.lexically_relative(source), read_file(file)};
    }
    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        fs::copy(source, folder, fs::copy_options::recursive);
        // An archive may have lost the right to run.
        const auto allow = [&](const char* name) {
            if (is_file(folder / name))
                fs::permissions(folder / name, fs::perms::owner_all, fs::perm_options::add);
        };
        allow("build");
        if (is_file(folder / "build"))
            run_build_step({"/usr/bin/env", "-C", folder, "./build"}, program);
        if (!is_file(folder / "run"))
            throw BuildError(program.name + ": its build script made no file run");
        allow("run");
        return Dependencies();
    });
    program.cold = {entry.folder / "run"};
    program.leases = {entry.lease};
    return program;
}

}  // namespace bycatch::toolchain
