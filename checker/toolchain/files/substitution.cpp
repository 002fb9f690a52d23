#include "checker/toolchain/files/substitution.hpp"

#include <set>

#include "base/strings.hpp"

namespace bycatch::toolchain {
namespace {

/// All of a folder's files, or else the one file and the neighbours that it includes or imports.
std::set<Path> files_of(const Path& program, const Path& home) {
    namespace fs = std::filesystem;
    std::set<Path> files;
    if (fs::is_directory(program)) {
        files.insert(fs::recursive_directory_iterator(home), {});
    } else {
        const std::string code = read_file(program);
        files.insert(fs::directory_iterator(home), {});
        std::erase_if(files, [&](const Path& file) {
            const std::string stem = file.stem();
            return file.filename() != program.filename() &&
                   !text::contains(code, file.filename().string() + '"') &&
                   !text::contains(code, "import " + stem) && !text::contains(code, "from " + stem);
        });
    }
    std::erase_if(files, [](const Path& file) { return !is_file(file); });
    return files;
}

}  // namespace

std::optional<SubstitutedCopy> copy_with_constants(const Path& program, const Path& main,
                                                   const Constants& constants) {
    namespace fs = std::filesystem;
    if (constants.empty()) return std::nullopt;
    const bool is_folder = fs::is_directory(program);
    const Path home = is_folder ? fs::absolute(program) : fs::absolute(program).parent_path();

    std::map<Path, std::string> files;
    std::vector<std::string> ingredients{"constants"};
    bool is_needed = false;
    for (const Path& file : files_of(program, home)) {
        const bool is_main = fs::equivalent(file, main);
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
