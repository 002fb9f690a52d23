#include "checker/toolchain/cxx/dialects.hpp"

#include <gtest/gtest.h>

namespace bycatch::toolchain {
namespace {

std::string gcc_error(const std::string& what, const std::string& source_line = "x;") {
    return "a.cpp:1:1: error: " + what + "\n    1 | " + source_line + "\n      | ^\n";
}

const Command kCpp23{"-std=gnu++2b"};

TEST(Dialects, ASlipIsBuiltOnce) {
    for (const char* what : {"expected ';' before 'x'", "'cuot' was not declared in this scope",
                             "lib.h: No such file or directory"}) {
        EXPECT_EQ(next_cpp_dialect({{{}, gcc_error(what)}}), std::nullopt) << what;
        EXPECT_EQ(next_c_dialect({{{}, gcc_error(what)}}), std::nullopt) << what;
        EXPECT_EQ(next_cpp_dialect({{{"-std=gnu++23"}, gcc_error(what)}}), std::nullopt) << what;
    }
}

TEST(Dialects, ANameOfANewerStandardIsNoSlip) {
    const std::string error = gcc_error("'ssize' was not declared in this scope", "ssize(v);");
    EXPECT_EQ(next_cpp_dialect({{{}, error}}), kCpp23);
}

TEST(Dialects, AnErrorThatANewerStandardRepeatsEndsTheTrying) {
    const std::string error = gcc_error("'class std::set<int>' has no member named 'has'");
    EXPECT_EQ(next_cpp_dialect({{{}, error}}), kCpp23);
    EXPECT_EQ(next_cpp_dialect({{{}, error}, {kCpp23, error}}), std::nullopt);
}

TEST(Dialects, ACompilerWithoutTheNewestGetsTheOneBefore) {
    const std::string error = gcc_error("'std::ranges' has not been declared");
    const std::vector<FailedBuild> failures{
        {{}, error + error}, {kCpp23, "g++: error: unrecognized option '-std=gnu++2b'"}};
    EXPECT_EQ(next_cpp_dialect(failures), Command{"-std=gnu++2a"});
    EXPECT_TRUE(errors_to_show(failures).starts_with("a.cpp"));
}

TEST(Dialects, TheErrorsShownAreThoseOfTheBestFit) {
    const std::string slip = gcc_error("expected ';'");
    EXPECT_EQ(errors_to_show({{{}, gcc_error("no ranges") + slip}, {kCpp23, slip}}) + "\n", slip);
}

TEST(Dialects, WarningsAreLeftOutWithTheirNotes) {
    const std::string warning =
        "a.cpp: In function 'f':\na.cpp:1:1: warning: unused\n    1 | y;\na.cpp:1:1: note: here\n";
    const std::string error =
        "a.cpp: In function 'g':\n" + gcc_error("no") + "a.cpp:2:1: note: see";
    EXPECT_EQ(errors_to_show({{{}, warning + error + "\n" + warning}}), error);
}

}  // namespace
}  // namespace bycatch::toolchain
