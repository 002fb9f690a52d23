// What a failure leaves in --out, and what the next run does with it.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using SavedCases = EndToEndWithCpp;

/// Cases without sharks, on which no mistake of these tests shows.
const Words kHarmlessCases = {"--cases", "1", "--sharks", "0..0"};

TEST_F(SavedCases, AFailureIsSavedAndNothingElseIsWritten) {
    const Result result = require_verdict(stress({write("mine.cpp", wrong_cpp())}), "wrong-answer");
    EXPECT_THAT(files_in("."), ElementsAre("bycatch-out/mine.cpp/counterexample.ans",
                                           "bycatch-out/mine.cpp/counterexample.in",
                                           "bycatch-out/mine.cpp/original.in",
                                           "bycatch-out/mine.cpp/report.html", "mine.cpp"));
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.in"), result.input);
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.ans"), result.expected + "\n");
    EXPECT_TRUE(is_valid(read("bycatch-out/mine.cpp/original.in")));
    EXPECT_EQ(read("mine.cpp"), wrong_cpp().text());
}

TEST_F(SavedCases, CheckSavesItsFailureToo) {
    const Result result =
        require_verdict(check({write("mine.cpp", wrong_cpp())}, kBounceCase), "wrong-answer");
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.in"), result.input);
    EXPECT_TRUE(exists("bycatch-out/mine.cpp/report.html"));
}

TEST_F(SavedCases, TheReplayWorksAsPrintedWithAwkwardNames) {
    const std::string name = write("my $work/it's 낚시왕 (1).cpp", wrong_cpp());
    const Result result = require_verdict(stress({name, "--out", "out *dir"}), "wrong-answer");
    EXPECT_FALSE(exists("bycatch-out"));
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    write(name, correct_cpp());
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(0));
}

TEST_F(SavedCases, TheReplayKeepsTheOptionsThatTheFailureNeeds) {
    write("mine.txt", correct_cpp().before_answer("total += ONE + TWO;"));
    const Outcome outcome = stress({"mine.txt", "--language", "cpp", "--flags", "-DONE=1 -DTWO=2"});
    EXPECT_THAT(run_as_printed(require_verdict(outcome, "wrong-answer").replay), ExitsWith(1));
}

TEST_F(SavedCases, TheReplayOfACommandWorksAsPrinted) {
    std::filesystem::copy_file(BYCATCH_WRONG_SOLVER, path("my solver"));
    const Result result =
        require_verdict(stress({"--command", "'./my solver' --batch"}), "wrong-answer");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
}

TEST_F(SavedCases, AreTriedFirstUnlessTurnedOff) {
    const Result first = require_verdict(stress({write("mine.cpp", wrong_cpp())}), "wrong-answer");
    const Outcome again = stress(Words{"mine.cpp"} + kHarmlessCases);
    EXPECT_EQ(require_verdict(again, "wrong-answer").input, first.input);
    EXPECT_EQ(require_report(again, 1).cases, 0);

    // The saved case would stop this run before its first case, too.
    const Outcome without = stress({"mine.cpp", "--no-saved"});
    EXPECT_GT(require_report(without, 1).cases, 0);

    write("mine.cpp", correct_cpp());
    require_verdict(stress(Words{"mine.cpp"} + kHarmlessCases), "agrees");
}

TEST_F(SavedCases, AnEarlierCounterexampleIsKeptAndStillTried) {
    const Result first = require_verdict(stress({write("mine.cpp", wrong_cpp())}), "wrong-answer");
    write("mine.cpp", correct_cpp().with("eat(sharks);", ""));
    const Result second = require_verdict(stress({"mine.cpp"}), "wrong-answer");
    EXPECT_NE(second.input, first.input);
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.in"), second.input);

    Words kept;
    for (const std::string& name : files_in("bycatch-out/mine.cpp/earlier"))
        kept.push_back(read(name));
    EXPECT_THAT(kept, Contains(first.input));

    const Outcome relapse = stress(Words{write("mine.cpp", wrong_cpp())} + kHarmlessCases);
    EXPECT_EQ(require_verdict(relapse, "wrong-answer").input, first.input);
    EXPECT_EQ(require_report(relapse, 1).cases, 0);
}

TEST_F(SavedCases, ProgramsOfTheSameNameDoNotShareAFolder) {
    write("a/mine.cpp", wrong_cpp());
    write("b/mine.cpp", correct_cpp().with("eat(sharks);", ""));
    const Report report = require_report(stress({"a/mine.cpp", "b/mine.cpp"}), 1);
    ASSERT_EQ(report.results.size(), 2);
    Words saved;
    for (const std::string& name : files_in("bycatch-out")) {
        if (name.ends_with("/counterexample.in")) saved.push_back(read(name));
    }
    EXPECT_THAT(saved,
                testing::UnorderedElementsAre(report.results[0].input, report.results[1].input));
}

TEST_F(SavedCases, AnOutThatCannotBeWrittenIsAnError) {
    const Outcome outcome = stress({write("mine.cpp", wrong_cpp()), "--out", write("a-file", "")});
    EXPECT_THAT(require_error(outcome), HasSubstr("a-file"));
}

}  // namespace
}  // namespace bycatch::e2e
