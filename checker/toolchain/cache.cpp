#include "checker/toolchain/cache.hpp"

#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <fstream>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/scratch.hpp"

namespace bycatch::toolchain {
namespace {

namespace fs = std::filesystem;

/// This file is written last, with the entry's size and digest. Its date is the entry's last use.
constexpr const char* kMarker = "complete";
/// This file, inside kFiles, has a line "STAMP PATH" for each dependency.
constexpr const char* kStamps = "stamps";
constexpr const char* kFiles = "files";
/// This empty folder is locked by whoever builds the files.
constexpr const char* kBuilder = "builder";
/// Every entry counts as at least this large, since each costs disk blocks and time to scan.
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

std::string digest_of(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::array<char, 1U << 16U> chunk;
    XXH64_hash_t hash = 0;
    while (stream.read(chunk.data(), chunk.size()).gcount() > 0)
        hash = XXH3_64bits_withSeed(chunk.data(), stream.gcount(), hash);
    return std::to_string(hash);
}

/// Every byte is read, since a power cut can zero blocks and leave sizes and dates as they were.
/// That is quick: the only large file is a precompiled header, which only a new build asks for.
std::string marker_for(const Path& folder) {
    std::error_code ignored;
    std::uintmax_t bytes = 0;
    std::vector<std::string> parts;
    for (const Path& file : std::set<Path>(fs::recursive_directory_iterator(folder, ignored), {})) {
        if (!is_file(file)) continue;
        bytes += fs::file_size(file, ignored);
        parts.insert(parts.end(), {file, digest_of(file), is_executable(file) ? "x" : ""});
    }
    return fmt::format("{} {}", bytes, fingerprint(parts));
}

/// A whole entry is also marked as used.
bool is_whole(const Path& entry) {
    if (read_if_present(entry / kMarker) != marker_for(entry / kFiles)) return false;
    std::error_code ignored;
    fs::last_write_time(entry / kMarker, fs::file_time_type::clock::now(), ignored);
    return true;
}

timespec time_now() {
    timespec now{};
    timespec_get(&now, TIME_UTC);
    return now;
}

bool has_changed_since(const timespec& start, const Path& file) {
    const auto order = [](const timespec& time) { return std::pair(time.tv_sec, time.tv_nsec); };
    struct stat status {};
    // A date in the future comes from another machine's clock.
    return stat(file.c_str(), &status) == 0 && order(status.st_ctim) >= order(start) &&
           order(status.st_ctim) <= order(time_now());
}

/// Makes `file` relative to `folder` if below it. Nothing is normalised, as `..` may follow a link.
std::string relative_if_below(const std::string& file, const Path& folder) {
    const std::string prefix = folder / "";
    return file.starts_with(prefix) ? file.substr(prefix.size()) : file;
}

std::string stamps_for(const Dependencies& dependencies, const Path& base, const timespec& start) {
    std::string stamps;
    for (const Path& file : dependencies) {
        // If a file was saved during the build, the compiler may have read either version.
        stamps += has_changed_since(start, file) ? "unknown" : stamp_of(file);
        stamps += " " + relative_if_below(file, base) + "\n";
    }
    return stamps;
}

/// Fills in `entry.dependencies`, and returns the new stamps of the files that have changed.
std::string check_dependencies(CacheEntry& entry, const Path& base) {
    const std::string stamps = read_if_present(entry.folder / kStamps);
    std::string changes;
    for (std::string_view line : text::lines(stamps)) {
        const std::string_view then = text::take_token(line);
        const Path& file =
            *entry.dependencies.insert(base / line.substr(line.empty() ? 0 : 1)).first;
        if (const std::string now = stamp_of(file); now != then) changes += now + std::string(line);
    }
    return changes;
}

bool is_named_as_entry(const Path& path) {
    constexpr std::size_t kDigits = 32;
    const std::string name = path.filename();
    return name.size() == kDigits &&
           name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// Checks the layout, since the cache's folder may hold foreign files whose names look like ours.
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
        const std::string marker = read_if_present(entry / kMarker);
        const auto size = text::parse<std::uintmax_t>(marker.substr(0, marker.find(' ')));
        if (size) bytes += std::max(*size, kLeastEntryBytes);
        if ((size && bytes <= capacity) || !is_ours(entry)) continue;
        if (const auto lock = FolderLock::if_unused(entry)) fs::remove_all(entry, ignored);
    }
}

}  // namespace

const Path& cache_root() {
    static const Path root = choose_root();
    return root;
}

std::uintmax_t cache_capacity() {
    // The default has room for a dozen precompiled headers and a few hundred programs.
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

std::optional<CacheEntry> if_cached(const std::vector<std::string>& ingredients, const Path& base) {
    const Path entry = cache_root() / fingerprint(ingredients);
    if (!is_file(entry / kMarker)) return std::nullopt;
    CacheEntry result{entry / kFiles,
                      std::make_shared<FolderLock>(entry, FolderLock::Mode::shared)};
    if (!is_whole(entry)) return std::nullopt;
    const std::string changes = check_dependencies(result, base);
    return changes.empty() ? result : if_cached({entry.filename(), changes}, base);
}

CacheEntry cached(const std::vector<std::string>& ingredients,
                  const std::function<Dependencies(const Path& folder)>& build, const Path& base) {
    const Path entry = cache_root() / fingerprint(ingredients);
    CacheEntry result{entry / kFiles,
                      std::make_shared<FolderLock>(entry, FolderLock::Mode::shared)};

    const FolderLock builder(entry / kBuilder, FolderLock::Mode::exclusive);
    std::error_code ignored;
    if (is_whole(entry)) {
        const std::string changes = check_dependencies(result, base);
        // Another run may be using these files, so the new ones get an entry of their own.
        return changes.empty() ? result : cached({entry.filename(), changes}, build, base);
    }
    fs::remove(entry / kMarker, ignored);
    fs::remove_all(result.folder, ignored);
    make_folder(result.folder);
    const timespec start = time_now();
    try {
        result.dependencies = build(result.folder);
    } catch (...) {
        fs::remove_all(result.folder, ignored);
        evict(cache_root());  // Otherwise the entries of failed builds would pile up.
        throw;
    }
    std::erase_if(result.dependencies, [](const Path& file) {
        return is_named_as_entry(*Path(relative_if_below(file, cache_root())).begin());
    });
    write_file(result.folder / kStamps, stamps_for(result.dependencies, base, start));
    write_file(entry / kMarker, marker_for(result.folder));
    evict(cache_root());
    return result;
}

}  // namespace bycatch::toolchain
