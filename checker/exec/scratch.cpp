#include "checker/exec/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <utility>

#include "checker/exec/signs.hpp"

namespace bycatch::exec {
namespace {

/// Sets the modification time to 1970, so that one `stat` shows whether the file has changed since.
void mark_untouched(const Path& path) {
    const std::array<timespec, 2> epoch{};
    utimensat(AT_FDCWD, path.c_str(), epoch.data(), AT_SYMLINK_NOFOLLOW);
}

bool is_untouched(const Path& path) {
    struct stat status {};
    return lstat(path.c_str(), &status) == 0 && status.st_mtime == 0;
}

void remove_all_but(const std::set<Path>& kept, const Path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (kept.contains(entry.path())) continue;
        if (entry.is_directory(ignored) && !entry.is_symlink(ignored))
            remove_all_but(kept, entry.path());
        std::filesystem::remove(entry.path(), ignored);  // A folder stays unless it is empty.
    }
}

/// The lower the rank, the likelier it is that the file holds a case.
int rank_as_input(const Path& file) {
    const std::string name = text::lowercase(file.filename().string());
    if (name.ends_with(".in") || name.ends_with(".inp")) return 0;
    if (mentions_any(name, {"log", "debug", "seed"})) return 4;
    if (mentions_any(name, {"out", "ans", "expected"})) return 3;
    return name.starts_with("in") || mentions_any(name, {"input"}) ? 1 : 2;
}

}  // namespace

Scratch::Scratch() {
    const std::string parent = environment_value("TMPDIR");
    std::string name =
        std::filesystem::absolute(parent.empty() ? "/tmp" : parent) / "bycatch-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw_errno("cannot create a scratch folder in " + Path(name).parent_path().string());
    path_ = std::filesystem::canonical(name);  // Runtimes print canonical paths.
    folder_ = Descriptor(open(name.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + name);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void Scratch::add_file(const Path& name, const std::string& content) {
    add({Item::Kind::file, name, content});
}

void Scratch::add_copy(const Path& name, const Path& original) {
    add({Item::Kind::copy, name, original});
}

void Scratch::add_link(const Path& name, const Descriptor& target) {
    add({Item::Kind::link, name, target.path_for_children()});
}

void Scratch::add_folder(const Path& name) { add({Item::Kind::folder, name}); }

void Scratch::add(Item item) {
    items_.push_back(std::move(item));
    is_tidy_ = false;
}

void Scratch::tidy() {
    struct stat status {};
    if (is_tidy_ && fstat(folder_.number(), &status) == 0 && status.st_mtime == 0) return;
    restore_items();
    mark_untouched(path_);
    is_tidy_ = true;
}

std::string Scratch::take_files_in(const Path& name) const {
    constexpr std::size_t kMostBytesOfEach = 64 * kMebibyte;
    std::error_code ignored;
    const std::set<Path> entries(std::filesystem::directory_iterator(path_ / name, ignored), {});
    std::string contents;
    for (const Path& entry : entries) {
        if (is_file(entry))
            contents += read_start(
                entry, std::min<std::size_t>(file_size(entry, ignored), kMostBytesOfEach));
        if (!contents.empty() && !contents.ends_with('\n')) contents += '\n';
        std::filesystem::remove_all(entry, ignored);
    }
    return contents;
}

std::string Scratch::take_written_file(std::size_t most_bytes) {
    std::error_code ignored;
    std::set<std::pair<int, Path>> written;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_, ignored)) {
        if (!entry.is_symlink(ignored) && entry.is_regular_file(ignored) && !is_untouched(entry))
            written.emplace(rank_as_input(entry), entry);
    }
    if (written.empty()) return "";
    is_tidy_ = false;  // Overwriting a file does not change the folder's modification time.
    const Path& file = written.begin()->second;
    return read_start(file, std::min<std::size_t>(file_size(file, ignored), most_bytes));
}

void Scratch::restore_items() {
    std::set<Path> kept;
    for (const Item& item : items_) {
        const Path path = path_ / item.name;
        if (item.kind == Item::Kind::copy && is_untouched(path)) kept.insert(path);
    }
    remove_all_but(kept, path_);

    std::error_code ignored;  // A name that the file system refuses fails for the program too.
    for (const auto& [kind, name, content] : items_) {
        const Path path = path_ / name;
        if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) continue;
        std::filesystem::create_directories(path.parent_path(), ignored);
        switch (kind) {
            case Item::Kind::file:
                write_file(path, content);
                mark_untouched(path);
                break;
            case Item::Kind::copy:
                std::filesystem::copy_file(content, path, ignored);
                mark_untouched(path);
                break;
            case Item::Kind::link:
                std::filesystem::create_symlink(content, path, ignored);
                break;
            case Item::Kind::folder:
                std::filesystem::create_directory(path, ignored);
                break;
        }
    }
}

}  // namespace bycatch::exec
