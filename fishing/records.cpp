#include "fishing/records.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch {

std::string InputError::in_file(std::string_view file) const {
    return std::string(file) + ":" + std::to_string(line_) + ": " + what();
}

InstanceBuilder::InstanceBuilder(const HeaderRecord& header, int line, std::size_t bytes_left) {
    const auto [rows, cols, count] = header;
    require("R =", rows, kMinSide, kReadable.side, line);
    require("C =", cols, kMinSide, kReadable.side, line);
    instance_.grid = {static_cast<int>(rows), static_cast<int>(cols)};
    require("M =", count, 0, instance_.grid.cells(), line);
    announced_ = static_cast<int>(count);

    constexpr std::size_t kShortestRecord = 10;
    instance_.sharks.reserve(std::min<std::size_t>(announced_, bytes_left / kShortestRecord + 1));
    occupied_.resize(instance_.grid.cells());
}

Instance InstanceBuilder::finish(int last_line) {
    if (!complete()) {
        throw InputError(last_line, "M announces " + text::counted(announced_, "shark") +
                                        ", but the input ends after " + text::with_commas(added()));
    }
    return std::move(instance_);
}

void InstanceBuilder::refuse_value(const char* name, std::int64_t value, int low, int high,
                                   int line) {
    throw InputError(line, name + (" " + std::to_string(value)) + " is outside " +
                               std::to_string(low) + ".." + text::with_commas(high));
}

void InstanceBuilder::refuse_shared_cell(const Shark& shark, int line) {
    throw InputError(line, "two sharks in the cell at row " + std::to_string(shark.row) +
                               ", column " + std::to_string(shark.col));
}

}  // namespace bycatch
