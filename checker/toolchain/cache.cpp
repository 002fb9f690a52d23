#include "checker/toolchain/cache.hpp"

#include <unistd.h>
#include <xxhash.h>

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"
#include "checker/exec/scratch.hpp"

namespace bycatch::toolchain {
namespace {

namespace fs = std::filesystem;

/// Written last, and holds the size of the files. Its date is the entry's last use.
constexpr const char* kMarker = "complete";
constexpr const char* kFiles = "files";
/// An empty folder, which is locked by whoever builds the files.
constexpr const char* kBuilder = "builder";
/// What even an entry of a few bytes takes on the disk, and in the time to scan the cache.
constexpr std::uintmax_t kLeastEntryBytes = std::uintmax_t{256} << 10U;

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
    return read_if_present(entry / kMarker) == std::to_string(bytes_in(entry / kFiles));
}

bool is_named_as_entry(const Path& path) {
    constexpr std::size_t kDigits = 32;
    const std::string name = path.filename();
    return name.size() == kDigits &&
           name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// The cache's folder may hold other people's things, under names like ours.
bool is_ours(const Path& entry) {
    std::error_code error;
    if (fs::is_symlink(entry, error) || !fs::is_directory(entry / kBuilder, error) ||
        !fs::is_empty(entry / kBuilder, error)) {
        return false;
    }
    for (const auto& part : fs::directory_iterator(entry, error)) {
        const std::string name = part.path().filename();
        if (name != kBuilder && name != kFiles && name != kMarker && !name.starts_with(".draft-"))
            return false;
    }
    return !error;
}

void evict(const Path& root) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, Path>> by_last_use;
    for (const auto& entry : fs::directory_iterator(root, ignored)) {
        if (!is_named_as_entry(entry)) continue;
        by_last_use.emplace_back(fs::last_write_time(entry.path() / kMarker, ignored), entry);
    }
    std::sort(by_last_use.rbegin(), by_last_use.rend());
    const std::uintmax_t capacity = cache_capacity();
    std::uintmax_t bytes = 0;
    for (const auto& [last_use, entry] : by_last_use) {
        const auto size = text::parse<std::uintmax_t>(read_if_present(entry / kMarker));
        if (size) bytes += std::max(*size, kLeastEntryBytes);
        if ((size && bytes <= capacity) || !is_ours(entry)) continue;
        if (const auto lock = FolderLock::if_unused(entry)) fs::remove_all(entry, ignored);
    }
}

}  // namespace

std::uintmax_t cache_capacity() {
    // Room for a dozen precompiled headers, beside a few hundred programs.
    constexpr std::uintmax_t kDefaultMegabytes = 2048;
    const auto chosen = text::parse<std::uintmax_t>(environment_value("BYCATCH_CACHE_MB"));
    return chosen.value_or(kDefaultMegabytes) * kMebibyte;
}

std::string fingerprint(const std::vector<std::string>& parts) {
    std::string whole;
    for (const std::string& part : parts) whole += fmt::format("{}:{}", part.size(), part);
    const XXH128_hash_t hash = XXH3_128bits(whole.data(), whole.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<void(const Path& folder)>& build,
                  const std::function<bool(const Path& folder)>& is_current) {
    static const Path root = choose_root();
    const Path entry = root / fingerprint(ingredients);
    CacheEntry result{entry / kFiles,
                      std::make_shared<FolderLock>(entry, FolderLock::Mode::shared)};

    const FolderLock builder(entry / kBuilder, FolderLock::Mode::exclusive);
    std::error_code ignored;
    if (is_complete(entry) && (!is_current || is_current(result.folder))) {
        fs::last_write_time(entry / kMarker, fs::file_time_type::clock::now(), ignored);
        return result;
    }
    fs::remove(entry / kMarker, ignored);
    fs::remove_all(result.folder, ignored);
    make_folder(result.folder);
    try {
        build(result.folder);
    } catch (...) {
        fs::remove_all(result.folder, ignored);
        evict(root);  // So that builds that keep failing do not pile up.
        throw;
    }
    write_file(entry / kMarker, std::to_string(bytes_in(result.folder)));
    evict(root);
    return result;
}

bool was_wanted_before(std::vector<std::string> ingredients, bool from_now_on) {
    static const std::string this_run = fmt::format("{} {}", getpid(), Clock::real().now());
    const std::string first_run = from_now_on ? "" : this_run;
    ingredients.emplace_back("wanted");
    const CacheEntry entry =
        cached(ingredients, [&](const Path& folder) { write_file(folder / "run", first_run); });
    return from_now_on || read_if_present(entry.folder / "run") != this_run;
}

}  // namespace bycatch::toolchain
