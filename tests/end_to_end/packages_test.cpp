// A package is judged as its own judge would judge it.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

constexpr const char* kEcho = "print(input())\n";

class Package : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("python3"); }

    void write_icpc(const std::string& problem) const {
        write("p/problem.yaml", problem);
        write("p/submissions/accepted/a.py", kEcho);
        write("p/data/secret/1.in", "20\n");
        write("p/data/secret/1.ans", "20\n");
    }

    Outcome judge(const std::string& code) const {
        return stress({write("mine.py", code), "--problem", "p", "--cases", "20", "--no-saved"});
    }
};

TEST_F(Package, AnOutputValidatorRulesOnlyWith42And43) {
    write_icpc("validation: custom\n");
    for (const char* ending : {"pass", "raise SystemExit(1)", "assert False"}) {
        write("p/output_validators/v.py", ending);
        EXPECT_THAT(require_error(judge(kEcho)), HasSubstr("v.py")) << ending;
    }
}

TEST_F(Package, NobodyIsBlamedWhereAcceptedSubmissionsDisagree) {
    write("p/metadata.yaml", "timeLimitMs: 2000\n");
    write("p/correct_a.py", "print(int(input()) + 1)\n");
    write("p/correct_b.py", kEcho);
    write("p/generator_a.py", "print(5)\n");
    EXPECT_THAT(require_error(judge(kEcho)), HasSubstr("both marked right"));
    EXPECT_THAT(require_error(stress({"p/correct_b.py", "--problem", "p"})),
                HasSubstr("both marked right"));
    require_verdict(stress({"p/correct_b.py", "--problem", "p", "--reference", "p/correct_a.py"}),
                    "wrong-answer");
}

TEST_F(Package, EveryOutputValidatorMayReject) {
    write_icpc("validation: custom\n");
    write("p/output_validators/a.py", "raise SystemExit(42)\n");
    write("p/output_validators/b.py",
          "import sys\nsys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n");
    require_verdict(judge(kEcho), "agrees");
    require_verdict(judge("print(1)\n"), "wrong-answer");
}

TEST_F(Package, AnInputValidatorAcceptsOnlyWith42AndGetsTheConstants) {
    write_icpc("constants: {least: 10}\n");
    write("p/input_validators/v.py", "if int(input()) >= {{least}}: raise SystemExit(42)\n");
    EXPECT_EQ(require_verdict(judge("print(1)\n"), "wrong-answer").input, "10\n");
}

TEST_F(Package, ConstantsReachEveryFileOfAProgram) {
    write_icpc("constants: {least: 10}\n");
    write("p/input_validators/v/run", "#!/bin/sh\nread n\n[ $n -ge {{least}} ] && exit 42\n");
    write("p/submissions/accepted/b/main.py",
          "from limits import L\nprint(max(L, int(input())))\n");
    write("p/submissions/accepted/b/limits.py", "L = {{least}}\n");
    require_verdict(stress({"p/submissions/accepted/b", "--problem", "p", "--cases", "20"}),
                    "agrees");
    EXPECT_EQ(require_verdict(judge("print(1)\n"), "wrong-answer").input, "10\n");
}

TEST_F(Package, ATestIsNotHeldToTheValidatorFlagsOfAnotherGroup) {
    write_icpc("name: p\n");
    write("p/data/secret/test_group.yaml", "input_validator_args: ['10']\n");
    write("p/input_validators/v.py",
          "import sys\nsys.exit(42 if int(input()) >= int(sys.argv[1]) else 43)\n");
    write("p/data/sample/1.in", "3\n");
    write("p/data/sample/1.ans", "3\n");
    EXPECT_EQ(require_verdict(judge("print(max(10, int(input())))\n"), "wrong-answer").input,
              "3\n");
}

TEST_F(Package, ASlowRightSolutionRaisesALimitThatIsNotStated) {
    write("p/problem.yaml", "name: p\n");
    write("p/data/secret/1.in", "20\n");
    write("p/data/secret/1.ans", "20\n");
    const std::string slow =
        write("p/submissions/accepted/a.c",
              "#include <stdio.h>\n#include <time.h>\n"
              "int main() { while (clock() < 2.2 * CLOCKS_PER_SEC); puts(\"20\"); }\n");
    require_verdict(stress({slow, "--problem", "p"}), "agrees");
}

TEST_F(Package, ATestKeepsItsOwnFlagsWhenItIsReplayed) {
    write_icpc("name: p\n");
    write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']\n");
    const std::string nearly = "print(int(input()) + 0.01)\n";
    require_verdict(judge(nearly), "agrees");
    write("p/data/secret/1.yaml", "output_validator_args: [float_tolerance, '1e-9']\n");
    EXPECT_THAT(run_as_printed(require_verdict(judge(nearly), "wrong-answer").replay),
                ExitsWith(1));
}

TEST_F(Package, AnInteractorThatUsesItsAnswerJudgesOnlyFixedTests) {
    write_icpc("validation: custom interactive\n");
    write("p/output_validators/i.py",
          "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n"
          "sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n");
    write("p/generators/generators.yaml", "data: {secret: {data: {a: 'g.py {seed}'}}}\n");
    write("p/generators/g.py", "import sys\nprint(sys.argv[1])\n");
    require_verdict(judge(kEcho), "inconclusive");
    EXPECT_EQ(require_verdict(judge("print(1)\n"), "wrong-answer").input, "20\n");

    write("p/output_validators/i.py",
          "import sys\nn, unused = (open(f).read().strip() for f in sys.argv[1:3])\n"
          "print(n, flush=True)\nsys.exit(42 if input() == n else 43)\n");
    require_verdict(judge(kEcho), "agrees");
    require_verdict(judge("print(20)\n"), "wrong-answer");
}

TEST_F(Package, AnExceptionInPolygonsInteractorIsItsOwnFault) {
    write("p/problem.xml", R"(<problem><judging><testset><input-path-pattern>%d</input-path-pattern>
        <tests><test/></tests></testset></judging>
        <assets><interactor><source path="i.py"/></interactor></assets></problem>)");
    write("p/1", "20\n");
    write("p/i.py", "print(7, flush=True)\ninput()\nmisspelt\n");
    EXPECT_THAT(require_error(judge(kEcho)),
                AllOf(HasSubstr("NameError"), HasSubstr("last line was '7'")));
}

TEST_F(Package, PolygonsFileNamesAreGiven) {
    write("p/problem.xml", R"(<problem><judging input-file="a.in" output-file="a.out"><testset>
        <input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern>
        <tests><test/></tests></testset></judging></problem>)");
    write("p/1", "20\n");
    write("p/1.a", "20\n");
    const Result result =
        require_verdict(judge("open('a.out', 'w').write(open('a.in').read())\n"), "agrees");
    EXPECT_THAT(result.reservations, IsEmpty());
    EXPECT_THAT(judge("print(input())  # not a.in or a.out\n"), ExitsWith(2));
}

TEST_F(Package, LibraryCheckersHeadersAreFoundAndNothingIsWrittenThere) {
    REQUIRE_TOOL("g++");
    write("common/scale.h", "#include <cstdio>\n#include <cstdlib>\nconst int kScale = 2;\n");
    write("math/p/info.toml",
          "timelimit = 2\n[[tests]]\nname = 'g.cpp'\nnumber = 4\n[params]\nN_MAX = 1_000\n");
    write("math/p/gen/g.cpp",
          "#include \"scale.h\"\n#include \"../params.h\"\n"
          "int main(int, char** v) { printf(\"%lld\\n\", atoi(v[1]) % 4 * N_MAX / 3); }");
    write("math/p/sol/correct.cpp",
          "#include \"scale.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", kScale * "
          "n); }");
    write("math/p/verifier.cpp",
          "#include \"scale.h\"\n#include \"params.h\"\n"
          "int main() { int n; return scanf(\"%d\", &n) != 1 || n > N_MAX; }");
    const Words before = files_in("math");
    write("mine.py", "print(min(2 * int(input()), 1500))\n");
    EXPECT_EQ(require_verdict(stress({"mine.py", "--problem", "math/p"}), "wrong-answer").input,
              "751\n");
    EXPECT_EQ(files_in("math"), before);
}

TEST_F(Package, TheSetterGetsTheFewestTestsThatKillTheSurvivors) {
    write_icpc("name: p\n");
    write("p/generators/generators.yaml", "data: {secret: {data: {a: 'g.py {seed}'}}}\n");
    write("p/generators/g.py",
          "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(1, 99))\n");
    write("p/submissions/wrong_answer/above_30.py", "print(min(int(input()), 30))\n");
    write("p/submissions/wrong_answer/above_60.py", "print(min(int(input()), 60))\n");
    write("p/submissions/wrong_answer/below_15.py", "print(max(int(input()), 15))\n");
    const Outcome outcome = bycatch({"stress", "--problem", "p", "--seed", "1", "--cases", "100"});
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_THAT(outcome.out, ContainsRegex("below_15.py +- +wrong-answer\n$"));
    EXPECT_THAT(files_in("bycatch-out/new-tests"), testing::SizeIs(4));
    EXPECT_EQ(read("bycatch-out/new-tests/p/bycatch-1.in"), "61\n");
    EXPECT_EQ(read("bycatch-out/new-tests/p/bycatch-1.ans"), "61\n");
}

}  // namespace
}  // namespace bycatch::e2e
