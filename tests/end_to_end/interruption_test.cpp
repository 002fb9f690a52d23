// Signals to bycatch. That no process and no temporary file is left is checked by the fixture.

#include <csignal>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

struct Stoppage {
    std::string name;
    int signal;
    std::string tool;
    std::string program;
    Words options;
};

void PrintTo(const Stoppage& stoppage, std::ostream* stream) { *stream << stoppage.name; }

const std::vector<Stoppage> kStoppages = {
    {"CtrlC", SIGINT, "gcc", "announce_and_hang.c", {}},
    {"CtrlCWhenCold", SIGINT, "gcc", "announce_and_hang.c", {"--cold"}},
    {"CtrlCWithPython", SIGINT, "python3", "announce_and_hang.py", {}},
    {"CtrlCWithJava", SIGINT, "javac", "AnnounceAndHang.java", {}},
    {"Terminate", SIGTERM, "gcc", "announce_and_hang.c", {}},
    {"HangUp", SIGHUP, "gcc", "announce_and_hang.c", {}},
    {"Kill", SIGKILL, "gcc", "announce_and_hang.c", {}},
    {"KillWhenCold", SIGKILL, "gcc", "announce_and_hang.c", {"--cold"}},
    {"KillWithPython", SIGKILL, "python3", "announce_and_hang.py", {}},
    {"KillWithJava", SIGKILL, "javac", "AnnounceAndHang.java", {}},
};

class SignalDuringARun : public EndToEnd, public testing::WithParamInterface<Stoppage> {};

INSTANTIATE_TEST_SUITE_P(Each, SignalDuringARun, testing::ValuesIn(kStoppages), ByName());

TEST_P(SignalDuringARun, LeavesNothingBehind) {
    const Stoppage& stoppage = GetParam();
    REQUIRE_TOOL(stoppage.tool);
    write(stoppage.program,
          Source::program("misbehaving/" + stoppage.program).with("ANNOUNCEMENT", path("running")));
    // SIGKILL in the instant between a second lane's mkdtemp and its warden leaves an empty folder.
    const Words lanes = stoppage.signal == SIGKILL ? Words{"--jobs", "1"} : Words{};
    Process process(launch(Words{kBycatch, "stress", stoppage.program, "--json", "--seed", "1",
                                 "--no-sanitize", "--time-limit", "600"} +
                           lanes + stoppage.options));
    ASSERT_TRUE(eventually([&] { return exists("running") || process.has_ended(); }));
    process.send(stoppage.signal);

    const Outcome outcome = process.wait();
    if (stoppage.signal == SIGINT) {
        const Report report = require_report(outcome, 130);
        EXPECT_EQ(report.stopped_by, "interrupt");
        EXPECT_THAT(report.verdicts(), Not(Contains(AnyOf("crash", "timeout"))));
    } else {
        EXPECT_THAT(outcome.status, AnyOf(130, 128 + stoppage.signal, -stoppage.signal)) << outcome;
    }
    EXPECT_THAT(leftover_processes(), IsEmpty());
}

using CtrlC = EndToEndWithCpp;

TEST_F(CtrlC, KeepsTheBestCounterexampleSoFar) {
    // Hangs once the shrinker is below five sharks, so the run cannot end before the signal.
    write("mine.cpp", correct_cpp().before_answer("total++; if (count < 5) pause();"));
    write("big.in", generate({"--seed", "1", "--profile", "large", "--sharks", "300..300"}));
    Process process(launch({kBycatch, "shrink", "mine.cpp", "--input", "big.in", "--json",
                            "--no-sanitize", "--time-limit", "600"}));
    const std::string saved = "bycatch-out/mine.cpp/counterexample.in";
    ASSERT_TRUE(eventually([&] { return exists(saved) || process.has_ended(); }));
    process.send(SIGINT);

    const Report report = require_report(process.wait(), 130);
    ASSERT_THAT(report.verdicts(), ElementsAre("wrong-answer"));
    EXPECT_EQ(read(saved), report.results[0].input);
    EXPECT_TRUE(is_valid(read(saved)));
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.ans"), true_answer(read(saved)) + "\n");
    EXPECT_EQ(read("bycatch-out/mine.cpp/original.in"), read("big.in"));
}

}  // namespace
}  // namespace bycatch::e2e
