// A cached build is never stale or damaged, and is not made again without a reason.

#include "checker/toolchain/cache.hpp"

#include <fstream>

#include "checker/toolchain/languages/recipes.hpp"
#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

namespace fs = std::filesystem;

TEST(Prerequisites, AreThoseOfTheFirstRuleWithoutEscapes) {
    EXPECT_THAT(prerequisites_in("/c:d/out: /a\\ b.h \\\n /c\\#.h /d$$.h\n\n/e.h: /f.h\n"),
                testing::ElementsAre("/a b.h", "/c#.h", "/d$.h"));
    EXPECT_THAT(prerequisites_in(""), testing::IsEmpty());
}

class CacheEntries : public Workshop {
  protected:
    CacheEntry fetch() {
        return cached({path("key")}, [&](const Path& folder) {
            ++builds;
            write_file(folder / "result", std::string(200'000, 'x'));
            return Dependencies{path("input")};
        });
    }

    int builds = 0;
};

TEST_F(CacheEntries, DamageOfTheSameSizeAndDateIsRepaired) {
    const Path result = fetch().folder / "result";
    fetch();
    EXPECT_EQ(builds, 1);
    const auto date = fs::last_write_time(result);
    std::fstream(result).seekp(100'000).put('\0');
    fs::last_write_time(result, date);
    EXPECT_TRUE(read_file(fetch().folder / "result") == std::string(200'000, 'x'));
    EXPECT_EQ(builds, 2);
}

TEST_F(CacheEntries, AChangedDependencyLeavesTheOldFilesToTheirUser) {
    const CacheEntry old = fetch();
    write("input", "new");
    EXPECT_NE(fetch().folder, old.folder);
    fetch();
    EXPECT_EQ(builds, 2);
    EXPECT_TRUE(is_file(old.folder / "result"));
}

class CachedBuild : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.cpp"); }
    void TearDown() override {
        unsetenv("CPATH");
        unsetenv("LIBRARY_PATH");
    }

    /// A program that prints DIGIT.
    std::string write_main(const std::string& name, const std::string& start) const {
        return write(name, start + "\n#include <stdio.h>\nint main() { putchar('0' + DIGIT); }");
    }

    void write_digit(const std::string& name, int digit) const {
        write(name, "#define DIGIT " + std::to_string(digit));
    }
};

TEST_F(CachedBuild, FollowsTheSearchPathOfTheEnvironment) {
    const std::string source = write_main("a.c", "#include <my/digit.h>");
    write_digit("b/my/digit.h", 1);
    setenv("CPATH", (path("a") + ":" + path("b")).c_str(), 1);
    EXPECT_EQ(output_of(source), "1");
    write_digit("b/my/digit.h", 2);
    EXPECT_EQ(output_of(source), "2");
    write_digit("a/my/digit.h", 3);
    EXPECT_EQ(output_of(source), "3");
    setenv("CPATH", path("b").c_str(), 1);
    EXPECT_EQ(output_of(source), "2");
}

TEST_F(CachedBuild, FollowsAHeaderThatAMacroNamesInEachFolder) {
    for (const int digit : {1, 2}) {
        const std::string folder = std::to_string(digit);
        write_digit(folder + "/digit.h", digit);
        EXPECT_EQ(output_of(write_main(folder + "/a.c", "#include NAME"),
                            {.flags = {"-DNAME=\"digit.h\""}}),
                  folder);
    }
}

TEST_F(CachedBuild, FollowsWhatAForcedOrPrecompiledHeaderIncludes) {
    write("lib/forced.h", "#include <digit.h>");
    write("testlib.h", "");
    const std::string source = write_main("a.cpp", "#include \"testlib.h\"");
    setenv("CPATH", path("lib").c_str(), 1);
    for (const int digit : {1, 2}) {
        write_digit("lib/digit.h", digit);
        const BuildOptions options{.flags = {"-include", "forced.h"}};
        EXPECT_EQ(output_of(source, options), std::to_string(digit));
        EXPECT_EQ(output_after_precompiling(source, options), std::to_string(digit));
    }
}

TEST_F(CachedBuild, FollowsAStaticLibrary) {
    const std::string source = write_main("a.c", "extern int DIGIT;");
    setenv("LIBRARY_PATH", path(".").c_str(), 1);
    for (const std::string digit : {"1", "2"}) {
        const std::string part = write("part.c", "int DIGIT = " + digit + ";");
        run_build_step({*find_executable("gcc"), "-c", part, "-o", path("part.o")}, {});
        run_build_step({*find_executable("ar"), "rcs", path("libpart.a"), path("part.o")}, {});
        EXPECT_EQ(output_of(source, {.flags = {"-lpart"}}), digit);
    }
}

TEST_F(CachedBuild, IsKeptWhenOtherFilesAppearBesideTheSource) {
    const std::string source = write_main("a.c", "#define DIGIT 1");
    const Command first = build(source, {}).cold;
    write("notes.h", "");
    EXPECT_EQ(build(source, {}).cold, first);
}

TEST_F(CachedBuild, FollowsARustModuleFromElsewhere) {
    REQUIRE_TOOLCHAIN_OF("a.rs");
    write("a.rs",
          "#[path = \"" + path("lib/b.rs") + "\"] mod b; fn main() { print!(\"{}\", b::X); }");
    for (const std::string digit : {"1", "2"}) {
        write("lib/b.rs", "pub const X: i32 = " + digit + ";");
        EXPECT_EQ(output_of(path("a.rs")), digit);
    }
}

TEST_F(CachedBuild, FollowsAConstantOnTheJavaClassPath) {
    REQUIRE_TOOLCHAIN_OF("A.java");
    write("A.java", "class A { public static void main(String[] a) { System.out.print(B.X); } }");
    for (const std::string digit : {"1", "2"}) {
        write("lib/B.java", "class B { static final int X = " + digit + "; }");
        run_build_step({*find_executable("javac"), path("lib/B.java")}, {});
        EXPECT_EQ(output_of(path("A.java"), {.flags = {"-cp", path("lib")}}), digit);
    }
}

}  // namespace
}  // namespace bycatch::toolchain
