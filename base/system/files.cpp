#include "base/system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <thread>

#include "base/error.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string shown(const Path& path) { return text::printable(path.string()); }

/// Whether the open folder is still at `path`. It can be removed between `open` and `flock`.
bool is_linked(const Descriptor& folder, const Path& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(folder.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_ino == named.st_ino;
}

}  // namespace

std::string read_file(const Path& path, std::size_t most_bytes) {
    const std::string action = "read " + (path == "-" ? "stdin" : shown(path));
    const Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                      : open(path.c_str(), O_RDONLY | O_CLOEXEC),
                          action);
    const auto check_size = [&](std::size_t size) {
        if (size <= most_bytes) return;
        throw Error("cannot " + action + ": it is larger than " +
                    std::to_string(most_bytes / kMebibyte) + " MiB");
    };
    struct stat status {};
    if (fstat(file.number(), &status) == 0) check_size(status.st_size);

    std::string bytes;
    bytes.reserve(status.st_size);
    std::array<char, 1U << 16U> chunk;
    for (;;) {
        // A terminal or a pipe may keep us waiting, and Ctrl-C must still work.
        pollfd readable{file.number(), POLLIN, 0};
        while (poll(&readable, 1, 50) <= 0) throw_if_cancelled();
        const ssize_t count = read(file.number(), chunk.data(), chunk.size());
        if (count < 0) throw_errno("cannot " + action);
        if (count == 0) return bytes;
        check_size(bytes.size() + count);
        bytes.append(chunk.data(), count);
    }
}

std::string read_if_present(const Path& path) {
    try {
        return read_file(path);
    } catch (const Error&) {
        return "";
    }
}

std::string read_start(const Path& path, std::size_t count) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK),
                          "read " + shown(path));
    std::string bytes(count, '\0');
    const ssize_t size = read(file.number(), bytes.data(), count);
    if (size < 0) throw_errno("cannot read " + shown(path));
    bytes.resize(size);
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    const std::string action = "write " + shown(path);
    const Path draft = path.parent_path() / (".draft-" + std::to_string(gettid()));
    try {
        const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
                              action);
        file.write_all(bytes, action);
        if (rename(draft.c_str(), path.c_str()) != 0) throw_errno("cannot " + action);
    } catch (const Error&) {
        unlink(draft.c_str());
        throw;
    }
}

void make_folder(const Path& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) throw Error("cannot create the folder " + shown(path) + ": " + error.message());
}

bool is_file(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

bool is_executable(const Path& path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

std::optional<Path> find_executable(const std::string& name) {
    if (name.find('/') != std::string::npos)
        return is_executable(name) ? std::optional(std::filesystem::absolute(name)) : std::nullopt;
    const std::string folders = environment_value("PATH");
    for (std::size_t start = 0; start < folders.size();) {
        const std::size_t end = std::min(folders.find(':', start), folders.size());
        const Path candidate = Path(folders.substr(start, end - start)) / name;
        if (is_executable(candidate)) return std::filesystem::absolute(candidate);
        start = end + 1;
    }
    return std::nullopt;
}

std::string environment_value(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

Path own_executable() {
    static const Path path = std::filesystem::read_symlink("/proc/self/exe");
    return path;
}

Path resource(const Path& name) {
    Path path = own_executable().parent_path().parent_path() / "libexec/bycatch" / name;
    if (!std::filesystem::exists(path))
        throw Error(shown(path) + " is missing; bycatch needs its libexec folder beside its bin");
    return path;
}

FolderLock::FolderLock(const Path& folder, Mode mode) {
    const std::string action = "lock " + shown(folder);
    do {
        make_folder(folder);
        const int opened = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (opened < 0 && errno == ENOENT) continue;
        folder_ = Descriptor(opened, action);
        while (flock(opened, (mode == Mode::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) return;  // This file system has no locks.
            throw_if_cancelled();
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    } while (!is_linked(folder_, folder));
}

std::optional<FolderLock> FolderLock::if_unused(const Path& folder) {
    const int opened = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (opened < 0) return std::nullopt;
    Descriptor descriptor(opened, {});
    if (flock(opened, LOCK_EX | LOCK_NB) != 0 || !is_linked(descriptor, folder))
        return std::nullopt;
    return FolderLock(std::move(descriptor));
}

}  // namespace bycatch
