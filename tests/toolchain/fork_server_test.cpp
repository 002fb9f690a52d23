// No case of a C or C++ program finds anything that an earlier one has left.

#include <csignal>
#include <set>

#include "tests/toolchain/workshop.hpp"

namespace bycatch::toolchain {
namespace {

constexpr const char* kHeaders = R"(#define _GNU_SOURCE
    #include <fcntl.h>
    #include <fenv.h>
    #include <signal.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/stat.h>
    #include <time.h>
    #include <unistd.h>
    )";

class ForkServer : public Workshop {
  protected:
    void SetUp() override { REQUIRE_TOOLCHAIN_OF("a.c"); }

    std::unique_ptr<exec::Runner> runner_with_main(const std::string& body) const {
        return runner_of(write("a.c", kHeaders + ("int main(void) { " + body + " }")));
    }

    /// What the cases print, once the server has settled on its way to start them.
    static std::set<std::string> outputs_of(exec::Runner& runner, int cases) {
        runner.run(Lane::main, {"5\n"});
        std::set<std::string> outputs;
        for (int done = 0; done < cases; ++done) {
            const exec::Outcome outcome = runner.run(Lane::main, {"5\n"});
            EXPECT_TRUE(outcome.warm && outcome.succeeded()) << outcome.err;
            outputs.insert(outcome.out);
        }
        return outputs;
    }
};

struct Trace {
    std::string name;
    std::string body;  ///< Prints what it finds, and then leaves its trace.
};

void PrintTo(const Trace& trace, std::ostream* stream) { *stream << trace.name; }

const std::vector<Trace> kTraces = {
    {"Heap", R"(int* p = malloc(4000); printf("%d", p[900]); p[900] = 1;)"},
    {"GrownHeap", R"(int* p; for (int i = 0; i < 50; i++) p = malloc(60000);
                     printf("%d", p[900]); p[900] = 1;)"},
    {"LeakedMapping", R"(int* p = malloc(1 << 22); printf("%d", p[900]); p[900] = 1;)"},
    {"LocalArray", R"(volatile char a[4 << 20]; printf("%d", a[9000]); a[9000] = 1;)"},
    {"ArrayBeyondTheWidenedStack",
     R"(volatile char a[40 << 20]; printf("%d", a[9000]); a[9000] = 1;)"},
    {"OpenFile", R"(printf("%d", open("/dev/null", O_RDONLY) - open("/dev/null", O_RDONLY));
                    printf("%d", lseek(4, 0, SEEK_CUR) == 0 && lseek(9, 0, SEEK_CUR) == 0);)"},
    {"ClosedStreams", R"(printf("%d", getchar()); fclose(stdin); fclose(stdout);)"},
    {"ReopenedStreams", R"(printf("%d", getchar()); freopen("/dev/null", "r", stdin);
                           freopen("/dev/null", "w", stdout);)"},
    {"EveryDescriptorClosed",
     R"(puts("x"); fflush(stdout); for (int i = 0; i < 99; i++) close(i);)"},
    {"Rounding", R"(printf("%d", fegetround() == FE_TONEAREST); fesetround(FE_UPWARD);)"},
    {"SignalMask", R"(sigset_t set, old; sigemptyset(&set); sigaddset(&set, SIGUSR1);
                      sigprocmask(SIG_BLOCK, &set, &old); printf("%d", sigismember(&old, SIGUSR1));)"},
    {"AllSignalsBlocked",
     R"(sigset_t set; sigfillset(&set); sigprocmask(SIG_BLOCK, &set, 0); puts("x");)"},
    {"SignalHandler", R"(printf("%d", signal(SIGUSR1, SIG_IGN) == SIG_DFL);)"},
    {"Umask", R"(printf("%d", umask(0777) == 0777);)"},
    {"CpuTime", R"(printf("%d", clock() < CLOCKS_PER_SEC / 10);
                   while (clock() < CLOCKS_PER_SEC / 100) {})"},
};

class Traces : public ForkServer, public testing::WithParamInterface<Trace> {};

INSTANTIATE_TEST_SUITE_P(Each, Traces, testing::ValuesIn(kTraces), ByName());

TEST_P(Traces, AreGoneInTheNextCase) {
    const auto runner = runner_with_main(GetParam().body);
    EXPECT_THAT(outputs_of(*runner, 20),
                testing::ElementsAre(runner->run_fresh(Lane::main, {"5\n"}).out));
}

TEST_F(ForkServer, PlainCasesShareAProcessUnlessTheyAskForItsId) {
    if (read_if_present("/proc/sys/kernel/seccomp/actions_avail").empty())
        GTEST_SKIP() << "this kernel filters no system calls";
    const auto unaware = runner_with_main(
        R"(int id; fscanf(fopen("/proc/self/stat", "r"), "%d", &id); printf("%d", id);)");
    EXPECT_EQ(outputs_of(*unaware, 10).size(), 1);
    EXPECT_EQ(outputs_of(*runner_with_main(R"(printf("%d", getpid());)"), 10).size(), 10);
}

TEST_F(ForkServer, EveryEndingIsReportedAndTheNextCaseRuns) {
    const auto runner = runner_with_main(R"(int n; scanf("%d", &n); printf("%d", n);
        if (n == -1) *(volatile int*)0 = 0;
        if (n == -2) abort();
        return n;)");
    for (const int number : {0, 42, 256, 300, -1, 0, -2, 7}) {
        const std::string input = std::to_string(number);
        const exec::Outcome outcome = runner->run(Lane::main, {input});
        EXPECT_EQ(outcome.ending, number < 0 ? exec::Ending::signalled : exec::Ending::exited);
        EXPECT_EQ(outcome.code, number == -1 ? SIGSEGV : number == -2 ? SIGABRT : number % 256);
        EXPECT_EQ(outcome.out, number < 0 ? "" : input);
    }
    EXPECT_TRUE(runner->is_warm()) << runner->cold_because();
}

TEST_F(ForkServer, LargeStaticArraysAreZerosInEveryCase) {
    // Sums a sample of every page, and then marks every so many bytes.
    const std::string body = R"(static volatile char first[12 << 20], second[4 << 20];
        long step, sum = 0;
        scanf("%ld", &step);
        for (long at = 0; at < sizeof first; at += 1024) sum += first[at] + second[at / 3];
        for (long at = 0; at < sizeof first; at += step) first[at] = second[at / 3] = 1;
        printf("%ld", sum);)";
    for (const char* needs_a_process : {"", "getpid();"}) {
        const auto runner = runner_with_main(body + needs_a_process);
        for (int round = 0; round < 70; ++round) {
            const std::string step = std::to_string(1024 << (round % 13));
            const exec::Outcome outcome = runner->run(Lane::main, {step});
            ASSERT_EQ(outcome.out, "0") << round;
            ASSERT_TRUE(outcome.warm || round == 0);
        }
    }
}

TEST_F(ForkServer, APageThatIsFirstTouchedLateIsClearedToo) {
    const std::string body = R"(static volatile char pages[4096][4096];
        int page; scanf("%d", &page); printf("%d", pages[page][7]++);)";
    for (const char* needs_a_process : {"", "getpid();"}) {
        const auto runner = runner_with_main(body + needs_a_process);
        for (int round = 0; round < 600; ++round) {
            const std::string page = std::to_string(round / 3 * 19);
            ASSERT_EQ(runner->run(Lane::main, {page}).out, "0") << round;
        }
    }
}

}  // namespace
}  // namespace bycatch::toolchain
