#include <sstream>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "checker/shrink/moves/driver.hpp"

namespace bycatch::shrink {
namespace {

/// Reads one input of some format. Sets the stream's fail bit if it is not valid.
using Reader = void (*)(std::istream&);

int number_in(std::istream& in, int low, int high) {
    int number = low;
    if (!(in >> number) || number < low || number > high) in.setstate(std::ios::failbit);
    return in ? number : low;
}

void skip_numbers(std::istream& in, int count) {
    for (int i = 0; i < count; ++i) number_in(in, 0, 99);
}

/// Shrinks an input that fails while it holds `culprit`.
std::string shrunk(const std::string& failing, Reader format, const char* culprit = "77") {
    using Answer = Oracle::Answer;
    const auto test = [&](Lane, const Recording& candidate) {
        std::istringstream in(candidate.input);
        format(in);
        std::string extra;
        if (!in || in >> extra) return Answer::invalid;
        return text::contains(candidate.input, culprit) ? Answer::fails : Answer::passes;
    };
    WorkerPool pool(1);
    std::string smallest = failing;
    Oracle oracle(pool, test, {8'000, 60},
                  [&](const Recording& smaller) { smallest = smaller.input; });
    shrink_text(failing, TextOrder(failing), oracle);
    return smallest;
}

TEST(TextShrinker, CutsParallelArraysTogether) {
    const Reader format = [](std::istream& in) { skip_numbers(in, 2 * number_in(in, 1, 9)); };
    EXPECT_EQ(shrunk("4\n5 6 7 8\n9 10 77 12\n", format), "1\n0\n77\n");
}

TEST(TextShrinker, CutsASquareMatrix) {
    const Reader format = [](std::istream& in) {
        const int side = number_in(in, 1, 9);
        skip_numbers(in, side * side);
    };
    EXPECT_EQ(shrunk("3\n5 6 7\n8 77 9\n4 5 6\n", format), "1\n77\n");
}

TEST(TextShrinker, CutsAGridOfCharacters) {
    const Reader format = [](std::istream& in) {
        const int rows = number_in(in, 1, 9);
        const int cols = number_in(in, 1, 9);
        std::string row;
        for (int i = 0; i < rows && in >> row; ++i) {
            if (std::ssize(row) != cols) in.setstate(std::ios::failbit);
        }
    };
    EXPECT_EQ(shrunk("3 4\n....\n..#.\n....\n", format, "#"), "1 1\n#\n");
}

TEST(TextShrinker, CutsTestsOfDifferentLengths) {
    const Reader format = [](std::istream& in) {
        for (int tests = number_in(in, 1, 9); tests > 0; --tests)
            skip_numbers(in, 2 * number_in(in, 1, 9));
    };
    const std::string smallest = shrunk("3\n2\n5 6\n7 8\n3\n9 9\n8 77\n6 6\n1\n5 5\n", format);
    EXPECT_THAT(text::tokens(smallest), testing::ElementsAre("1", "1", "0", "77"));
}

}  // namespace
}  // namespace bycatch::shrink
