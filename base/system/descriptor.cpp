#include "base/system/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/error.hpp"

namespace bycatch {

void throw_errno(const std::string& failed_action) {
    const int error = errno;
    const char* advice = error == EFBIG    ? " (see the file-size limit, ulimit -f)"
                         : error == EMFILE ? " (see ulimit -n, or use fewer --jobs)"
                         : error == ENOSYS ? " (bycatch needs a Linux kernel: WSL2, not WSL1)"
                                           : "";
    throw Error(failed_action + ": " + std::generic_category().message(error) + advice);
}

Descriptor::Descriptor(int result, const std::string& action) : number_(result) {
    if (result < 0) throw_errno("cannot " + action);
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    close();
    number_ = std::exchange(other.number_, -1);
    return *this;
}

void Descriptor::close() noexcept {
    if (is_open()) ::close(std::exchange(number_, -1));
}

void Descriptor::write_all(std::string_view bytes, const std::string& action) const {
    while (!bytes.empty()) {
        const ssize_t written = write(number_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw_errno("cannot " + action);
        if (written > 0) bytes.remove_prefix(written);
    }
}

void Descriptor::stop_blocking() const {
    if (fcntl(number_, F_SETFL, O_NONBLOCK) != 0) throw_errno("fcntl");
}

std::string Descriptor::path_for_children() const {
    return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(number_);
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot create a pipe");
    read_end = Descriptor(ends[0], {});
    write_end = Descriptor(ends[1], {});
}

MemoryFile::MemoryFile() : file_(memfd_create("input", MFD_CLOEXEC), "create a file in memory") {}

void MemoryFile::fill(std::string_view bytes) const {
    const int file = file_.number();
    const auto size = static_cast<ssize_t>(bytes.size());
    errno = EFBIG;  // A short write, caused by the file-size limit, does not set errno.
    // Truncating is slow, and needless unless the old content was longer.
    if (pwrite(file, bytes.data(), bytes.size(), 0) != size ||
        (lseek(file, 0, SEEK_END) != size && ftruncate(file, size) != 0) ||
        lseek(file, 0, SEEK_SET) != 0) {
        throw_errno("cannot store the input in memory");
    }
}

void MemoryFile::watch() const {
    const std::array<timespec, 2> accessed_in_1970{{{0, 0}, {0, UTIME_OMIT}}};
    futimens(file_.number(), accessed_in_1970.data());
}

bool MemoryFile::was_read() const {
    struct stat status {};
    return lseek(file_.number(), 0, SEEK_CUR) != 0 || fstat(file_.number(), &status) != 0 ||
           status.st_atime != 0;
}

}  // namespace bycatch
