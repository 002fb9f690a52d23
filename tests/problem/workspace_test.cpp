// Which files beside a program are its own.

#include <gmock/gmock.h>

#include "checker/exec/scratch.hpp"
#include "checker/problem/folders/names.hpp"

namespace bycatch::folders {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Beside : public testing::Test {
  protected:
    void write(const Path& name, const std::string& content = "1\n") const {
        make_folder((scratch_.path() / name).parent_path());
        write_file(scratch_.path() / name, content);
    }

    void write_all(std::initializer_list<const char*> names) const {
        for (const char* name : names) write(name);
    }

    ProblemFolder load(const std::string& program) const {
        write(program);
        return load_folder(scratch_.path(), {{scratch_.path() / program}, /*is_named=*/false});
    }

    /// Each as "INPUT>ANSWER", by content.
    std::vector<std::string> tests_of(const std::string& program) const {
        std::vector<std::string> tests;
        for (const FixedTest& test : load(program).spec.tests)
            tests.push_back(test.read_input() + ">" +
                            test.read_answer().value_or(AnswerFile()).bytes);
        return tests;
    }

    std::string reference_of(const std::string& program) const {
        const ProblemFolder folder = load(program);
        if (!folder.doubts.empty()) return "in doubt";
        return folder.solutions.empty() ? "" : Path(folder.solutions[0].program.file).filename();
    }

  private:
    exec::Scratch scratch_;
};

TEST(FileNames, GiveTheRoleAndTheOwner) {
    for (const auto& [file, role, label] : std::vector<std::tuple<Path, Role, std::string>>{
             {"brute_force.py", Role::reference, ""},
             {"a_brute_force.py", Role::reference, "a"},
             {"BruteB.java", Role::reference, "b"},
             {"a__Good.cpp", Role::reference, "a"},
             {"a__Generator.cpp", Role::generator, "a"},
             {"a_input.cpp", Role::generator, "a"},
             {"random_gen.py", Role::generator, ""},
             {"gen_wrong.py", Role::generator, "wrong"},
             {"1234_statement.md", Role::statement, "1234"},
             {"brute.txt", Role::none, ""},
             {"mine.cpp", Role::none, ""}}) {
        EXPECT_EQ(name_of(file).role, role) << file;
        EXPECT_EQ(name_of(file).label, label) << file;
    }
}

TEST_F(Beside, SolutionsThatOnlySoundLikeToolsAreLeft) {
    write_all({"check_palindrome.cpp", "general.cpp", "good_string.py", "slow_sort.c",
               "generate_parentheses.py", "Makefile.in", "input.txt", "output.txt"});
    EXPECT_TRUE(load("mine.cpp").is_bare());
}

TEST_F(Beside, OtherAttemptsAreNoOtherProblems) {
    write_all({"mine2.cpp", "mine_old.cpp", "fixed.py", "bf.cpp"});
    EXPECT_EQ(reference_of("mine.cpp"), "bf.cpp");
    EXPECT_EQ(reference_of("std.cpp"), "bf.cpp");
}

TEST_F(Beside, HelpersAndVersionsAreNoOtherProblems) {
    write_all({"brute.py", "run_all.py", "greedy_v1.py", "t1.py", "t2.py", "plan_b.py"});
    write("check.sh", "#!/bin/sh\n");
    for (const char* program : {"two_sum.py", "dp_v2.py", "mine.py", "plan_a.py"}) {
        EXPECT_EQ(reference_of(program), "brute.py") << program;
        EXPECT_FALSE(load(program).spec.checker);
    }
}

TEST_F(Beside, ALetterThatTwoProblemsShareNamesNeither) {
    write_all({"A_Array_Sum.py", "a_brute.py"});
    EXPECT_EQ(reference_of("A_Max_Value.py"), "in doubt");
}

TEST_F(Beside, AContestsFilesGoByTheProgramsName) {
    write_all({"b.cpp", "b_brute.py", "brute_c.py", "a1.cpp", "a1_brute.py"});
    EXPECT_EQ(reference_of("a.cpp"), "");
    write("brute.py");
    EXPECT_EQ(reference_of("a.cpp"), "in doubt");
    write("bruteA.py");
    EXPECT_EQ(reference_of("a.cpp"), "bruteA.py");
    EXPECT_EQ(reference_of("a_fast.py"), "bruteA.py");
    EXPECT_EQ(reference_of("a1.cpp"), "a1_brute.py");
}

class OtherProblem : public Beside,
                     public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(OtherProblem, PutsAnUnnamedBruteForceInDoubt) {
    const auto [own, other] = GetParam();
    write("brute.py");
    EXPECT_EQ(reference_of(own), "brute.py");
    write(other);
    EXPECT_EQ(reference_of(own), "in doubt");
    const std::string named = Path(own).stem().string() + "_brute.py";
    write(named);
    EXPECT_EQ(reference_of(own), named);
}

INSTANTIATE_TEST_SUITE_P(
    Named, OtherProblem,
    testing::Values(std::pair("B_Max.cpp", "A_Sum.cpp"), std::pair("B. Max.py", "A. Sum.py"),
                    std::pair("abc300_b.py", "abc300_a.py"), std::pair("cf1850b.c", "cf1850a.c"),
                    std::pair("boj2557.py", "boj1000.py"), std::pair("p2.py", "p1.py"),
                    std::pair("problemB.java", "problemA.java"),
                    std::pair("max_value.py", "two_sum.py")),
    [](const auto& each) { return std::to_string(each.index); });

TEST_F(Beside, AProblemsLetterIsEnoughToNameAFile) {
    write_all({"A_Array_Sum.py", "brutea.py", "B_brute.py", "a_fixed.py"});
    EXPECT_EQ(reference_of("B_Array_Max.py"), "B_brute.py");
    EXPECT_EQ(reference_of("a_fixed.py"), "brutea.py");
}

TEST_F(Beside, AnExpectedOutputComesBeforeTheProgramsOwn) {
    write("input1.txt", "in");
    write("output1.txt", "mine");
    write("expected1.txt", "answer");
    EXPECT_THAT(tests_of("a.cpp"), ElementsAre("in>answer"));
}

TEST_F(Beside, AnswersMayLieInAFolderOfTheirOwnOrBeMarkedAsExpected) {
    for (const char* name : {"1.in", "input2.txt", "in/3.txt", "input/input04.txt"})
        write(name, "q");
    for (const char* name : {"1.ok", "expected_output2.txt", "out/3.txt", "output/output04.txt"})
        write(name, "a");
    write_all({"1.out", "output2.txt"});
    EXPECT_THAT(tests_of("mine.cpp"), ElementsAre("q>a", "q>a", "q>a", "q>a"));
}

TEST_F(Beside, ACopyOfTheProgramIsTheLastChoiceOfReference) {
    write("correct.py");
    write("brute.py", "2\n");
    EXPECT_EQ(reference_of("mine.py"), "brute.py");
}

TEST_F(Beside, ALoopOfTestsIsNoChecker) {
    write("check.cpp", "int main() { while (!system(\"./gen > in && diff a b\")); }");
    EXPECT_FALSE(load("mine.cpp").spec.checker);
    EXPECT_THAT(load("mine.cpp").unused, ElementsAre(HasSubstr("check.cpp")));
    write("check.cpp", "int main(int argc, char** argv) { system(\"./gen\"); }");
    EXPECT_FALSE(load("mine.cpp").spec.checker);
    write("check.cpp", "int remain(); int main(int argc, char** argv) {}");
    EXPECT_TRUE(load("mine.cpp").spec.checker);
    write("check.cpp", "int main (int c, char **v) {}  // no general system()");
    EXPECT_TRUE(load("mine.cpp").spec.checker);
}

TEST_F(Beside, TwoBruteForcesWithNamesOfTheirOwnAreInDoubt) {
    write_all({"brute_lis.py", "brute_knapsack.py"});
    EXPECT_EQ(reference_of("mine.cpp"), "in doubt");
    EXPECT_EQ(reference_of("lis.cpp"), "brute_lis.py");
}

TEST_F(Beside, EachLayoutOfFilesIsPaired) {
    const std::vector<std::pair<const char*, const char*>> layouts{
        {"a_1.in", "a_1.ans"},
        {"a_input0.txt", "a_output0.txt"},
        {"in1.txt", "ans1.txt"},
        {"in_2.txt", "out_2.txt"},
        {"3.IN", "3.OUT"},
        {"s1.in", "s1.out"},
        {"test/sample-1.in", "test/sample-1.out"}};
    for (const auto& [input, answer] : layouts) {
        write(input, "in");
        write(answer, "answer");
    }
    EXPECT_EQ(tests_of("a.cpp"), std::vector<std::string>(layouts.size(), "in>answer"));
}

TEST_F(Beside, OtherProgramsSamplesAreLeft) {
    write_all({"b_1.in", "b_1.ans", "c_input0.txt", "lis_input0.txt", "a1.cpp", "a1_1.in"});
    EXPECT_THAT(tests_of("a.cpp"), IsEmpty());
}

TEST_F(Beside, TheCompilersOutputIsNoAnswer) {
    write("a.in", "in");
    write("a.out", "\177ELF");
    EXPECT_THAT(tests_of("a.cpp"), ElementsAre("in>"));
}

TEST_F(Beside, CphGivesTestsAndLimits) {
    write(".cph/.b.cpp_0.prob", "not JSON");
    write(".cph/.a.cpp_0.prob", R"({"timeLimit": 1500, "memoryLimit": 64, "tests":
        [{"input": "1", "output": "2"}, {"input": "3", "output": ""}]})");
    EXPECT_THAT(tests_of("a.cpp"), ElementsAre("1>2", "3>"));
    EXPECT_EQ(load("a.cpp").spec.seconds, 1.5);
    EXPECT_EQ(load("a.cpp").spec.megabytes, 64);
    EXPECT_THAT([&] { load("b.cpp"); }, testing::ThrowsMessage<Error>(HasSubstr(".b.cpp_0.prob")));
}

TEST_F(Beside, FastOlympicCodingGivesAnAnswerOnlyIfItHasOne) {
    write("a.cpp:tests", R"([{"test": "1", "correct_answers": ["2"]},
                             {"test": "3", "correct_answers": ["4", "5"]}, {"test": "6"}])");
    EXPECT_THAT(tests_of("a.cpp"), ElementsAre("1>2", "3>", "6>"));
}

TEST_F(Beside, CompetitestsSingleFileIsRead) {
    using namespace std::string_literals;
    write("a.testcases", "\x82\x00\x82\xa5input\xa1x\xa6output\xa1y\x01\x81\xa5input\xa1z"s);
    EXPECT_THAT(tests_of("a.cpp"), ElementsAre("x>y", "z>"));
}

}  // namespace
}  // namespace bycatch::folders
