// Help, bad usage, exit statuses, and the forms of the output.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using CommandLine = EndToEnd;

TEST_F(CommandLine, HelpListsEverySubcommand) {
    const Outcome outcome = bycatch({"--help"});
    EXPECT_THAT(outcome, ExitsWith(0));
    for (const char* name : {"stress", "shrink", "check", "explain", "validate"}) {
        EXPECT_THAT(outcome.out, HasSubstr(name));
    }
}

TEST_F(CommandLine, EverySubcommandHasHelpWithExamples) {
    for (const std::string name : {"stress", "shrink", "check", "explain", "validate"}) {
        const Outcome outcome = bycatch({name, "--help"});
        EXPECT_THAT(outcome, ExitsWith(0));
        EXPECT_THAT(outcome.out, AllOf(HasSubstr("bycatch " + name), ContainsRegex("[Ee]xample")));
    }
}

TEST_F(CommandLine, PrintsItsVersion) {
    const Outcome outcome = bycatch({"--version"});
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_THAT(outcome.out, ContainsRegex("bycatch [0-9]+\\.[0-9]+"));
}

TEST_F(CommandLine, BadUsageExitsWith2AndNamesTheCulprit) {
    const std::vector<std::pair<Words, std::string>> mistakes = {
        {{"frobnicate"}, "frobnicate"},
        {{"stress", "--no-such-option"}, "--no-such-option"},
        {{"stress", "--prof", "small"}, "--prof"},  // No guessing from a prefix.
        {{"stress", "--seed"}, "--seed"},
        {{"stress", "--seed", "-1"}, "--seed"},
        {{"stress", "--seed", "2147483648"}, "--seed"},
        {{"stress", "--cases", "12x"}, "--cases"},
        {{"stress", "--cases", "-1"}, "--cases"},
        {{"stress", "--jobs", "0"}, "--jobs"},
        {{"stress", "--time", "nan"}, "--time"},
        {{"stress", "--time-limit", "0"}, "--time-limit"},
        {{"stress", "--memory-limit", "-5"}, "--memory-limit"},
        {{"stress", "--profile", "enormous"}, "enormous"},
        {{"stress", "--rows", "9..3"}, "rows"},
        {{"stress", "absent.cpp"}, "absent.cpp"},
        {{"stress", "--language", "cobol", solver_path("naive")}, "cobol"},
        {{"stress", solver_path("naive"), "--reference", solver_path("period")}, "--generator"},
        {{"shrink"}, "--input"},
        {{"check"}, "--input"},
        {{"check", "--input", "absent.in"}, "absent.in"},
        {{"explain"}, "--input"},
        {{"validate", "absent.in"}, "absent.in"},
    };
    for (const auto& [arguments, culprit] : mistakes) {
        const Outcome outcome = bycatch(arguments);
        EXPECT_THAT(outcome, ExitsWith(2));
        EXPECT_THAT(outcome.err, HasSubstr(culprit)) << outcome;
    }
}

TEST_F(CommandLine, NeedsASubcommand) { EXPECT_THAT(bycatch({}), ExitsWith(2)); }

TEST_F(CommandLine, JsonHasAnErrorOnExit2) {
    EXPECT_THAT(require_error(stress({"--no-such-option"})), HasSubstr("--no-such-option"));
    EXPECT_THAT(require_error(stress({"--cases", "many"})), HasSubstr("--cases"));
    EXPECT_THAT(require_error(bycatch({"check", "--input", "absent.in", "--json"})),
                HasSubstr("absent.in"));
}

TEST_F(CommandLine, JsonCountsTheCasesThatWereRun) {
    const Report report = require_report(stress_briefly({solver_path("reflect")}), 0);
    EXPECT_EQ(report.format, 1);
    EXPECT_EQ(report.seed, 1);
    EXPECT_EQ(report.cases, kBriefCases);
    EXPECT_GT(report.seconds, 0);
    EXPECT_EQ(report.stopped_by, "cases");
    EXPECT_THAT(report.verdicts(), ElementsAre("agrees"));
}

TEST_F(CommandLine, TimeStopsARunBeforeItsCases) {
    const Outcome outcome = stress({"--profile", "small", "--cases", "999999999", "--time", "0.2"});
    const Report report = require_report(outcome, 0);
    EXPECT_EQ(report.stopped_by, "time");
    EXPECT_LT(report.cases, 999999999);
}

TEST_F(CommandLine, SeedIsRandomByDefaultAndAlwaysPrinted) {
    const Words arguments = {"stress", "--profile", "tiny", "--cases", "3"};
    EXPECT_THAT(bycatch(arguments).out, ContainsRegex("seed [0-9]+"));
    const Report first = require_report(bycatch(arguments + Words{"--json"}), 0);
    const Report second = require_report(bycatch(arguments + Words{"--json"}), 0);
    EXPECT_NE(first.seed, second.seed);
    EXPECT_THAT(first.seed, AllOf(testing::Ge(0), testing::Le(2147483647)));
}

TEST_F(CommandLine, CommandIsSplitOnSpacesAndQuotesWithoutAShell) {
    std::filesystem::create_symlink(solver_path("reflect"), path("my $solver; *"));
    const Outcome outcome = stress_briefly({"--command", "'./my $solver; *' \"--batch\""});
    EXPECT_EQ(require_verdict(outcome, "agrees").cases, kBriefCases);
}

TEST_F(CommandLine, ACommandThatCannotStartIsNotTheProgramsFailure) {
    const Outcome outcome = stress_briefly({"--command", "./absent"});
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, HasSubstr("absent"));
}

}  // namespace
}  // namespace bycatch::e2e
