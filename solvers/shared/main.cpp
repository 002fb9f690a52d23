// The main() of every solver. It avoids iostreams, whose start-up cost shows in a fast solver.

#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "base/strings.hpp"
#include "fishing/reader.hpp"
#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

constexpr std::string_view kUsage =
    "Reads one case from stdin and prints the sum of the sizes caught.\n"
    "  --batch   read canonical cases one after another, and flush a line for each\n";

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0) throw Error(std::string("cannot write: ") + std::strerror(errno));
        bytes.remove_prefix(written);
    }
}

void complain(const std::string& message) { std::fputs((message + "\n").c_str(), stderr); }

/// Appends the result of one read from stdin. Returns false at the end of the input.
bool read_more(std::string& bytes) {
    static std::array<char, 1U << 16U> chunk;
    const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count < 0) throw Error(std::string("cannot read stdin: ") + std::strerror(errno));
    bytes.append(chunk.data(), count);
    return count > 0;
}

/// Reads stdin to its end, or until it exceeds the limit. A file is mapped, which spares a copy.
std::string_view whole_input(std::string& storage) {
    struct stat file {};
    if (fstat(STDIN_FILENO, &file) == 0 && file.st_size > 0 &&
        lseek(STDIN_FILENO, 0, SEEK_CUR) == 0) {
        const auto size = static_cast<std::size_t>(file.st_size);
        void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, STDIN_FILENO, 0);
        if (mapped != MAP_FAILED) return {static_cast<const char*>(mapped), size};
    }
    while (storage.size() <= kMaxInputBytes && read_more(storage)) {
    }
    return storage;
}

/// Page faults are a third of a fast solver's run. This asks for the heap's pages in one call.
void prepare_heap([[maybe_unused]] std::size_t input_bytes) {
#if defined(MADV_POPULATE_WRITE) && defined(M_MMAP_THRESHOLD)
    constexpr int kMostBytes = 4 << 20;
    const std::size_t bytes = 5 * input_bytes / 2;  // About what a case of that length needs.
    if (bytes > kMostBytes) return;
    mallopt(M_MMAP_THRESHOLD, 2 * kMostBytes);
    mallopt(M_TRIM_THRESHOLD, 2 * kMostBytes);
    void* heap = std::aligned_alloc(getpagesize(), bytes / getpagesize() * getpagesize());
    madvise(heap, bytes, MADV_POPULATE_WRITE);
    std::free(heap);
#endif
}

void answer(const Instance& instance) {
    write_all(STDOUT_FILENO, std::to_string(solve(instance)) + "\n");
}

void solve_one() {
    std::string storage;
    const std::string_view input = whole_input(storage);
    prepare_heap(input.size());
    const Reading reading = read_case(input);
    for (const std::string& breach : reading.breaches_in("stdin")) complain("warning: " + breach);
    answer(reading.instance);
}

/// Reads stdin line by line, and never blocks for input beyond the line requested.
class LineStream {
  public:
    /// Appends the next line that is not blank; false at the end.
    bool append_line(std::string& text) {
        for (;;) {
            const std::size_t newline = buffer_.find('\n', start_);
            if (newline == std::string::npos) {
                if (!refill()) return false;
                continue;
            }
            const std::string_view line(buffer_.data() + start_, newline + 1 - start_);
            start_ = newline + 1;
            ++number_;
            if (text::trim(line).empty()) continue;
            text += line;
            return true;
        }
    }
    int number() const { return number_; }

  private:
    bool refill() {
        constexpr std::size_t kLongestLine = 4096;
        buffer_.erase(0, std::exchange(start_, 0));
        if (buffer_.size() > kLongestLine) throw InputError(1, "the line is too long for --batch");
        if (read_more(buffer_)) return true;
        if (buffer_.empty()) return false;
        buffer_ += '\n';
        return true;
    }

    std::string buffer_;
    std::size_t start_ = 0;
    int number_ = 0;
};

void solve_stream() {
    LineStream stream;
    int lines_before = 0;
    try {
        for (std::string text; stream.append_line(text); text.clear()) {
            lines_before = stream.number() - 1;
            const std::int64_t announced = text::parse(text::last_token(text)).value_or(0);
            const bool plausible = announced <= std::int64_t{kReadable.side} * kReadable.side;
            for (int i = 0; plausible && i < announced && text.size() <= kMaxInputBytes; ++i) {
                if (!stream.append_line(text)) break;
            }
            answer(read_case(text).instance);
            lines_before = stream.number();
        }
    } catch (const InputError& error) {
        throw InputError(lines_before + error.line(), error.what());
    }
}

int solver_main(int argc, char** argv) {
    const std::string_view option = argc > 1 ? argv[1] : "";
    if (argc == 1) {
        solve_one();
    } else if (argc == 2 && option == "--batch") {
        solve_stream();
    } else if (argc == 2 && (option == "--help" || option == "-h")) {
        write_all(STDOUT_FILENO, kUsage);
    } else {
        throw Error("unknown argument '" + std::string(argv[argc - 1]) + "'\n" +
                    std::string(kUsage));
    }
    return 0;
}

}  // namespace
}  // namespace bycatch

int main(int argc, char** argv) {
    try {
        return bycatch::solver_main(argc, argv);
    } catch (const bycatch::InputError& error) {
        bycatch::complain("error: " + error.in_file("stdin"));
    } catch (const std::exception& error) {
        bycatch::complain(std::string("error: ") + error.what());
    }
    return 2;
}
