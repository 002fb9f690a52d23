// What the machine or the runtime does is never a verdict on the program.

#include <csignal>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

/// The problem is to print the input again.
class OnThisMachine : public EndToEndWithCpp {
  protected:
    OnThisMachine() {
        write("echo.sh", "#!/bin/sh\nexec cat\n");
        std::filesystem::permissions(path("echo.sh"), std::filesystem::perms::owner_all);
    }

    static Words checking(const Words& arguments) {
        return Words{kBycatch,      "check",   "--json",  "--no-sanitize",
                     "--reference", "echo.sh", "--input", "-"} +
               arguments;
    }
    Outcome check_echo(const Words& arguments, const std::string& input = "5\n") const {
        return run(checking(arguments), input);
    }
    /// `limit` is as prlimit takes it, and sets the hard limit too.
    Outcome check_under(const std::string& limit, const Words& arguments,
                        const std::string& input = "5\n") const {
        return run(Words{"prlimit", limit} + checking(arguments), input);
    }
    std::string c_program(const std::string& body) const {
        return write("mine.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { " + body +
                                   " puts(\"5\"); }");
    }
};

TEST_F(OnThisMachine, ACappedStackIsNamedForAnOverflowAndNotForAnotherCrash) {
    const std::string limit = "--stack=" + std::to_string(8 << 20);
    c_program("volatile char frame[20 << 20]; frame[0] = 1;");
    require_verdict(check_echo({"mine.c"}), "agrees");
    EXPECT_THAT(require_error(check_under(limit, {"mine.c"})), HasSubstr("stack is capped"));

    const Result crash =
        require_verdict(check_under(limit, {c_program("*(volatile int*)0 = 1;")}), "crash");
    EXPECT_THAT(crash.detail, AllOf(HasSubstr("SIGSEGV"), Not(HasSubstr("bycatch"))));
}

TEST_F(OnThisMachine, ACappedAddressSpaceIsNamed) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "a bycatch that is built with ASan cannot start under such a cap";
#endif
    c_program("volatile char* volatile block = malloc(480 << 20); block[0] = 1;");
    require_verdict(check_echo({"mine.c"}), "agrees");
    const Outcome outcome =
        check_under("--as=" + std::to_string(450 << 20), {"mine.c", "--jobs", "1"});
    EXPECT_THAT(require_error(outcome), HasSubstr("ulimit -v"));
}

TEST_F(OnThisMachine, AFileSizeLimitIsNamed) {
    const Outcome outcome =
        check_under("--fsize=20000", {"--command", "cat"}, std::string(30'000, '5'));
    EXPECT_THAT(require_error(outcome), HasSubstr("ulimit -f"));
}

TEST_F(OnThisMachine, ARuntimeThatCannotStartIsNamed) {
    REQUIRE_TOOL("javac");
    write("Main.java", correct_java());
    EXPECT_THAT(require_error(check({"Main.java", "--interpreter", "false"})),
                HasSubstr("cannot start"));
}

TEST_F(OnThisMachine, AnAwkwardCachePathWorksOrIsNamed) {
    REQUIRE_TOOL("javac");
    set_variable("BYCATCH_CACHE", path("a b:c,d=\"e'"));
    require_verdict(check_echo({c_program("")}), "agrees");
    EXPECT_THAT(require_verdict(check_echo({c_program("x = = 1;")}), "build-error").detail,
                testing::StartsWith("mine.c"));
    const Outcome java = check({write("Main.java", correct_java())});
    EXPECT_THAT(java, ExitsWith(2));
    EXPECT_THAT(java.out, HasSubstr("BYCATCH_CACHE"));
}

TEST_F(OnThisMachine, ALanguageThatWeLackIsNamed) {
    for (const auto& [file, language] : std::map<std::string, std::string>{
             {write("mine.scala", "import java.util._\nobject Main {}\n"), "Scala"},
             {write("mine", "<?php echo 1;\n"), "PHP"},
             {write("mine.rb", "puts 1\n"), "Ruby"}}) {
        const Outcome outcome = check_echo({file});
        EXPECT_THAT(outcome, ExitsWith(2));
        EXPECT_THAT(outcome.out, AllOf(HasSubstr(language), HasSubstr("--command")));
    }
}

TEST_F(OnThisMachine, AnExceptionInAThreadIsACrashWithItsTraceback) {
    REQUIRE_TOOL("python3");
    write("mine.py", "import threading\nthreading.Thread(target=lambda: [][0]).start()\n");
    EXPECT_THAT(require_verdict(check_echo({"mine.py"}), "crash").detail,
                AllOf(HasSubstr("IndexError"), HasSubstr("mine.py\", line 2")));
}

TEST_F(OnThisMachine, NodeAsACommandPrintsAllBeforeItExits) {
    REQUIRE_TOOL("node");
    write("mine.js", "console.log(require('fs').readFileSync(0, 'utf8')); process.exit();");
    require_verdict(check_echo({"--command", "node mine.js"}, std::string(500'000, '5')), "agrees");
}

/// The letter for its state in /proc.
char state_of_process(const std::string& id) {
    const std::string status = read_file("/proc/" + id + "/stat");
    return status.at(status.rfind(')') + 2);
}

TEST_F(OnThisMachine, CtrlZStopsTheProgramToo) {
    REQUIRE_TOOL("python3");
    // Ctrl-Z is ignored in a group of processes that has no shell to continue it.
    write("shell.py",
          "import os, subprocess, sys\n"
          "child = subprocess.Popen(sys.argv[1:], preexec_fn=os.setpgrp)\n"
          "print(child.pid, end='', file=open('bycatch.id', 'w'), flush=True)\n"
          "sys.exit(child.wait())\n");
    write(
        "mine.py",
        "import os, time\nprint(os.getpid(), end='', file=open('new', 'w'), flush=True)\n"
        "os.rename('new', 'mine.id')\nwhile not os.path.exists('go'): time.sleep(0.01)\nprint(5)");
    const Words command = checking({"--command", "python3 mine.py", "--time-limit", "60"});
    Process shell(launch(Words{"python3", "shell.py"} + command, "5\n"));
    ASSERT_TRUE(eventually([&] { return exists("mine.id") && !read("bycatch.id").empty(); }));
    const pid_t bycatch = std::stoi(read("bycatch.id"));

    kill(bycatch, SIGTSTP);
    EXPECT_TRUE(eventually([&] {
        return state_of_process(read("bycatch.id")) == 'T' &&
               state_of_process(read("mine.id")) == 'T';
    }));
    write("go", "");
    kill(bycatch, SIGCONT);
    require_verdict(shell.wait(), "agrees");
}

}  // namespace
}  // namespace bycatch::e2e
