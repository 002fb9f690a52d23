#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace bycatch {

using Path = std::filesystem::path;

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

/// The content of a file, or of stdin for "-". Throws Error if it is unreadable or too large.
std::string read_file(const Path& path, std::size_t most_bytes = 64 * kMebibyte);

/// As `read_file`, but returns "" on failure, since another run may be removing the file.
std::string read_if_present(const Path& path);

/// Up to `count` bytes from the start of a file. Throws Error.
std::string read_start(const Path& path, std::size_t count);

/// Replaces the file atomically, so that a killed writer leaves the old content or the new.
void write_file(const Path& path, std::string_view bytes);

void make_folder(const Path& path);
bool is_file(const Path& path);
bool is_executable(const Path& path);

/// Where a shell would find `name`. A name with a slash in it is taken as a path.
std::optional<Path> find_executable(const std::string& name);

/// The value of an environment variable, or "".
std::string environment_value(const char* name);

Path own_executable();
/// A file that is installed with bycatch. Throws Error if it is missing.
Path resource(const Path& name);

/// An advisory lock on a folder, which the kernel drops when the process dies.
class FolderLock {
  public:
    enum class Mode : std::uint8_t { shared, exclusive };

    /// Creates the folder if needed, and waits for the lock.
    FolderLock(const Path& folder, Mode mode);
    /// Takes the exclusive lock without waiting. Returns nothing if the folder is locked or gone.
    static std::optional<FolderLock> if_unused(const Path& folder);

  private:
    explicit FolderLock(Descriptor folder) : folder_(std::move(folder)) {}

    Descriptor folder_;
};

}  // namespace bycatch
