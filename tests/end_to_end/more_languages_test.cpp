// Go, Kotlin and C#. Each program recurses deeply, echoes its number, and crashes from 7 on.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

struct Toolchain {
    std::string name;
    std::string tool;
    std::string program;
    std::string line_of_the_crash;
    std::string start;
};

class OtherLanguage : public EndToEnd, public testing::WithParamInterface<Toolchain> {};

TEST_P(OtherLanguage, IsBuiltAndItsCrashIsPlaced) {
    const Toolchain& toolchain = GetParam();
    REQUIRE_TOOL("python3");
    REQUIRE_TOOL(toolchain.tool);
    const std::string file = std::filesystem::path(toolchain.program).filename();
    write(file, Source::program(toolchain.program));
    write("brute.py", "print(input())\n");
    write("constraints.txt", "n\nwhere\n  0 <= n <= 9\n");
    const Result result = require_verdict(stress({file, "--compiler", toolchain.tool}), "crash");
    EXPECT_EQ(result.input, "7\n");
    EXPECT_THAT(result.detail, HasSubstr(file + toolchain.line_of_the_crash));
    EXPECT_EQ(result.start, toolchain.start);

    // It serves as a tool too.
    require_verdict(bycatch({"check", "brute.py", "--reference", file, "--json", "--input",
                             write("3.in", "3\n")}),
                    "agrees");
}

class Go : public EndToEnd {};

TEST_F(Go, APackageOtherThanMainIsABuildError) {
    REQUIRE_TOOL("go");
    const Outcome outcome = bycatch({"stress", write("a.go", "package a\nfunc main() {}\n")});
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, HasSubstr("main package"));
}

INSTANTIATE_TEST_SUITE_P(
    All, OtherLanguage,
    testing::Values(Toolchain{"Go", "go", "go/a_test.go", ":16", "cold"},
                    Toolchain{"Kotlin", "kotlinc", "kotlin/my-solution.kt", ":10", "warm"},
                    Toolchain{"Dotnet", "dotnet", "csharp/Mine.cs", ":line 9", "cold"},
                    Toolchain{"Mono", "mcs", "csharp/Mine.cs", ":9", "cold"}),
    ByName());

}  // namespace
}  // namespace bycatch::e2e
