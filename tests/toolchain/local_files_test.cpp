// A file stands in for stdin or stdout however the source spells its name.

#include "checker/toolchain/files/local_files.hpp"

#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class FilesInCpp : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.cpp"); }

    /// A program that adds 2 to its input. `top` is its second line, and `start` follows main's.
    std::string adder(const std::string& top, const std::string& start) const {
        return write("a.cpp", "#include <cstdio>\n" + top + "\nint main() {\n" + start +
                                  "\nint n = 0; scanf(\"%d\", &n); printf(\"%d\", n + 2); }");
    }
};

TEST(LocalFiles, AnOutputFileIsSeenInGoKotlinAndCSharp) {
    const auto written_by = [](const std::string& code) {
        std::vector<std::string> names;
        for (const exec::LocalFile& file :
             find_local_files(tokenize("open(\"in.txt\")\n" + code, Comments::slashes))) {
            if (file.written) names.push_back(file.name);
        }
        return names;
    };
    for (const char* code :
         {R"(w, _ := os.Create("out.txt"))", R"(os.OpenFile("out.txt", os.O_WRONLY, 0644))",
          R"(File("out.txt").writeText(s))", R"(File.WriteAllText("out.txt", s);)",
          R"(var w = new StreamWriter("out.txt");)"})
        EXPECT_THAT(written_by(code), ElementsAre("out.txt")) << code;
    EXPECT_THAT(written_by("Console.SetOut(new StreamWriter(Console.OpenStandardOutput()));"),
                IsEmpty());
    EXPECT_THAT(
        written_by("var s = Console.OpenStandardOutput();\nConsole.SetOut(new StreamWriter(s));"),
        IsEmpty());
}

TEST_F(FilesInCpp, ANameIsFollowedThroughMacrosAndParameters) {
    const std::string both = R"(freopen(T ".in", "r", stdin); freopen(T ".out", "w", stdout);)";
    EXPECT_EQ(output_of(adder("#define T \"sum\"", both)), "7");
    EXPECT_EQ(output_of(adder("", both), {.flags = {"-DT=\"flag\""}}), "7");
    write("task.h", "#ifdef ONLINE_JUDGE\n#define T \"b\"\n#else\n#define T \"a\"\n#endif");
    EXPECT_EQ(output_of(adder("#include \"task.h\"", both)), "7");
    EXPECT_EQ(output_of(adder(R"(#define IO(x) freopen(#x ".in", "r", stdin), )"
                              R"(freopen(#x ".out", "w", stdout))",
                              "IO(sum);")),
              "7");
    EXPECT_EQ(output_of(adder("#include <string>\nvoid io(std::string s = \"\") {"
                              R"(freopen((s + ".in").c_str(), "r", stdin);)"
                              R"(freopen((s + ".out").c_str(), "w", stdout); })",
                              R"(io("sum");  // It reads sum.in.)")),
              "7");
}

TEST_F(FilesInCpp, TheLinesThatAJudgeWouldRefuseAreListedInOrder) {
    adder(
        "#include <conio.h>",
        "printf_s(\"a\"); printf_s(\"b\");\nfreopen(\"in.txt\", \"r\", stdin);\nprintf_s(\"c\");");
    EXPECT_THAT(build(path("a.cpp"), {}).lines_to_remove, ElementsAre(2, 4, 5, 6));
}

TEST_F(FilesInCpp, ALineThatAJudgeNeverRunsIsNotListed) {
    for (const char* start :
         {"#ifndef ONLINE_JUDGE\nfreopen(T \".in\", \"r\", stdin); system(\"pause\");\n#endif",
          "#define printf_s printf\nprintf_s(\"a\");",
          R"(if (fopen(T ".inp", "r")) freopen(T ".inp", "r", stdin);)"}) {
        const Program program = build(adder("#define T \"sum\"", start), {});
        EXPECT_THAT(program.lines_to_remove, IsEmpty()) << start;
        EXPECT_THAT(program.warnings, IsEmpty()) << start;
    }
}

class FilesOfATool : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.py"); }

    std::vector<std::string> outputs_of(const std::string& code) const {
        const auto runner =
            runner_of(write("a.py", code), {.is_tool = true, .reads_case_input = false});
        return {runner->run(Lane::main, {"1"}).out, runner->run(Lane::main, {"2"}).out,
                runner->run_fresh(Lane::main, {"3"}).out};
    }
};

TEST_F(FilesOfATool, AreItsOutputIfItPrintsNothing) {
    write("case1.in", "old");
    for (const char* code :
         {"with open('case1.in', 'w') as f: f.write(input())",
          "n = input()\nopen(f'{n}.txt', 'w').write(n)\nopen(f'{n}.ans', 'w').write('no')",
          "import pathlib\n(pathlib.Path('.') / 'data').write_text(input())"}) {
        EXPECT_THAT(outputs_of(code), ElementsAre("1", "2", "3")) << code;
    }
    EXPECT_EQ(read_file(path("case1.in")), "old");
}

TEST_F(FilesOfATool, AreLeftAloneIfItPrints) {
    EXPECT_THAT(outputs_of("print(input(), end='')\nopen('case1.in', 'w').write('no')"),
                ElementsAre("1", "2", "3"));
}

}  // namespace
}  // namespace bycatch::toolchain
