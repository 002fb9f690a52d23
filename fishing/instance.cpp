#include "fishing/instance.hpp"

#include <array>
#include <charconv>
#include <initializer_list>

namespace bycatch {
namespace {

void append_line(std::string& text, std::initializer_list<int> numbers) {
    std::array<char, 64> line{};
    char* end = line.data();
    for (const int number : numbers) {
        end = std::to_chars(end, end + 11, number).ptr;
        *end++ = ' ';
    }
    end[-1] = '\n';
    text.append(line.data(), end);
}

}  // namespace

std::string to_text(const Instance& instance) {
    std::string text;
    text.reserve(16 * (instance.sharks.size() + 1));
    append_line(text, {instance.grid.rows, instance.grid.cols, instance.count()});
    for (const Shark& shark : instance.sharks) {
        append_line(text, {shark.row, shark.col, shark.speed, static_cast<int>(shark.direction),
                           shark.size});
    }
    return text;
}

}  // namespace bycatch
