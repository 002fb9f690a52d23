// A warm start never changes a verdict, whatever the program does to its process.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

struct WarmTrap {
    std::string name;
    std::string program;
    /// Ordinary programs must keep the speed. For the others a fall-back with its note will do.
    bool stays_warm = true;
};

void PrintTo(const WarmTrap& trap, std::ostream* stream) { *stream << trap.name; }

const std::vector<WarmTrap> kWarmTraps = {
    {"CppStaticInitialiser", "cpp/static_initialiser.cpp"},
    {"CppDestructor", "cpp/destructor.cpp"},
    {"CppThread", "cpp/thread.cpp"},
    {"CppStaticState", "cpp/static_state.cpp"},
    {"CppExit", "cpp/exit.cpp"},
    {"CppClosedOutput", "cpp/closed_output.cpp"},
    {"CppDescriptors", "cpp/descriptors.cpp"},
    {"PythonAtExit", "python/at_exit.py"},
    {"PythonDestructor", "python/destructor.py", false},
    {"PythonThread", "python/thread.py"},
    {"PythonStaticState", "python/static_state.py"},
    {"PythonExit", "python/exit.py"},
    {"PythonClosedOutput", "python/closed_output.py"},
    {"PythonDescriptors", "python/descriptors.py"},
    {"JavaStaticInitialiser", "java/StaticInitialiser.java"},
    {"JavaShutdownHook", "java/ShutdownHook.java", false},
    {"JavaThread", "java/Threaded.java"},
    {"JavaStaticState", "java/StaticState.java"},
    {"JavaExit", "java/Exit.java", false},
    {"JavaClosedOutput", "java/ClosedOutput.java"},
    {"JavaDescriptors", "java/Descriptors.java", false},
};

/// A Java program is one file, so the class that solves is appended to it.
std::string with_fishing_class(const Source& source) {
    return source.text() + correct_java().from("class Fishing");
}

class WarmStartTrap : public EndToEnd, public testing::WithParamInterface<WarmTrap> {
  protected:
    void SetUp() override {
        const std::map<std::string, std::string> tools = {
            {".cpp", "g++"}, {".py", "python3"}, {".java", "javac"}};
        REQUIRE_TOOL(tools.at(extension()));
    }

    static std::string extension() { return std::filesystem::path(GetParam().program).extension(); }

    /// Writes the program and the solution that it uses.
    std::string write_program() const {
        const Source source = Source::program(GetParam().program);
        if (extension() == ".java") return write("src/Mine.java", with_fishing_class(source));
        write("src/solution" + extension(),
              extension() == ".py" ? correct_python() : correct_cpp());
        return write("src/mine" + extension(), source);
    }
};

INSTANTIATE_TEST_SUITE_P(Each, WarmStartTrap, testing::ValuesIn(kWarmTraps), ByName());

TEST_P(WarmStartTrap, DoesNotInventAFailure) {
    const std::string program = write_program();
    const Words files_before = files_in("src");
    const Result result = require_verdict(stress_briefly({program, "--jobs", "1"}), "agrees");
    EXPECT_EQ(result.cases, kBriefCases);
    if (GetParam().stays_warm) {
        EXPECT_EQ(result.start, "warm") << testing::PrintToString(result.notes);
    } else if (result.start != "warm") {
        EXPECT_THAT(result.notes, Contains(HasSubstr("fresh process")));
    }
    EXPECT_EQ(files_in("src"), files_before);
}

using WarmStart = EndToEnd;

TEST_F(WarmStart, ColdTurnsItOff) {
    REQUIRE_TOOL("g++");
    write("mine.cpp", correct_cpp());
    EXPECT_EQ(require_verdict(stress_briefly({"mine.cpp"}), "agrees").start, "warm");
    EXPECT_EQ(require_verdict(stress_briefly({"mine.cpp", "--cold"}), "agrees").start, "cold");
}

TEST_F(WarmStart, ShrinksAndDiagnosesBehindAStaticInitialiser) {
    REQUIRE_TOOL("g++");
    write("solution.cpp", wrong_cpp());
    write("mine.cpp", Source::program("cpp/static_initialiser.cpp"));
    const Result result = require_verdict(stress({"mine.cpp"}), "wrong-answer");
    EXPECT_EQ(result.start, "warm");
    EXPECT_EQ(result.mistake, "direction-not-kept");
}

TEST_F(WarmStart, AProgramThatFailsOnlyWhenWarmFallsBackWithANote) {
    REQUIRE_TOOL("javac");
    write("Mine.java", with_fishing_class(Source::program("java/DiffersWhenWarm.java")));
    const Result result = require_verdict(stress_briefly({"Mine.java"}), "agrees");
    EXPECT_EQ(result.start, "cold");
    EXPECT_THAT(result.notes, Contains(HasSubstr("fresh process")));
}

TEST_F(WarmStart, AFailureThatAWarmStartHidesIsFoundBySampling) {
    REQUIRE_TOOL("javac");
    const Source source = Source::program("java/DiffersWhenWarm.java").with("fresh ?", "!fresh ?");
    const Outcome outcome = stress_briefly({write("Mine.java", with_fishing_class(source))});
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").actual, "-1");
}

}  // namespace
}  // namespace bycatch::e2e
