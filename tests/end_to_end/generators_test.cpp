// Generators in each language, and validators that generate. The problem has several tests, each
// an array, and the condition on which the solution errs is a flag.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

std::string array_program(const std::string& name) {
    return program_path("generators/arrays/" + name);
}

constexpr const char* kThreeFalling = "i > 1 && a[i - 2] > a[i - 1] && a[i - 1] > a[i]";
constexpr const char* kTieOfLargeValues = "i > 0 && a[i] == a[i - 1] && a[i] > 1000";
constexpr const char* kAtTheLimit = "a[i] == 1000000";

class Generators : public EndToEndWithCpp {
  protected:
    Outcome stress_fault(const std::string& fault, const Words& tools) const {
        return stress(Words{array_program("count.c"), "--flags", "'-DFAULT=(" + fault + ")'",
                            "--reference", array_program("count.c")} +
                      tools);
    }
    Result find_fault(const std::string& fault, const Words& tools) const {
        return require_verdict(stress_fault(fault, tools), "wrong-answer");
    }
    /// The input that a generator prints in the first case, by way of a reference that always
    /// fails.
    std::string first_input(const std::string& generator, const Words& more = {}) const {
        const std::string fails = write("fails.py", "raise SystemExit(7)\n");
        require_error(stress(
            Words{write("mine.py", ""), "--reference", fails, "--generator", generator} + more));
        return read("bycatch-out/tool-failure.in");
    }
};

struct GeneratorFile {
    std::string name;
    std::string file;
    std::string tool;
};

void PrintTo(const GeneratorFile& generator, std::ostream* stream) { *stream << generator.name; }

class OrdinaryGenerator : public Generators, public testing::WithParamInterface<GeneratorFile> {};

INSTANTIATE_TEST_SUITE_P(In, OrdinaryGenerator,
                         testing::Values(GeneratorFile{"C", "gen.c", "gcc"},
                                         GeneratorFile{"Cpp", "gen.cpp", "g++"},
                                         GeneratorFile{"Testlib", "gen_testlib.cpp", "g++"},
                                         GeneratorFile{"Java", "Gen.java", "javac"},
                                         GeneratorFile{"JavaScript", "gen.js", "node"},
                                         GeneratorFile{"Python", "gen.py", "python3"}),
                         ByName());

TEST_P(OrdinaryGenerator, AloneShrinksToTheFewestTokens) {
    REQUIRE_TOOL(GetParam().tool);
    EXPECT_EQ(find_fault(kThreeFalling, {"--generator", array_program(GetParam().file)}).input,
              "1\n3\n3 2 1\n");
}

TEST_F(Generators, SteeringFindsATieAndALimit) {
    const Words tools = {"--generator", array_program("gen.c"), "--cases", "100"};
    EXPECT_EQ(find_fault(kTieOfLargeValues, tools).input, "1\n2\n1001 1001\n");
    EXPECT_EQ(find_fault(kAtTheLimit, tools).input, "1\n1\n1000000\n");
}

TEST_F(Generators, OneThatMisbehavesWhenSteeredIsNotAtFault) {
    // Its two values must differ, and it counts on a uniform draw for that.
    const std::string generator = write("gen.c", R"(#include <stdio.h>
        #include <stdlib.h>
        int main(int argc, char** argv) {
            srand(atoi(argv[1]));
            int a = rand() % 1000000 + 1, b = rand() % 1000000 + 1;
            while (b == 1000000) b = rand() % 1000000 + 1;
            printf("1\n2\n%d %d\n", a, b);
            return a == 1000000;
        })");
    const std::string validator = write("distinct.c", R"(#include <stdio.h>
        int main(void) {
            int a, b;
            return scanf("1\n2\n%d %d", &a, &b) != 2 || a == b;
        })");
    const Result result = require_verdict(
        stress_fault("i > 0 && a[0] == a[1]",
                     {"--generator", generator, "--validator", validator, "--cases", "100"}),
        "agrees");
    EXPECT_THAT(result.evidence, Contains(HasSubstr("steered")));
}

TEST_F(Generators, AValidatorAloneGeneratesWithoutTestlib) {
    const Words tools = {"--validator", array_program("validator.cpp")};
    EXPECT_EQ(find_fault(kThreeFalling, tools).input, "1\n3\n3 2 1\n");
    EXPECT_EQ(find_fault(kAtTheLimit, tools).input, "1\n1\n1000000\n");
}

TEST_F(Generators, AValidatorAddsWhatTheGeneratorNeverMakes) {
    const std::string generator = write(
        "gen.c", Source(read_file(array_program("gen.c"))).with("pick(1, 20)", "pick(2, 20)"));
    EXPECT_EQ(find_fault("n == 1", {"--generator", generator, "--validator",
                                    array_program("validator.cpp"), "--cases", "100"})
                  .input,
              "1\n1\n1\n");
}

TEST_F(Generators, TheRealTestlibHasTheLastWord) {
    write("testlib.h", R"(#include <cstdlib>
        void registerValidation(int, char**) { std::exit(3); }
        struct { int readInt(...) { return 0; } void readInts(...) {} void readEoln() {} void readEof() {} } inf;)");
    const std::string validator = write("validator.cpp", read_file(array_program("validator.cpp")));
    EXPECT_THAT(require_error(stress_fault(kThreeFalling, {"--validator", validator})),
                HasSubstr("validator.cpp rejected the input"));
}

TEST_F(Generators, AValidatorsSizesClimbInTheSmallestBudget) {
    write("validator.cpp",
          Source(read_file(array_program("validator.cpp"))).with("1, 20,", "1, 5000,"));
    EXPECT_THAT(find_fault("n > 70", {"--validator", "validator.cpp", "--cases", "1"}).input,
                testing::StartsWith("1\n71\n"));
}

TEST_F(Generators, AValidatorThatCannotGenerateIsNoPass) {
    const Outcome outcome = stress_fault(
        "0", {"--validator", program_path("generators/formats.cpp"), "--validator-args", "never"});
    EXPECT_THAT(require_verdict(outcome, "inconclusive").reservations,
                ElementsAre("no valid input could be had"));
    EXPECT_THAT(outcome.out, HasSubstr("give --generator or --constraints"));
}

TEST_F(Generators, OneThatCannotBeRecordedRunsAsItIsAndTheReportSaysSo) {
    const Source plain(read_file(array_program("gen.c")));
    const auto warnings_with = [&](const Source& generator) {
        const Outcome outcome =
            stress_fault(kThreeFalling, {"--generator", write("gen.c", generator)});
        EXPECT_THAT(require_verdict(outcome, "wrong-answer").minimality,
                    Each(Not(HasSubstr("rerunning"))));
        return outcome.out;
    };
    EXPECT_THAT(warnings_with(plain.with("static int pick", "char bycatch_deaf;\nstatic int pick")),
                HasSubstr("does not build with bycatch's recorder"));
    EXPECT_THAT(warnings_with(plain.with("static int pick", "unsigned state;\nstatic int pick")
                                  .with("srand(atoi(argv[1]))", "state = atoi(argv[1])")
                                  .with("+ rand()", "+ rand_r(&state)")),
                HasSubstr("no source of random numbers that bycatch knows"));
}

TEST_F(Generators, TheSeedIsOnStdinAndWhereverItIsAskedFor) {
    REQUIRE_TOOL("python3");
    const std::string generator =
        write("gen.py", "import sys\nprint(*sys.argv[1:], sys.stdin.read(), end='')\n");
    EXPECT_EQ(first_input(generator), "2071421296 2071421296\n");
    EXPECT_EQ(first_input(generator, {"--generator-args", "a seed={seed}"}),
              "a seed=2071421296 2071421296\n");
    EXPECT_EQ(first_input(generator, {"--generator-args", "{seed} x{seed}"}),
              "2071421296 x2071421296 2071421296\n");
}

TEST_F(Generators, OneMayReadAFileBesideItOrPrintNothing) {
    REQUIRE_TOOL("python3");
    write("tools/words.txt", "from beside\n");
    EXPECT_EQ(first_input(write("tools/gen.py", "print(open('words.txt').read(), end='')\n")),
              "from beside\n");
    const std::string counter = write("count.py", "import sys\nprint(len(sys.stdin.read()))\n");
    const std::string sometimes_empty =
        write("empty.py", "import sys\nprint('x' * (int(sys.argv[1]) % 9), end='')\n");
    require_verdict(stress({write("mine.py", read(counter)), "--reference", counter, "--generator",
                            sometimes_empty, "--cases", "20"}),
                    "agrees");
}

}  // namespace
}  // namespace bycatch::e2e
