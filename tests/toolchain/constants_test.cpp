// What links only once it is optimised is sanitized all the same.

#include "checker/toolchain/cxx/constants.hpp"

#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

using testing::HasSubstr;

TEST(Constants, OnlyThoseThatTheLinkerMissedBecomeInline) {
    EXPECT_EQ(with_constants_defined("static const int a = 1, b = 2; static const int bc{3};",
                                     "a.o: undefined reference to `S<int>::b'"),
              "inline static const int a = 1, b = 2; static const int bc{3};");
    EXPECT_EQ(with_constants_defined("static int b; int c = b;", "undefined symbol: S::b"),
              "static int b; int c = b;");
}

class SanitizedBuilds : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.cpp"); }
};

TEST_F(SanitizedBuilds, DefineAConstantInAHeader) {
    write("s.h", "template <class T> struct S { static const T k = 2; };");
    write("a.cpp",
          "#include \"s.h\"\nint get(const int& x) { return x; }\n"
          "int main() { int a[2]; a[get(S<int>::k)] = 1; }");
    EXPECT_THAT(output_of(path("a.cpp"), {.instrumentation = Instrumentation::sanitizers}),
                HasSubstr("out of bounds"));
}

TEST_F(SanitizedBuilds, AreOptimisedIfDeadCodeCallsAMissingFunction) {
    write("a.cpp",
          "void trace();\nstatic void unused() { trace(); }\nint a[2];\n"
          "int main(int n, char**) { return a[n + 1]; }");
    EXPECT_THAT(output_of(path("a.cpp"), {.instrumentation = Instrumentation::sanitizers}),
                HasSubstr("out of bounds"));
}

}  // namespace
}  // namespace bycatch::toolchain
