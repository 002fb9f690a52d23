// What a judge builds is built with no flag, and finds what lies beside it.

#include <map>

#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A program that prints 7, with 5 on its stdin.
struct Buildable {
    std::string name;
    std::string given;  ///< The file or the folder to build.
    std::map<std::string, std::string> files;
};

void PrintTo(const Buildable& program, std::ostream* stream) { *stream << program.name; }

Buildable one_file(const std::string& name, const std::string& file, const std::string& code) {
    return {name, file, {{file, code}}};
}

const std::vector<Buildable> kBuildables = {
    one_file("Cpp20", "a.cpp",
             "#include <bit>\n#include <cstdio>\nusing namespace std;\n"
             "int main() { printf(\"%d\", popcount(127u)); }"),
    one_file("Cpp23", "a.cpp",
             "#include <utility>\n#include <cstdio>\nenum E { e = 7 };\n"
             "int main() { printf(\"%d\", (int)std::to_underlying(e)); }"),
    one_file("Cpp14", "a.cpp",
             "#include <cstddef>\n#include <cstdio>\nusing namespace std;\nint byte = 7;\n"
             "int main() { printf(\"%d\", byte); }"),
    one_file("CppWithGets", "a.cpp",
             "#include <cstdio>\nint main() { char s[9]; gets(s); putchar(s[0] + 2); }"),
    one_file("OldC", "a.c", "n; f(x) { return x + 2; } main() { gets(&n); putchar(f(n)); }"),
    one_file("CWithItsOwnGetline", "a.c",
             "#include <stdio.h>\nint getline(void) { return 7; }\n"
             "int main(void) { printf(\"%d\", getline()); }"),
    {"CppFolder",
     "p",
     {{"p/a.cpp", "#include \"b.h\"\nint seven() { return SEVEN; }"},
      {"p/b.h", "#define SEVEN 7"},
      {"p/c.cc", "#include <cstdio>\nint seven();\nint main() { printf(\"%d\", seven()); }"}}},
    {"PythonFolder",
     "p",
     {{"p/__main__.py", "from a import x\nprint(x, end='')"}, {"p/a.py", "x = 7"}}},
    {"JavaFolder",
     "p",
     {{"p/A.java", "class Helper { static int x = 7; }"},
      {"p/B.java",
       "class B { public static void main(String[] a) { System.out.print(Helper.x); }}"}}},
    {"CTable",
     "a.c",
     {{"a.c",
       "#include <stdio.h>\nint main(void) { int n, k; fscanf(fopen(\"k.txt\", \"r\"), \"%d\", &k);"
       "scanf(\"%d\", &n); printf(\"%d\", n + k); }"},
      {"k.txt", "2"}}},
    {"PythonTableUnderAComputedName",
     "a.py",
     {{"a.py",
       "import os\nn = int(input())\nhere = os.path.dirname(__file__)\n"
       "print(open(os.path.join(here, 'tables', f'{n}.txt')).read(), end='')"},
      {"tables/5.txt", "7"}}},
    {"PythonInputUnderAnyName",
     "a.py",
     {{"a.py", "print(int(open('17143.txt').read()) + 2, end='')"}, {"17143.txt", "0"}}},
    {"PythonInputThroughALibrary",
     "a.py",
     {{"a.py", "import fileinput\nprint(int(next(fileinput.input('n.txt'))) + 2, end='')"},
      {"n.txt", "0"}}},
    {"PythonModuleInTheParentFolder",
     "p/a.py",
     {{"p/a.py", "import sys\nsys.path.append('..')\nimport lib\nprint(lib.x, end='')"},
      {"lib.py", "x = 7"}}},
    {"PythonModuleUnderAStandardName",
     "a.py",
     {{"a.py", "from numbers import x\nprint(x, end='')"}, {"numbers.py", "x = 7"}}},
    {"PythonSolutionUnderAStandardName",
     "a.py",
     {{"a.py", "from queue import Queue\nprint(Queue(7).maxsize, end=__file__[:0])"},
      {"queue.py", "exit(1)"}}},
    {"JavaScriptModules",
     "p/a.js",
     {{"p/a.js", "process.stdout.write(`${require('./b') + require('../c')}`);"},
      {"p/b.js", "module.exports = 3;"},
      {"c.js", "module.exports = 4;"}}},
    {"JavaClassBeside",
     "A.java",
     {{"A.java", "class A { public static void main(String[] a) { System.out.print(B.x); } }"},
      {"B.java", "class B { static int x = 7; }"}}},
    {"JavaResourceInAPackage",
     "A.java",
     {{"A.java",
       "package p; class A { public static void main(String[] a) throws Exception { System.out"
       ".print(A.class.getResourceAsStream(\"input.txt\").read() - '0' + 2); } }"}}},
    {"RustModule",
     "a.rs",
     {{"a.rs", "mod b; fn main() { print!(\"{}\", b::X); }"}, {"b.rs", "pub const X: i32 = 7;"}}},
};

class Building : public Workshop, public testing::WithParamInterface<Buildable> {};

INSTANTIATE_TEST_SUITE_P(Each, Building, testing::ValuesIn(kBuildables), ByName());

TEST_P(Building, NeedsNoFlag) {
    for (const auto& [name, content] : GetParam().files) {
        if (language_by_extension(name) != nullptr) REQUIRE_TOOLCHAIN_OF(name);
        write(name, content);
    }
    EXPECT_EQ(output_of(path(GetParam().given)), "7");
}

using BuildingJava = Workshop;

TEST_F(BuildingJava, ALibraryOnTheClassPathIsThereWhenItRuns) {
    REQUIRE_TOOLCHAIN_OF("A.java");
    const Program library = build(
        write("lib/B.java", "class B { static int x = 7; public static void main(String[] a) {} }"),
        {});
    const std::string classes = *std::prev(library.cold.end(), 2);
    write("A.java", "class A { public static void main(String[] a) { System.out.print(B.x); } }");
    EXPECT_EQ(output_of(path("A.java"), {.flags = {"-cp", classes}}), "7");
}

class BuildingCpp : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.cpp"); }
};

TEST_F(BuildingCpp, APreferredStandardComesFirstAndTheUsersFlagBeforeThat) {
    write("a.cpp", "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }");
    EXPECT_EQ(output_of(path("a.cpp"), {.standard = "gnu++20"}), "202002");
    EXPECT_EQ(output_of(path("a.cpp"), {.standard = "gnu++99"}), "201703");
    EXPECT_EQ(output_of(path("a.cpp"), {.flags = {"-std=c++14"}, .standard = "gnu++20"}), "201402");
}

TEST_F(BuildingCpp, ASlipInNewerCodeIsTheErrorShown) {
    write("a.cpp", "#include <bit>\nint x = std::popcount(1u);\nint main() { return y; }");
    EXPECT_THAT(build_error_of(path("a.cpp")), AllOf(HasSubstr(":3:"), Not(HasSubstr(":2:"))));
}

TEST_F(BuildingCpp, ANarrowingInitialiserIsRefusedAsOnAJudgeButNotInATool) {
    write("a.cpp", "signed char c[] = {200};\nint main() {}");
    EXPECT_THAT(build_error_of(path("a.cpp")), HasSubstr("narrowing"));
    EXPECT_EQ(build_error_of(path("a.cpp"), {.is_tool = true}), "");
}

TEST_F(BuildingCpp, AnIncludeFolderAddsHeadersAndHidesNone) {
    write("lib/seven.h", "#define SEVEN 7");
    write("lib/stdio.h", "#error");
    write("a.cpp", "#include <stdio.h>\n#include \"seven.h\"\nint main() { putchar(48 + SEVEN); }");
    EXPECT_EQ(output_of(path("a.cpp"), {.environment = {{path("lib")}}}), "7");
    write("lib/seven.h", "#define SEVEN 8");
    EXPECT_EQ(output_of(path("a.cpp"), {.environment = {{path("lib")}}}), "8");
}

TEST_F(BuildingCpp, TheLinesThatAJudgeWouldRefuseAreListedInOrder) {
    write("a.cpp",
          "#include <cstdio>\nint main() {\nfreopen(\"in.txt\", \"r\", stdin);\nint n;\n"
          "scanf_s(\"%d\", &n); printf_s(\"a\");\nscanf_s(\"%d\", &n);\n}");
    EXPECT_THAT(build(path("a.cpp"), {}).lines_to_remove, ElementsAre(3, 5, 6));
}

TEST_F(BuildingCpp, HasteNeverStopsAToolFromBuilding) {
    write("a.cpp",
          "#include <cstdio>\nstruct S { static const int k = 7; };\n"
          "static int get(const int& x) { return x; }\nint main() { putchar(48 + get(S::k)); }");
    EXPECT_EQ(output_of(path("a.cpp"), {.optimises_for_compile_time = true}), "7");
}

TEST_F(BuildingCpp, APrecompiledHeaderChangesNoMeaning) {
    // With this flag a precompiled header that did not fit would fail the build.
    const BuildOptions options{.flags = {"-Werror=invalid-pch"},
                               .optimises_for_compile_time = true};
    write("testlib.h", "#include <array>");
    const std::string rest =
        "#include <cassert>\n#include <cstdio>\n#include \"testlib.h\"\n"
        "int main() { assert(putchar('a')); printf(\"%d\", __LINE__); }";
    EXPECT_EQ(output_after_precompiling(write("a.cpp", rest), options), "a4");
    EXPECT_EQ(output_after_precompiling(write("a.cpp", "#define NDEBUG\n" + rest), options), "5");
    EXPECT_THAT(build_error_of(write("a.cpp", rest + "\nstd::set<int> s;"), options),
                HasSubstr("a.cpp:5:"));
}

TEST_F(BuildingCpp, APrecompiledHeaderFollowsEveryHeaderInIt) {
    const BuildOptions options{.flags = {"-I" + path("lib")}, .optimises_for_compile_time = true};
    for (const std::string digit : {"1", "2"}) {
        write("testlib.h", "#define NAME <inner.h>\n#include NAME\n");  // Only a compiler sees it.
        write("lib/inner.h", "#include <stdio.h>\nint digit = " + digit + ";");
        write("a.cpp", "#include \"testlib.h\"\nint main() { printf(\"%d\", digit); } //" + digit);
        EXPECT_EQ(output_after_precompiling(path("a.cpp"), options), digit);
    }
}

}  // namespace
}  // namespace bycatch::toolchain
