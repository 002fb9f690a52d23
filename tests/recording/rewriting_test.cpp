#include "checker/problem/recording/rewriting.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/strings.hpp"

namespace bycatch::recording {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string rewritten_cpp(const std::string& code) { return recordable_c_family(code, true, "/r"); }

TEST(Rewriting, RevealsAModulus) {
    EXPECT_THAT(rewritten_cpp("x = 1 + rand() % v[i].size() * 2;"),
                HasSubstr("1 +  BYCATCH_MODULO(rand() , v[i].size()) * 2;"));
    EXPECT_THAT(rewritten_cpp("mt19937 g; x = g()%1'000;"),
                HasSubstr("BYCATCH_MODULO(g(),1'000);"));
    EXPECT_THAT(rewritten_cpp("x = std::rand() % (int)n;"),
                HasSubstr("BYCATCH_MODULO(std::rand() , (int)n);"));
}

TEST(Rewriting, LeavesARemainderThatIsNotOfOneDraw) {
    for (const char* code : {"size() % n", "a * rand() % n", "a / rand() % n", "(char)rand() % n",
                             "x = -rand() % n", "it.rand() % n", "rand() % n++",
                             "puts(\"rand() % n\")", "// rand() % n", "#define N 9 + 1\nrand() % N",
                             "#define R(n) (rand() % n)", "mt19937_64 g; (long)g() % n"})
        EXPECT_THAT(rewritten_cpp(code), Not(HasSubstr("BYCATCH_MODULO"))) << code;
}

TEST(Rewriting, PutsTheRecorderAfterTestlibAndKeepsLineNumbers) {
    const std::string code =
        rewritten_cpp("#include <set>\n#include \"lib/testlib.h\"\nint main() {}\n");
    EXPECT_LT(code.find("lib/testlib.h"), code.find("/r/testlib_random.hpp"));
    EXPECT_TRUE(code.ends_with("#line 3\nint main() {}\n")) << code;
}

TEST(Rewriting, RevealsAScaleOnlyWhereItIsRoundedDown) {
    EXPECT_EQ(recordable_javascript("Math.floor(Math.random() * a.length)"),
              "Math.floor(Math.bycatchScaled( a.length))");
    EXPECT_EQ(recordable_java("(int) (Math.random() * 9)"), "(int) (Bycatch.scaled( 9))");
    for (const char* code : {"Math.round(Math.random() * n)", "Math.floor(Math.random() * n * m)",
                             "x = Math.random() * n;", "Math.floor(Math.random() * n + 0.5)",
                             "Math.random = mine; Math.floor(Math.random() * n)"})
        EXPECT_EQ(recordable_javascript(code), code);
}

TEST(Rewriting, LeavesJavasImportsAndTheProgramsOwnClasses) {
    EXPECT_EQ(
        recordable_java(
            "import java.util.concurrent.ThreadLocalRandom; Random r = new java.util.Random(1);"),
        "import java.util.concurrent.ThreadLocalRandom; Random r = Bycatch.newRandom(1);");
    const std::string own = "class Random {} Random r = new Random();";
    EXPECT_EQ(recordable_java(own), own);
}

TEST(Rewriting, OnlyATestlibValidatorIsReversible) {
    EXPECT_TRUE(
        reversible_validator("#include <testlib.h>\nint main() { registerValidation(); }", "/r"));
    EXPECT_FALSE(
        reversible_validator("#include \"testlib.h\"\nint main() { registerGen(); }", "/r"));
    EXPECT_FALSE(
        reversible_validator("// #include \"testlib.h\"\nvoid registerValidation();", "/r"));
}

TEST(Rewriting, HintsAreWhatTheInputIsComparedWith) {
    const std::string hints = hints_in(R"(#include "testlib.h"
        s = inf.readToken("[a-z]+", "name"); ensuref(s == "END" || s[0] == '#' || s.size() == 12, "bad");)");
    EXPECT_THAT(text::lines(hints), testing::UnorderedElementsAre("\"END", "'#", "#12"));
}

}  // namespace
}  // namespace bycatch::recording
