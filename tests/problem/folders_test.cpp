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
    EXPECT_TRUE(folder.spec.tests.at(0).has_own_rules);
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
