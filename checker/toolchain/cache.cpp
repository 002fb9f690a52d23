#include "checker/toolchain/cache.hpp"

#include <unistd.h>
#include <xxhash.h>

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/scratch.hpp"

namespace bycatch::toolchain {
namespace {

namespace fs = std::filesystem;

/// Written last, and holds the size of the files. Its date is the entry's last use.
constexpr const char* kMarker = "complete";

Path choose_root() {
    Path root = environment_value("BYCATCH_CACHE");
    const Path xdg = environment_value("XDG_CACHE_HOME");
    const Path home = environment_value("HOME");
    if (root.empty() && !xdg.empty()) root = xdg / "bycatch";
    if (root.empty() && !home.empty()) root = home / ".cache/bycatch";
    std::error_code ignored;
    fs::create_directories(root, ignored);
    if (access(root.c_str(), W_OK | X_OK) == 0) return fs::absolute(root);
    static const exec::Scratch for_this_run_only;
    return for_this_run_only.path();
}

std::uintmax_t bytes_in(const Path& folder) {
    std::uintmax_t bytes = 0;
    std::error_code ignored;
    for (const auto& entry : fs::recursive_directory_iterator(folder, ignored)) {
        if (entry.is_regular_file(ignored)) bytes += entry.file_size(ignored);
    }
    return bytes;
}

bool is_complete(const Path& entry) {
    return read_if_present(entry / kMarker) == std::to_string(bytes_in(entry / "files"));
}

bool is_entry(const Path& path) {
    const std::string name = path.filename();
    return name.size() == 32 && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

void evict(const Path& root) {
    constexpr std::uintmax_t kDefaultMegabytes = 256;
    const auto chosen = text::parse<std::uintmax_t>(environment_value("BYCATCH_CACHE_MB"));
    const std::uintmax_t capacity = chosen.value_or(kDefaultMegabytes) * kMebibyte;

    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, Path>> by_last_use;
    for (const auto& entry : fs::directory_iterator(root, ignored)) {
        if (!is_entry(entry)) continue;
        by_last_use.emplace_back(fs::last_write_time(entry.path() / kMarker, ignored), entry);
    }
    std::sort(by_last_use.rbegin(), by_last_use.rend());
    std::uintmax_t bytes = 0;
    for (const auto& [last_use, entry] : by_last_use) {
        const auto size = text::parse<std::uintmax_t>(read_if_present(entry / kMarker));
        bytes += size.value_or(0);
        if (size && bytes <= capacity) continue;
        if (const auto lock = FolderLock::if_unused(entry)) fs::remove_all(entry, ignored);
    }
}

}  // namespace

std::string fingerprint(const std::vector<std::string>& parts) {
    std::string whole;
    for (const std::string& part : parts) whole += fmt::format("{}:{}", part.size(), part);
    const XXH128_hash_t hash = XXH3_128bits(whole.data(), whole.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<void(const Path& folder)>& build) {
    static const Path root = choose_root();
    const Path entry = root / fingerprint(ingredients);
    CacheEntry result{entry / "files",
                      std::make_shared<FolderLock>(entry, FolderLock::Mode::shared)};

    const FolderLock builder(entry / "builder", FolderLock::Mode::exclusive);
    std::error_code ignored;
    if (is_complete(entry)) {
        fs::last_write_time(entry / kMarker, fs::file_time_type::clock::now(), ignored);
        return result;
    }
    fs::remove(entry / kMarker, ignored);
    fs::remove_all(result.folder, ignored);
    evict(root);  // Also here, so that builds that keep failing do not pile up.
    make_folder(result.folder);
    build(result.folder);
    write_file(entry / kMarker, std::to_string(bytes_in(result.folder)));
    evict(root);
    return result;
}

}  // namespace bycatch::toolchain
