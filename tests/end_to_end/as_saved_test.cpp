// Files as people save them get the verdict of their logic, with no edit and no flag.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class AsSaved : public EndToEnd {
  protected:
    /// Requires that the program agrees, and that it and its folder stay as they were.
    Result expect_agrees(const std::string& name, const std::string& bytes) const {
        const std::string file = write("saved/" + name, bytes);
        const Words files_before = files_in("saved");
        Result result = require_verdict(check({file}), "agrees");
        EXPECT_EQ(read(file), bytes);
        EXPECT_EQ(files_in("saved"), files_before);
        return result;
    }
};

struct SavedLanguage {
    std::string name;
    std::string tool;
    std::string extension;
    Source (*correct)();
    std::string korean;       ///< A statement with a Korean string, and a Korean comment.
    std::string reads_stdin;  ///< The piece to replace with the next, to read the file NAME.
    std::string reads_file;
};

void PrintTo(const SavedLanguage& language, std::ostream* stream) { *stream << language.name; }

const std::vector<SavedLanguage> kSavedLanguages = {
    {"Cpp", "g++", ".cpp", correct_cpp, "const char* name = \"낚시왕\";  // 상어 똠",
     "// AT THE START", "freopen(\"NAME\", \"r\", stdin);"},
    {"Python", "python3", ".py", correct_python, "이름 = \"낚시왕\"  # 상어 똠", "# AT THE START",
     "sys.stdin = open('NAME')"},
    {"Java", "javac", ".java", correct_java, "String 이름 = \"낚시왕\"; // 상어 똠",
     "// AT THE START", "System.setIn(new FileInputStream(\"NAME\"));"},
    {"JavaScript", "node", ".js", [] { return Source::program("javascript/solution.js"); },
     "const 이름 = '낚시왕'; // 상어 똠", "/dev/stdin", "NAME"},
};

class AsSavedIn : public AsSaved, public testing::WithParamInterface<SavedLanguage> {
  protected:
    void SetUp() override { REQUIRE_TOOL(GetParam().tool); }

    static std::string file_name() { return "mine" + GetParam().extension; }
    static std::string korean_text() {
        return GetParam().correct().before_answer(GetParam().korean).text();
    }
    static std::string windows_text() { return replace_all(korean_text(), "\n", "\r\n"); }
    static Source reading(const std::string& file) {
        const SavedLanguage& language = GetParam();
        return language.correct().with(language.reads_stdin,
                                       replace_all(language.reads_file, "NAME", file));
    }
};

INSTANTIATE_TEST_SUITE_P(Each, AsSavedIn, testing::ValuesIn(kSavedLanguages), ByName());

TEST_P(AsSavedIn, AKoreanPathWithSpacesInTheCLocale) {
    set_variable("LC_ALL", "C");
    expect_agrees("백준 골드/17143.\u2005낚시왕/낚시\u2005왕 (2)" + GetParam().extension,
                  korean_text());
}

TEST_P(AsSavedIn, Cp949InBothTheNameAndTheText) {
    expect_agrees(encode("낚시왕", "CP949") + GetParam().extension,
                  encode(windows_text(), "CP949"));
}

TEST_P(AsSavedIn, Utf8WithABomAndCrlf) { expect_agrees(file_name(), "\uFEFF" + windows_text()); }

TEST_P(AsSavedIn, Utf16OfEitherByteOrder) {
    expect_agrees(file_name(), encode("\uFEFF" + windows_text(), "UTF-16LE"));
    expect_agrees(file_name(), encode("\uFEFF" + windows_text(), "UTF-16BE"));
}

TEST_P(AsSavedIn, ALocalFileGetsEachCaseWithAWarning) {
    write("input/낚시왕 예제.txt", kBounceCase);
    const Outcome outcome = stress_briefly({write(file_name(), reading("input/낚시왕 예제.txt"))});
    const Result result = require_verdict(outcome, "agrees");
    EXPECT_EQ(result.cases, kBriefCases);
    EXPECT_THAT(result.warnings, Contains(HasSubstr("input/낚시왕 예제.txt")));
    EXPECT_EQ(read("input/낚시왕 예제.txt"), kBounceCase);
}

TEST_P(AsSavedIn, AFileOutsideTheScratchFolderIsRefusedWithItsLine) {
    const std::string outside = path(write("elsewhere/input.txt", kBounceCase));
    const Source source = reading(outside);
    const Outcome outcome = check({write(file_name(), source)});
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, HasSubstr(place_of(file_name(), source, outside)));
    EXPECT_EQ(read("elsewhere/input.txt"), kBounceCase);
}

class AsSavedCpp : public AsSaved {
  protected:
    void SetUp() override { REQUIRE_TOOL("g++"); }
};

TEST_F(AsSavedCpp, ALocalFileDoesNotHideAWrongAnswer) {
    write("mine.cpp", wrong_cpp().at_start("freopen(\"input.txt\", \"r\", stdin);"));
    EXPECT_EQ(require_verdict(stress({"mine.cpp"}), "wrong-answer").mistake, "direction-not-kept");
    EXPECT_FALSE(exists("input.txt"));
}

TEST_F(AsSavedCpp, ACommentedOutFileIsNoReasonToWarnOrRefuse) {
    const Source source = correct_cpp().at_start("// freopen(\"/absent/in.txt\", \"r\", stdin);");
    EXPECT_THAT(expect_agrees("mine.cpp", source.text()).warnings, IsEmpty());
}

TEST_F(AsSavedCpp, AFileThatTheProgramWritesStaysInTheScratchFolder) {
    expect_agrees("mine.cpp", correct_cpp().at_start("fclose(fopen(\"log.txt\", \"w\"));").text());
    EXPECT_FALSE(exists("log.txt"));
}

TEST_F(AsSavedCpp, VisualStudioFormsWorkWithWarnings) {
    const Source source = correct_cpp()
                              .with("fscanf(in, \"%d %d %d\",", "scanf_s(\"%d %d %d\",")
                              .with("solve(stdin));", "solve(stdin)); system(\"pause\");");
    EXPECT_THAT(expect_agrees("mine.cpp", source.text()).warnings,
                AllOf(Contains(HasSubstr("scanf_s")), Contains(HasSubstr("pause"))));
}

TEST_F(AsSavedCpp, DebugPrintsAreAWrongAnswerThatSaysSo) {
    write("mine.cpp", correct_cpp().after_each_shark("printf(\"shark %d\\n\", s.size);"));
    const Outcome outcome = stress({"mine.cpp"});
    EXPECT_THAT(require_verdict(outcome, "wrong-answer").mistake, IsEmpty());
    EXPECT_THAT(outcome.out, ContainsRegex("[Dd]ebug"));
}

TEST_F(AsSavedCpp, StderrAndSpacesAroundTheAnswerDoNotCount) {
    expect_agrees(
        "mine.cpp",
        correct_cpp().at_start(R"(fprintf(stderr, "%200000d", 1); printf("\r\n\t ");)").text());
}

TEST_F(AsSavedCpp, AComputedFileNameIsRefusedWithItsLine) {
    const Source source = correct_cpp().at_start(
        R"(char name[20]; sprintf(name, "%d.txt", 17143); freopen(name, "r", stdin);)");
    const Outcome outcome = check({write("mine.cpp", source)});
    EXPECT_THAT(require_error(outcome), HasSubstr(place_of("mine.cpp", source, "freopen")));
}

TEST_F(AsSaved, PythonIsGivenTheCaseUnderAComputedName) {
    REQUIRE_TOOL("python3");
    for (const std::string name :
         {"f'input/{17000 + 143}.txt'", "__file__.replace('.py', '.txt')"}) {
        const std::string source =
            "import sys\nsys.stdin = open(" + name + ")\n" + correct_python().text();
        EXPECT_THAT(expect_agrees("mine.py", source).warnings, Contains(HasSubstr("mine.py:2")));
    }
}

class AsSavedJava : public AsSaved {
  protected:
    void SetUp() override { REQUIRE_TOOL("javac"); }
};

TEST_F(AsSavedJava, AKoreanClassInAPackageUnlikeTheFileName) {
    set_variable("LC_ALL", "C");
    const Source source = correct_java()
                              .with("import java.io.*;", "package 백준.gold; import java.io.*;")
                              .with("class Main", "class BOJ_17143_낚시왕");
    expect_agrees("Solution.java", source.text());
}

TEST_F(AsSavedJava, AHelperClassFirstAndNoPublicClass) {
    const Source source = correct_java();
    const std::string imports = source.before("public class Main");
    const std::string main_class = Source(source.from("class Main")).before("class Fishing");
    expect_agrees("Fishing.java", imports + "// public class Decoy { void main(\n" +
                                      source.from("class Fishing") + main_class);
}

}  // namespace
}  // namespace bycatch::e2e
