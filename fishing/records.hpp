#pragma once

// Range checks on an input's numbers, which the canonical and the pasted reader share.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "fishing/instance.hpp"
#include "fishing/limits.hpp"

namespace bycatch {

/// The input is malformed, or exceeds what the reader accepts.
class InputError : public Error {
  public:
    InputError(int line, const std::string& cause) : Error(cause), line_(line) {}
    int line() const { return line_; }
    /// "FILE:LINE: cause".
    std::string in_file(std::string_view file) const;

  private:
    int line_;
};

using HeaderRecord = std::array<std::int64_t, 3>;
using SharkRecord = std::array<std::int64_t, 5>;

/// Builds an instance record by record, throwing InputError at the first bad one.
class InstanceBuilder {
  public:
    /// `bytes_left` bounds what is reserved, so that a header alone allocates nothing large.
    InstanceBuilder(const HeaderRecord& header, int line, std::size_t bytes_left);

    [[gnu::always_inline]] void add(const SharkRecord& record, int line) {
        const auto [row, col, speed, direction, size] = record;
        const Grid grid = instance_.grid;
        require("row", row, 1, grid.rows, line);
        require("column", col, 1, grid.cols, line);
        require("speed", speed, 0, kReadable.speed, line);
        require("direction", direction, 1, 4, line);
        require("size", size, 1, kReadable.size, line);
        const Shark shark{static_cast<int>(row), static_cast<int>(col), static_cast<int>(speed),
                          static_cast<Direction>(direction), static_cast<int>(size)};
        if (occupied_[grid.cell_of(shark)] != 0) refuse_shared_cell(shark, line);
        occupied_[grid.cell_of(shark)] = 1;
        instance_.sharks.push_back(shark);
    }

    int announced() const { return announced_; }
    int added() const { return instance_.count(); }
    bool complete() const { return added() == announced_; }
    /// Throws InputError at `last_line` if sharks are missing.
    Instance finish(int last_line);

  private:
    static void require(const char* name, std::int64_t value, int low, int high, int line) {
        if (value < low || value > high) refuse_value(name, value, low, high, line);
    }
    [[noreturn]] static void refuse_value(const char* name, std::int64_t value, int low, int high,
                                          int line);
    [[noreturn]] static void refuse_shared_cell(const Shark& shark, int line);

    Instance instance_;
    std::vector<std::uint8_t> occupied_;
    int announced_ = 0;
};

}  // namespace bycatch
