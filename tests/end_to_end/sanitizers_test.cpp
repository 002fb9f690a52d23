// Undefined behaviour that a plain build survives is a crash, with its line, and is shrunk.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Sanitizers : public EndToEndWithCpp {
  protected:
    Outcome sanitized(const std::string& file) const {
        return bycatch({"stress", file, "--json", "--seed", "1", "--cases", "60"});
    }

    /// Runs the correct solution with `code` added, and requires a finding on that line.
    Result finding_in(const std::string& code) const {
        const Source source = correct_cpp().after_each_shark(code);
        Result result = require_verdict(sanitized(write("mine.cpp", source)), "crash");
        EXPECT_THAT(result.detail, HasSubstr(place_of("mine.cpp", source, code)));
        return result;
    }
};

TEST_F(Sanitizers, AnArrayOneTooSmall) {
    const Result result = finding_in("static char seen[10000]; seen[s.size] = 1;");
    EXPECT_EQ(shape_of(result.input), (Shape{1, 4, 0}));
    EXPECT_EQ(numbers_in(result.input).back(), 10000);
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    require_verdict(stress_briefly({"mine.cpp"}), "agrees");
}

TEST_F(Sanitizers, SignedOverflow) {
    const Result result = finding_in("volatile int scaled = s.speed * (1 << 30);");
    EXPECT_THAT(result.detail, HasSubstr("overflow"));
    EXPECT_EQ(shape_of(result.input), (Shape{1, 4, 2}));
}

TEST_F(Sanitizers, AnIndexPastTheSizeButWithinTheCapacity) {
    const Result result = finding_in("std::vector<int> v(9); v.resize(4); v[s.dir] = 1;");
    EXPECT_EQ(shape_of(result.input), (Shape{1, 4, 0}));
}

TEST_F(Sanitizers, AHeapOverflowInC) {
    const std::string code = "volatile char* b = malloc(rows); b[rows] = 1; free((char*)b);";
    const Source source = Source::program("c/solution.c").with("free(sea);", code);
    const Result result = require_verdict(sanitized(write("mine.c", source)), "crash");
    EXPECT_THAT(result.detail, HasSubstr(place_of("mine.c", source, code)));
    EXPECT_EQ(result.input, "2 2 0\n");
}

TEST_F(Sanitizers, ALeakIsNoFinding) {
    write("mine.cpp", correct_cpp().at_start("int* volatile lost = new int; lost = nullptr;"));
    require_verdict(sanitized("mine.cpp"), "agrees");
}

TEST_F(Sanitizers, AWrongAnswerOfThePlainRunComesFirst) {
    write("mine.cpp",
          correct_cpp().before_answer("volatile int scaled = rows * (1 << 30); total++;"));
    require_verdict(sanitized("mine.cpp"), "wrong-answer");
}

}  // namespace
}  // namespace bycatch::e2e
