#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace bycatch {

/// Throws Error with "`failed_action`: " and the text of errno.
[[noreturn]] void throw_errno(const std::string& failed_action);

/// Owns a file descriptor. All of ours are close-on-exec.
class Descriptor {
  public:
    Descriptor() = default;
    /// Adopts the result of a system call. If the call failed, throws Error with "cannot `action`".
    Descriptor(int result, const std::string& action);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    bool is_open() const { return number_ >= 0; }
    void close() noexcept;
    void write_all(std::string_view bytes, const std::string& action) const;
    void stop_blocking() const;
    /// A path by which a child process can open the same file afresh.
    std::string path_for_children() const;

  private:
    int number_ = -1;
};

struct Pipe {
    Pipe();

    Descriptor read_end;
    Descriptor write_end;
};

/// A memfd. As stdin it acts as a regular file for fstat, mmap and /dev/stdin, unlike a pipe.
class MemoryFile {
  public:
    MemoryFile();
    /// Replaces the content and rewinds.
    void fill(std::string_view bytes) const;
    /// Resets the access time, so that `was_read` sees a read through any descriptor or path.
    void watch() const;
    bool was_read() const;
    const Descriptor& descriptor() const { return file_; }

  private:
    Descriptor file_;
};

}  // namespace bycatch
