// A case ends in the same way warm as in a fresh process, and there as it does by hand.

#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

using exec::Ending;

struct Habit {
    std::string name;
    std::string file;
    std::string code;
    std::string out;
    int status = 0;
    Ending ending = Ending::exited;
    std::string input = "5\n6\n";
};

void PrintTo(const Habit& habit, std::ostream* stream) { *stream << habit.name; }

std::string java_main(const std::string& body) {
    return "class A { public static void main(String[] a) throws Exception { " + body + " } }";
}

constexpr std::size_t kBeyondAPipe = 200'000;

const std::vector<Habit> kHabits = {
    {"NodeSetsItsExitCode", "a.js", "process.exitCode = 3;", "", 3},
    {"NodeExitsWithTheCodeThatWasSet", "a.js", "process.exitCode = 3; process.exit();", "", 3},
    {"NodeTakesOnlyTheFirstChunk", "a.js",
     "process.stdin.once('data', (d) => console.log(d.length));", "65536\n", 0, Ending::exited,
     std::string(kBeyondAPipe, 'x')},
    {"NodeUsesItsInputBeforeItComes", "a.js",
     "let n = 0; process.stdin.on('data', () => n++); (async () => { await 0; console.log(n); "
     "})();",
     "0\n"},
    {"NodeExitsAfterALongOutput", "a.js", "console.log('x'.repeat(199999)); process.exit();",
     std::string(kBeyondAPipe - 1, 'x') + "\n"},
    {"NodeTriesAGlobal", "a.js", "try { Buffer.alloc(1); console.log(1); } catch (e) {}", "1\n"},
    {"NodeTakesThisForTheGlobalObject", "a.js", "this.n = 1; n;", "", 1},
    {"PythonSeesAModuleThatItNeverImported", "a.py", "import sys\nsys.modules['bycatch_isolation']",
     "", 1},
    {"PythonImportsASubmoduleTooLate", "a.py",
     "import sys\nsys.modules['fractions']\nimport fractions", "", 1},
    {"PythonReadsAfterClosing", "a.py", "with open(0) as f: pass\nprint(input())", "", 1},
    {"PythonOpensDescriptorZeroTwice", "a.py", "open(0).readline()\nopen(0).read()", "", 1},
    {"PythonThrowsInAThread", "a.py",
     "import threading\nthreading.Thread(target=lambda: [][0]).start()", "", 0,
     Ending::thread_threw},
    {"JavaReadsAfterClosing", "A.java", java_main("System.in.close(); System.in.read();"), "", 1},
    {"JavaThrowsInAThread", "A.java", java_main("new Thread(() -> a[0].length()).start();"), "", 0,
     Ending::thread_threw},
    {"CEnlargesItsPipe", "a.c",
     "#define _GNU_SOURCE\n#include <fcntl.h>\n#include <stdio.h>\n"
     "int main(void) { fcntl(1, F_SETPIPE_SZ, 1 << 18); printf(\"%200000s\", \"\"); }",
     std::string(kBeyondAPipe, ' ')},
};

class Running : public Workshop, public testing::WithParamInterface<Habit> {};

INSTANTIATE_TEST_SUITE_P(Each, Running, testing::ValuesIn(kHabits), ByName());

TEST_P(Running, IsAsByHand) {
    const Habit& habit = GetParam();
    REQUIRE_TOOLCHAIN_OF(habit.file);
    const auto runner = runner_of(write(habit.file, habit.code));
    for (const exec::Outcome& outcome :
         {runner->run(Lane::main, {habit.input}), runner->run(Lane::main, {habit.input}),
          runner->run_fresh(Lane::main, {habit.input})}) {
        EXPECT_EQ(outcome.ending, habit.ending) << outcome.err;
        EXPECT_EQ(outcome.code, habit.status) << outcome.err;
        EXPECT_TRUE(outcome.out == habit.out) << outcome.out.size() << " bytes";
    }
}

using Hosts = Workshop;

TEST_F(Hosts, ACaseThatIsDeclinedLeavesTheNextOneWarm) {
    REQUIRE_TOOLCHAIN_OF("a.js");
    const auto runner = runner_of(write("a.js", "process.stdin.on('data', () => {});"));
    EXPECT_FALSE(runner->run(Lane::main, {std::string(kBeyondAPipe, 'x')}).warm);
    EXPECT_TRUE(runner->run(Lane::main, {"x"}).warm);
}

TEST_F(Hosts, ASubmoduleIsThereOnlyInTheCasesThatImportIt) {
    REQUIRE_TOOLCHAIN_OF("a.py");
    write("a.py",
          "import collections\nif input() == 'a':\n  import typing\n"
          "print(hasattr(collections, 'abc'))");
    // Packages that are installed on this machine may import it at every start.
    const auto runner = runner_of(path("a.py"), {.flags = {"-S"}});
    for (const std::string input : {"b", "a", "b"}) {
        const exec::Outcome outcome = runner->run(Lane::main, {input});
        EXPECT_TRUE(outcome.warm);
        EXPECT_EQ(outcome.out, input == "a" ? "True\n" : "False\n");
    }
}

TEST_F(Hosts, ACheckerGetsStdinAttachmentsAndAnEmptyFolder) {
    REQUIRE_TOOLCHAIN_OF("a.py");
    write("a.py",
          "import os, sys\nassert not os.listdir(sys.argv[2])\n"
          "print(input(), open(sys.argv[1]).read(), file=open(sys.argv[2] + 'said.txt', 'w'))");
    Program program = build(path("a.py"), {.is_tool = true, .reads_case_input = false});
    program.add_arguments({exec::attachment_name(0), exec::kFeedbackFolder});
    exec::ProcessRunner runner(program, {.seconds = 60}, 1);
    for (const std::string word : {"one", "two"}) {
        const exec::Job job{.input = word, .attachments = {"answer"}, .wants_feedback = true};
        EXPECT_EQ(runner.run(Lane::main, job).feedback, word + " answer\n");
    }
}

TEST_F(Hosts, AProgramChangesOnlyACopyOfAFileBesideIt) {
    REQUIRE_TOOLCHAIN_OF("a.py");
    write("log.txt", "old");
    EXPECT_EQ(output_of(write("a.py", "print(open('log.txt', 'a').write('new'))")), "3\n");
    EXPECT_EQ(read_file(path("log.txt")), "old");
}

}  // namespace
}  // namespace bycatch::toolchain
