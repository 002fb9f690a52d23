#include "checker/toolchain/files/substitution.hpp"

#include <set>

#include "base/strings.hpp"

namespace bycatch::toolchain {

std::optional<SubstitutedCopy> copy_with_constants(const Path& program, const Path& main,
                                                   const Constants& constants) {
    namespace fs = std::filesystem;
    if (constants.empty()) return std::nullopt;
    const bool is_folder = fs::is_directory(program);
    const Path home = is_folder ? fs::absolute(program) : fs::absolute(program).parent_path();
    const std::string code = is_folder ? "" : read_file(program);

    std::map<Path, std::string> files;
    std::vector<std::string> ingredients{"constants"};
    bool is_needed = false;
    for (const Path& file : std::set<Path>(fs::recursive_directory_iterator(home), {})) {
        if (!is_file(file)) continue;
        const bool is_main = fs::equivalent(file, main);
        // A single file has only those neighbours that it names.
        if (!is_folder && !is_main && !text::contains(code, file.stem().string())) continue;
        const std::string content = read_file(file);
        const Path name = file.lexically_relative(home);
        files[name] = text::replace_each(content, constants);
        is_needed = is_needed || (!is_main && files[name] != content);
        ingredients.insert(ingredients.end(), {name, files[name]});
    }
    if (!is_needed) return std::nullopt;

    const CacheEntry entry = cached(ingredients, [&](const Path& folder) {
        for (const auto& [name, content] : files) {
            const Path copy = folder / "source" / name;
            make_folder(copy.parent_path());
            write_file(copy, content);
            fs::permissions(copy, fs::status(home / name).permissions() | fs::perms::owner_write);
        }
        return Dependencies();
    });
    const Path copy = entry.folder / "source";
    return SubstitutedCopy{is_folder ? copy : copy / program.filename(), entry};
}

}  // namespace bycatch::toolchain
