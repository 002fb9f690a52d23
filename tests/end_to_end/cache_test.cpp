// The build cache, each test with an empty one. A wrapper round the compiler counts the builds.

#include <csignal>
#include <list>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Cache : public EndToEndWithCpp {
  protected:
    Cache() { set_variable("BYCATCH_CACHE", path("cache")); }

    Launch launch_check(const Words& arguments) const {
        return launch(
            Words{kBycatch, "check", "--json", "--no-sanitize", "--input", "-"} + arguments,
            kMealCase);
    }

    /// Installs the wrapper, and returns the options that choose it.
    Words watched_compiler() const {
        write("watched-g++", Source::program("watched_compiler.py"));
        std::filesystem::permissions(path("watched-g++"), std::filesystem::perms::owner_all);
        return {"--compiler", path("watched-g++")};
    }

    std::uintmax_t cache_bytes() const {
        std::uintmax_t bytes = 0;
        for (const std::string& name : files_in("cache")) bytes += file_size(path(name));
        return bytes;
    }
};

TEST_F(Cache, TheSameContentIsBuiltOnce) {
    REQUIRE_TOOL("python3");
    const Words arguments = Words{write("mine.cpp", correct_cpp())} + watched_compiler();
    require_verdict(check(arguments), "agrees");
    const std::string builds = read("builds.log");
    write("mine.cpp", correct_cpp());
    require_verdict(check(arguments), "agrees");
    EXPECT_EQ(read("builds.log"), builds);
}

TEST_F(Cache, AnEditIsSeenWhateverTheTimestampSays) {
    require_verdict(check({write("mine.cpp", correct_cpp().before_answer("total += 0;"))}),
                    "agrees");
    const auto written = last_write_time(path("mine.cpp"));
    write("mine.cpp", correct_cpp().before_answer("total += 1;"));
    last_write_time(path("mine.cpp"), written);
    require_verdict(check({"mine.cpp"}), "wrong-answer");
}

TEST_F(Cache, AChangeInANestedLocalHeaderIsSeen) {
    write("src/mine.cpp",
          "#include \"lib/outer.h\"\n" + correct_cpp().before_answer("total += EXTRA;").text());
    write("src/lib/outer.h", "#include \"inner.h\"\n");
    write("src/lib/inner.h", "#define EXTRA 0\n");
    require_verdict(check({"src/mine.cpp"}), "agrees");
    write("src/lib/inner.h", "#define EXTRA 1\n");
    require_verdict(check({"src/mine.cpp"}), "wrong-answer");
}

TEST_F(Cache, AChangeOfFlagsIsSeen) {
    write("mine.cpp", correct_cpp().before_answer("total += EXTRA;"));
    require_verdict(check({"mine.cpp", "--flags", "-DEXTRA=0"}), "agrees");
    require_verdict(check({"mine.cpp", "--flags", "-DEXTRA=1"}), "wrong-answer");
}

TEST_F(Cache, ConcurrentRunsShareIt) {
    write("mine.cpp", correct_cpp());
    std::list<Process> runs;
    while (runs.size() < 4) runs.emplace_back(launch_check({"mine.cpp"}));
    for (Process& process : runs) require_verdict(process.wait(), "agrees");
}

TEST_F(Cache, ARunKilledInMidBuildDoesNotPoisonIt) {
    REQUIRE_TOOL("python3");
    const Words arguments = Words{write("mine.cpp", correct_cpp())} + watched_compiler();
    write("stall", "");
    Process killed(launch_check(arguments));
    ASSERT_TRUE(eventually([&] { return exists("stalled") || killed.has_ended(); }));
    killed.send(SIGKILL);
    EXPECT_THAT(killed.wait(), ExitsWith(-SIGKILL));
    EXPECT_THAT(leftover_processes(), IsEmpty());

    std::filesystem::remove(path("stall"));
    require_verdict(check(arguments), "agrees");
}

TEST_F(Cache, HeadersArePrecompiledOnceALaterRunWantsThem) {
    REQUIRE_TOOL("python3");
    const Words arguments = Words{"mine.cpp"} + watched_compiler();
    const auto log_of_run = [&](const std::string& edit) {
        write("builds.log", "");
        write("mine.cpp",
              "#include <array>\n#include <cstdio>\nint main() { puts(\"16\"); }" + edit);
        require_verdict(check(arguments), "agrees");
        EXPECT_THAT(leftover_processes(), IsEmpty());  // Waits for the precompiling.
        return read("builds.log");
    };
    EXPECT_THAT(log_of_run("// 1"), Not(HasSubstr("preamble")));
    EXPECT_THAT(log_of_run("// 2"), HasSubstr("c++-header"));
    EXPECT_THAT(log_of_run("// 3"), AllOf(HasSubstr("preamble"), Not(HasSubstr("c++-header"))));
}

TEST_F(Cache, DeletesOnlyWhatItMade) {
    set_variable("BYCATCH_CACHE_MB", "0");
    const std::string digits(31, 'a');
    const Words theirs{write("cache/" + digits + "1/notes.txt", "keep"),
                       write("cache/" + digits + "2/files/notes.txt", "keep"),
                       write("cache/" + digits + "3/builder/notes.txt", "keep")};
    const std::string ours = write("cache/" + digits + "4/files/program", "old");
    write("cache/" + digits + "4/complete", "3");
    std::filesystem::create_directory(path("cache/" + digits + "4/builder"));

    require_verdict(check({write("mine.cpp", correct_cpp())}), "agrees");
    for (const std::string& file : theirs) EXPECT_TRUE(exists(file)) << file;
    EXPECT_FALSE(exists(ours));
}

TEST_F(Cache, StaysWithinItsBound) {
    constexpr std::uintmax_t kBoundMb = 8;
    set_variable("BYCATCH_CACHE_MB", std::to_string(kBoundMb));
    // Each binary holds 3 MB of data, so that two fit and four do not.
    for (const std::string value : {"1", "2", "3", "4"}) {
        const std::string ballast = "static volatile char ballast[3 << 20] = {" + value + "};";
        write("mine.cpp", correct_cpp().at_start(ballast + " ballast[1] = 1;"));
        require_verdict(check({"mine.cpp"}), "agrees");
    }
    EXPECT_GT(cache_bytes(), 0);
    EXPECT_LE(cache_bytes(), kBoundMb << 20U);
}

}  // namespace
}  // namespace bycatch::e2e
