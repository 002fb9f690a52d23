// Every language is built and run as the judge would, and its errors point at the user's line.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

struct LanguageUnderTest {
    std::string name;  ///< As --language takes it.
    std::string tool;
    std::string program;
    std::string bounce;  ///< Without this piece the direction is not kept.
    std::string crash;   ///< Crashes in its place.
    Words options;
};

void PrintTo(const LanguageUnderTest& language, std::ostream* stream) { *stream << language.name; }

constexpr const char* kBounceInC = "s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);";
constexpr const char* kBounceInPython =
    "direction = (2 if forward else 1) if vertical else (3 if forward else 4)";

const std::vector<LanguageUnderTest> kLanguagesUnderTest = {
    {"c", "gcc", "c/solution.c", kBounceInC, "*(volatile int*)0 = 1;", {}},
    {"cpp",
     "g++",
     "cpp/solution.cpp",
     "s.dir = vertical ? (step > 0 ? 2 : 1) : (step > 0 ? 3 : 4);",
     "*(volatile int*)0 = 1;",
     {}},
    {"python", "python3", "python/solution.py", kBounceInPython, "raise KeyError(1)", {}},
    {"pypy", "pypy3", "python/solution.py", kBounceInPython, "raise KeyError(1)", {"--pypy"}},
    {"java", "javac", "java/Main.java", kBounceInC, "s = sea[-1][0];", {}},
    {"javascript", "node", "javascript/solution.js", kBounceInC, "s.absent.field = 1;", {}},
    {"rust",
     "rustc",
     "rust/solution.rs",
     "s.dir = [[4, 3], [1, 2]][vertical as usize][forward as usize];",
     "assert!(s.size == 0);",
     {}},
};

class EveryLanguage : public EndToEnd, public testing::WithParamInterface<LanguageUnderTest> {
  protected:
    void SetUp() override { REQUIRE_TOOL(GetParam().tool); }

    static Source correct() { return Source::program(GetParam().program); }
    /// Not the name that the judge gives, so that a message under that name fails the test.
    static std::string file_name() {
        return "mine" + std::filesystem::path(GetParam().program).extension().string();
    }
    Words arguments_for(const Source& source) const {
        return Words{write(file_name(), source)} + GetParam().options;
    }
    Words arguments_with(const std::string& replacement) const {
        return arguments_for(correct().with(GetParam().bounce, replacement));
    }
    /// Matches "mine.c:12" and Python's "mine.py", line 12.
    static auto names_the_edited_line() {
        const int line = correct().line_of(GetParam().bounce);
        return ContainsRegex(file_name() + "(:|\", line )" + std::to_string(line));
    }
};

INSTANTIATE_TEST_SUITE_P(Each, EveryLanguage, testing::ValuesIn(kLanguagesUnderTest), ByName());

TEST_P(EveryLanguage, ACorrectSolutionAgrees) {
    const Result result = require_verdict(stress_briefly(arguments_for(correct())), "agrees");
    EXPECT_EQ(result.cases, kBriefCases);
    EXPECT_THAT(files_in("."), Each(AnyOf(file_name(), testing::StartsWith("bycatch-out/"))));
}

TEST_P(EveryLanguage, AWrongSolutionIsCaught) {
    const Result result = require_verdict(check(arguments_with(""), kBounceCase), "wrong-answer");
    EXPECT_EQ(result.expected, "0");
    EXPECT_EQ(result.actual, "1");
}

TEST_P(EveryLanguage, ABuildErrorNamesTheUsersLine) {
    const Result result = require_verdict(check(arguments_with("x = = 1;")), "build-error");
    EXPECT_THAT(result.detail, names_the_edited_line());
}

TEST_P(EveryLanguage, ACrashNamesTheUsersLine) {
    // Sanitizers stay on: they are what knows the line of a signal in C and C++.
    const Words arguments =
        Words{"check", "--json", "--input", "-"} + arguments_with(GetParam().crash);
    const Result result = require_verdict(bycatch(arguments, "2 2 1\n1 2 0 1 1\n"), "crash");
    EXPECT_THAT(result.detail, names_the_edited_line());
}

TEST_P(EveryLanguage, IsRecognisedWithoutAnExtension) {
    require_verdict(check(Words{write("17143", correct())} + GetParam().options), "agrees");
}

TEST_P(EveryLanguage, TheOptionOverridesTheExtension) {
    const std::string misleading = GetParam().name == "c" ? "mine.cpp" : "mine.c";
    require_verdict(check({write(misleading, correct()), "--language", GetParam().name}), "agrees");
}

TEST_P(EveryLanguage, AMissingToolchainIsNamed) {
    set_variable("PATH", path("nowhere"));
    set_variable("BYCATCH_CACHE", path("cache"));
    const Outcome outcome = check(arguments_for(correct()));
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr(GetParam().tool), ContainsRegex("install|package")));
}

using Toolchains = EndToEndWithCpp;

TEST_F(Toolchains, CppIsBuiltAsOnTheJudge) {
    write("mine.cpp", correct_cpp().at_start(
                          "static_assert(ONLINE_JUDGE && __OPTIMIZE__ && __cplusplus == 201703);"));
    require_verdict(check({"mine.cpp"}), "agrees");
}

TEST_F(Toolchains, FlagsReachTheCompilerAndOverrideOurs) {
    write("mine.cpp", correct_cpp().at_start("static_assert(MINE == 3 && __cplusplus > 201703);"));
    require_verdict(check({"mine.cpp", "--flags", "-DMINE=3 -std=gnu++20"}), "agrees");
}

TEST_F(Toolchains, TheCompilerCanBeChosen) {
    const Outcome outcome = check({write("mine.cpp", correct_cpp()), "--compiler", "/absent/c++"});
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, HasSubstr("/absent/c++"));
}

TEST_F(Toolchains, ABuildErrorDoesNotStopTheOtherPrograms) {
    const Outcome outcome = stress(
        {write("broken.cpp", correct_cpp().at_start("x = = 1;")), write("wrong.cpp", wrong_cpp())});
    EXPECT_THAT(require_report(outcome, 2).verdicts(), ElementsAre("build-error", "wrong-answer"));
}

using Interpreters = EndToEnd;

TEST_F(Interpreters, FlagsReachTheInterpreter) {
    REQUIRE_TOOL("python3");
    write("mine.py", correct_python().at_start("assert False"));
    EXPECT_EQ(require_verdict(stress_briefly({"mine.py", "--flags", "-O"}), "agrees").cases,
              kBriefCases);
}

TEST_F(Interpreters, PyPyIsChosenByEitherOption) {
    REQUIRE_TOOL("pypy3");
    write("mine.py", correct_python().at_start("assert sys.implementation.name == 'pypy'"));
    require_verdict(check({"mine.py", "--pypy"}), "agrees");
    require_verdict(check({"mine.py", "--interpreter", "pypy3"}), "agrees");
}

}  // namespace
}  // namespace bycatch::e2e
