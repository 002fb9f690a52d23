#include <fstream>

#include <gmock/gmock.h>

#include "checker/exec/scratch.hpp"
#include "checker/problem/folders/folder.hpp"

namespace bycatch::folders {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Folders : public testing::Test {
  protected:
    void write(const Path& name, const std::string& content = "") const {
        make_folder((root() / name).parent_path());
        std::ofstream(root() / name) << content;
    }

    Path root() const { return scratch_.path() / "p"; }
    ProblemFolder load() const { return load_folder(root()); }
    std::string inside(const std::string& file) const {
        return Path(file).lexically_relative(root());
    }

    std::vector<std::string> tests_of(const ProblemFolder& folder) const {
        std::vector<std::string> pairs;
        for (const FixedTest& test : folder.spec.tests)
            pairs.push_back(inside(test.input_file) + ">" + inside(test.answer_file));
        return pairs;
    }

    std::string refusal() const {
        try {
            load();
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    }

  private:
    exec::Scratch scratch_;
};

TEST_F(Folders, PlainTestsArePairedWithTheirAnswers) {
    for (const char* name : {"a.in", "a.ans", "b.in.txt", "b.out.txt", "in1.txt", "out1.txt",
                             "input.txt", "output.txt", "setup.ini", "testcase_2.txt"})
        write(name);
    EXPECT_THAT(tests_of(load()), ElementsAre("a.in>a.ans", "b.in.txt>b.out.txt",
                                              "in1.txt>out1.txt", "testcase_2.txt>"));
}

TEST_F(Folders, PlainMetadataGivesLimitsAndLanguages) {
    write("metadata.yaml",
          "timeLimitMs: 500\nmemoryLimitMb: 128\ncodes:\n  correct_b.cpp: cpp14\n");
    for (const char* name : {"brute.py", "correct_b.cpp", "correct_a.cpp", "correct.hs", "gen.sh",
                             "gen", "rejected_x.py"})
        write(name);
    const ProblemFolder folder = load();
    EXPECT_EQ(folder.spec.seconds, 0.5);
    EXPECT_EQ(folder.spec.megabytes, 128);
    std::vector<std::string> solutions;
    for (const auto& [program, is_right] : folder.solutions)
        solutions.push_back((is_right ? "+" : "-") + inside(program.file) + " " + program.standard);
    EXPECT_THAT(solutions, ElementsAre("+correct_a.cpp gnu++23", "+correct_b.cpp gnu++14",
                                       "+brute.py ", "-rejected_x.py "));
    EXPECT_THAT(folder.spec.generators, testing::IsEmpty());
    EXPECT_THAT(folder.unused, ElementsAre(HasSubstr("correct.hs"), HasSubstr("gen.sh")));
}

TEST_F(Folders, IcpcFlagsReachTheComparisonAndTheValidators) {
    write("problem.yaml", "validator_flags: float_absolute_tolerance 1e-4\n");
    write(".timelimit", "2.5\n");
    write("input_validators/v.py");
    write("data/secret/g1/testdata.yaml", "input_validator_flags: maxn=5\n");
    write("data/secret/g2/testdata.yaml", "input_validator_flags: maxn=9 strict\n");
    write("data/secret/g2/1.in");
    write("data/invalid_input/1.in");
    const ProblemFolder folder = load();
    EXPECT_TRUE(folder.spec.comparison.ignores_case);
    EXPECT_EQ(folder.spec.comparison.absolute_error, 1e-4);
    EXPECT_EQ(folder.spec.comparison.relative_error, std::nullopt);
    EXPECT_EQ(folder.spec.seconds, 2.5);
    EXPECT_THAT(folder.spec.validators.at(0).arguments, ElementsAre("maxn=9", "strict"));
    EXPECT_THAT(tests_of(folder), ElementsAre("data/secret/g2/1.in>"));
    EXPECT_TRUE(folder.spec.has_rules_by_group);
}

TEST_F(Folders, WhatIsNotSupportedIsRefusedByName) {
    for (const auto& [file, content, name] :
         std::vector<std::tuple<Path, std::string, std::string>>{
             {"data/secret/1.yaml", "args: [a]", "args"},
             {"data/secret/test_group.yaml", "args: [a]", "args"},
             {"data/secret/1.files/a.txt", "", "1.files"},
             {"data/testdata.yaml", "grading: custom", "grader"},
             {"data/testdata.yaml", "output_validator_flags: float_tolerence 1", "float_tolerence"},
             {"include/cpp/main.cpp", "", "include/"},
             {"static_validator/v.py", "", "static_validator"},
             {"domjudge-problem.ini", "special_compare = float", "special_compare"},
             {"data/testdata.yaml", "grader_flags: min always_accept", "always_accept"},
             {"problem.yaml", "type: submit-answer", "submit-answer"},
             {"problem.xml", R"(<problem><files><resources><file path="g.cpp"><assets>
                 <asset name="solution"/></assets></file></resources></files></problem>)",
              "grader g.cpp"}}) {
        std::filesystem::remove_all(root());
        write("problem.yaml");
        write("data/secret/1.in");
        write(file, content);
        EXPECT_THAT(refusal(), HasSubstr(name));
    }
}

TEST_F(Folders, IgnoredSamplesAreLeftOut) {
    write("problem.yaml", "type: scoring\n");
    write("data/testdata.yaml", "grader_flags: ignore_sample accept_if_any_accepted\n");
    write("data/sample/1.in");
    write("data/secret/1.in");
    EXPECT_THAT(tests_of(load()), ElementsAre("data/secret/1.in>"));
}

TEST_F(Folders, ALinkedTestIsRunOnceForEachWayOfJudgingIt) {
    write("problem.yaml");
    write("data/secret/a/tests/1.in");
    write("data/secret/b/test_group.yaml", "output_validator_args: [case_sensitive]\n");
    write("data/secret/c/README");
    write("data/secret/d/1.ans");
    for (const char* link : {"data/secret/b/tests", "data/secret/c/tests"})
        std::filesystem::create_directory_symlink("../a/tests", root() / link);
    std::filesystem::create_symlink("../a/tests/1.in", root() / "data/secret/d/1.in");
    std::filesystem::create_directory_symlink("..", root() / "data/secret/d/up");
    EXPECT_THAT(tests_of(load()),
                ElementsAre("data/secret/a/tests/1.in>", "data/secret/b/tests/1.in>",
                            "data/secret/d/1.in>data/secret/d/1.ans"));
}

TEST_F(Folders, TheTimeLimitFollowsFromTheRightSolutionsUnlessItIsStated) {
    const auto limit_under = [&](const std::string& problem) {
        write("problem.yaml", problem);
        return load()
            .spec.time_limit_rule.value_or(TimeLimitRule{.resolution = 100})
            .limit_for(1.1);
    };
    EXPECT_EQ(limit_under("name: p\n"), 6);
    EXPECT_EQ(limit_under("limits: {time_multiplier: 3}\n"), 4);
    EXPECT_EQ(limit_under("problem_format_version: 2025-09\nlimits: {time_resolution: 0.5}\n"),
              2.5);
    write("problem.yaml", "limits: {time_limit: 1}\n");
    EXPECT_FALSE(load().spec.time_limit_rule);
}

TEST_F(Folders, EveryProgramIsRunOrNamedAsLeftOut) {
    for (const char* name :
         {"submissions/accepted/a.lua", "submissions/accepted/b.py3", "submissions/accepted/c.py",
          "submissions/accepted/README.md", "input_validators/v.cob", "input_validators/testlib.h"})
        write(name);
    write("submissions/submissions.yaml",
          "accepted/b.py3: {language: python3}\naccepted/c.py: {language: python2}\n");
    const ProblemFolder folder = load();
    ASSERT_EQ(folder.solutions.size(), 1U);
    EXPECT_EQ(folder.solutions[0].program.language, "python");
    EXPECT_THAT(folder.unused,
                ElementsAre(HasSubstr("a.lua"), HasSubstr("c.py"), HasSubstr("v.cob")));
}

TEST_F(Folders, GeneratorsYamlTellsItsTestsApartAndCopiesTheirSettings) {
    write("problem.yaml");
    write("data/secret/big-2.in");
    write("data/secret/1.in");
    write("generators/g.py");
    write("generators/manual/a.in");
    write("generators/manual/a.yaml", "output_validator_args: [case_sensitive]\n");
    write("generators/generators.yaml", R"(data: {secret: {data: [
        '': g.py 1, '': g.py 2, big: g.py 3, big-2: g.py 4, a: {copy: manual/a}, b: 'g.py {seed}']}})");
    const ProblemFolder folder = load();
    ASSERT_EQ(folder.spec.tests.size(), 5U);
    EXPECT_THAT(folder.spec.tests[2].printer.arguments, ElementsAre("2"));
    EXPECT_THAT(folder.spec.tests[3].printer.arguments, ElementsAre("3"));
    EXPECT_TRUE(folder.spec.tests[4].judging);
    EXPECT_THAT(folder.unused, ElementsAre(HasSubstr("1 test with a seed")));
}

TEST_F(Folders, UnknownKeysAreWarnedOf) {
    write("problem.yaml", "name: a\nlimits: {time_limt: 1}\n");
    write("domjudge-problem.ini", "; a comment\nname = 'A'\ntimelimit='1.5'\n");
    EXPECT_THAT(load().warnings, ElementsAre(HasSubstr("time_limt")));
    EXPECT_EQ(load().spec.seconds, 1.5);
}

TEST_F(Folders, SubmissionsYamlMarksSolutions) {
    for (const char* name :
         {"accepted/two/b.py", "accepted/two/a.py", "mixed/x.py", "mixed/y.py", "mixed/z.py"})
        write(Path("submissions") / name);
    write("submissions/submissions.yaml",
          "accepted/two: {entrypoint: b.py}\nmixed/{x,w}.py: {permitted: [AC]}\n"
          "mixed/y*: {secret/hard: {required: [TLE]}}\n");
    std::vector<std::string> solutions;
    for (const auto& [program, is_right] : load().solutions)
        solutions.push_back((is_right ? "+" : "-") + Path(program.file).filename().string());
    EXPECT_THAT(solutions, ElementsAre("+b.py", "+x.py", "-y.py"));
}

TEST_F(Folders, GeneratorsYamlGivesCountsAndFlagsButNoInvalidInputs) {
    write("problem.yaml");
    write("generators/g.py");
    write("generators/generators.yaml", R"(data:
  invalid_input: {data: {a: 'g.py bad {seed}', b: {in: x}}}
  secret:
    test_group.yaml: {output_validator_args: [case_sensitive]}
    data:
      - '': {generate: 'g.py {count}', count: 5..=6}
      - '': 'g.py {seed:2}'
)");
    const ProblemSpec spec = load().spec;
    EXPECT_FALSE(spec.comparison.ignores_case);
    ASSERT_EQ(spec.tests.size(), 2);
    EXPECT_THAT(spec.tests[1].printer.arguments, ElementsAre("6"));
    ASSERT_EQ(spec.generators.size(), 1);
    EXPECT_THAT(spec.generators[0].arguments, ElementsAre("{seed}"));
}

TEST_F(Folders, GeneratorsYamlGivesFlagsToTestsOnDiskAndAddsTheOthers) {
    write("problem.yaml", "name: p\n");
    write("data/secret/1-loose/1-old.in");
    write("generators/generators.yaml", R"(
data:
  secret:
    data:
      - loose:
          test_group.yaml: {output_validator_args: [float_tolerance, '0.1']}
          data: [old: {in: '1'}, new: {in: '2', ans: '3'}]
      - strict: {include: [new], data: [last: {in: '4'}]}
)");
    std::vector<std::string> tests;
    for (const FixedTest& test : load().spec.tests)
        tests.push_back(test.read_input() + (test.judging ? " loosely" : ""));
    EXPECT_THAT(tests, ElementsAre(" loosely", "2 loosely", "4", "2"));
}

TEST_F(Folders, ACommandThatIsJudgedInAnotherWayGivesOneTest) {
    write("problem.yaml", "name: p\n");
    write("generators/g.py");
    const std::string loose =
        "data:\n  secret:\n    data:\n      - a: {generate: 'g.py a {seed}', yaml: "
        "{output_validator_args: [float_tolerance, '0.1']}}\n";
    write("generators/generators.yaml", loose);
    EXPECT_EQ(load().spec.comparison.absolute_error, 0.1);
    write("generators/generators.yaml", loose + "      - b: g.py b {seed}\n");
    const ProblemSpec spec = load().spec;
    EXPECT_FALSE(spec.comparison.has_tolerance());
    ASSERT_EQ(spec.generators.size(), 1U);
    ASSERT_EQ(spec.tests.size(), 1U);
    EXPECT_THAT(spec.tests[0].printer.arguments, ElementsAre("a", "1"));
    EXPECT_EQ(spec.tests[0].judging.value().comparison.absolute_error, 0.1);
}

TEST_F(Folders, ALegacyPackageUsesItsOutputValidatorsOnlyIfItSaysSo) {
    write("output_validators/a.py");
    write("problem.yaml", "name: p\n");
    EXPECT_FALSE(load().spec.checker);
    EXPECT_THAT(load().warnings, ElementsAre(HasSubstr("validation: custom")));
    write("output_validators/b.py");
    write("problem.yaml", "validation: custom interactive\n");
    EXPECT_THAT(refusal(), HasSubstr("several interactors"));
}

TEST_F(Folders, DomjudgesMarksInASourceOutrankItsFolder) {
    write("domjudge-problem.ini", "timelimit = 2\n");
    write("data/secret/1.in");
    write("submissions/wrong_answer/a.py", "# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n");
    write("submissions/submissions.yaml", "wrong_answer: {permitted: [AC, WA]}\n");
    write("submissions/other/b.py", "# @EXPECTED_RESULTS@: TIMELIMIT\n");
    const ProblemFolder folder = load();
    ASSERT_EQ(folder.solutions.size(), 1U);
    EXPECT_FALSE(folder.solutions[0].is_right);
    EXPECT_THAT(folder.unused, ElementsAre(HasSubstr("a.py (neither")));
}

TEST_F(Folders, PolygonGivesPyPyGroupsAndAPlaceForTheSeed) {
    write("g.py");
    write("problem.xml", R"(<problem><judging><testset><tests><test cmd="g --sorted" group="2"/>
        <test cmd="g" from-file="2" group="3"/></tests></testset></judging>
        <files><executables><executable><source path="g.py" type="python.pypy3-64"/></executable>
        </executables></files><assets><validator><source path="g.py"/></validator></assets></problem>)");
    const ProblemFolder folder = load();
    EXPECT_EQ(folder.spec.generators.at(0).language, "pypy");
    EXPECT_THAT(folder.spec.generators.at(0).arguments, ElementsAre("--sorted", "true", "{seed}"));
    EXPECT_THAT(folder.spec.validators.at(0).arguments,
                ElementsAre("--testset", "tests", "--group", "3"));
    EXPECT_THAT(folder.unused, ElementsAre(HasSubstr("test 2")));
}

TEST_F(Folders, MultiPassProblemsAreRefused) {
    write("problem.yaml", "type: [interactive, multi-pass]\n");
    EXPECT_THAT(refusal(), HasSubstr("multi-pass"));
    write("problem.xml", "<problem><judging run-count='2'/></problem>");
    EXPECT_THAT(refusal(), HasSubstr("multi-pass"));
}

TEST_F(Folders, MalformedMetadataIsRefusedWithItsLine) {
    write("metadata.yaml", "title: a\ntimeLimitMs: soon\n");
    EXPECT_THAT(refusal(), HasSubstr("metadata.yaml:2: timeLimitMs"));
    write("metadata.yaml", "a: [1,\nb: }\n");
    EXPECT_THAT(refusal(), HasSubstr("not YAML"));
    write("metadata.yaml", "# " + std::string(2 * kMebibyte, 'x'));
    EXPECT_THAT(refusal(), HasSubstr("larger than 1 MiB"));
    write("problem.xml", "<problem>\n<judging>\n</problem>");
    EXPECT_THAT(refusal(), HasSubstr("problem.xml:3"));
}

TEST_F(Folders, AliasesThatNeverEndAreRefused) {
    write("problem.yaml");
    write("generators/generators.yaml", "data: &all\n  again:\n    data: *all\n");
    EXPECT_THAT(refusal(), HasSubstr("nested too deeply"));
}

TEST_F(Folders, NoPathLeadsOut) {
    write("../outside.py");
    write("gen.py");
    std::filesystem::create_symlink("../outside.py", root() / "brute.py");
    EXPECT_THAT(refusal(), HasSubstr("brute.py leads out"));
    write(
        "problem.xml",
        R"(<problem><assets><checker><source path="../outside.py"/></checker></assets></problem>)");
    EXPECT_THAT(refusal(), HasSubstr("../outside.py leads out"));
}

}  // namespace
}  // namespace bycatch::folders
