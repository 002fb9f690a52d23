#include "checker/cli/session.hpp"

#include <algorithm>
#include <random>

#include "base/random.hpp"
#include "base/system/interrupt.hpp"
#include "checker/cli/new_tests.hpp"
#include "checker/cli/output.hpp"
#include "checker/cli/recognition.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/search/pipeline.hpp"

namespace bycatch::cli {
namespace {

/// Tests a known wrong solution, and shrinks its failure only if no fixed test catches it.
void catch_known_wrong(Search& search, std::vector<Stage> stages, Submission& submission) {
    const Settings settings = search.settings;
    search.settings.shrinks = search.settings.explains = false;
    test_submissions(search, {Stage::fixed}, {&submission});
    search.settings = settings;
    submission.result.passed_fixed_tests = !submission.has_failed();
    std::erase(stages, Stage::fixed);
    test_submissions(search, stages, {&submission});
}

}  // namespace

Session::Session(const Options& options, Purpose purpose, Report& report)
    : options_(options),
      purpose_(purpose),
      report_(report),
      seed_(options.seed ? *options.seed : std::random_device()() & kLargestSeed),
      pool_(options.jobs > 0 ? options.jobs : available_cores()),
      loaded_(load_problem(options, purpose, {.lanes = pool_.lanes(), .seed = seed_}, report)),
      work_clock_(static_cast<int>(pool_.lanes())),
      search_{.problem = *loaded_.problem,
              .pool = pool_,
              .settings = options.settings,
              // --time means the time that the user waits.
              .clock = options.settings.seconds ? Clock::real() : work_clock_,
              .show_status = [this](const std::string& status) { status_.show(status); },
              .show_step = [this](std::size_t step,
                                  std::size_t steps) { status_.set_step(step, steps); }},
      contestants_(Contestant::all_of(options, loaded_)) {
    Settings& settings = search_.settings;
    settings.shrinks = purpose == Purpose::stress || purpose == Purpose::shrink;
    settings.shrinks_saved_cases = !options.watch;
    settings.measures = !contestants_.empty();
    if (settings.seconds && contestants_.size() > 1)
        *settings.seconds /= static_cast<double>(contestants_.size());
    announce(options, report);
    build_tools();
}

void Session::build_tools() {
    // The validators are added last and take the longest to build, so the order is reversed.
    std::vector<std::function<void()>> builds(problem().builds.rbegin(), problem().builds.rend());
    if (!contestants_.empty()) builds.emplace_back([this] { contestants_.front().build(); });
    status_.show("building");
    pool_.find_first(builds.size(), [&](Lane, std::size_t index) {
        builds[index]();
        return false;
    });
}

void Session::test_programs(const std::vector<Stage>& stages) {
    try {
        if (contestants_.empty()) test_solvers(stages);
        for (Contestant& contestant : contestants_) test_alone(contestant, stages);
        propose_tests(
            loaded_,
            [this](const auto& program, const auto& cases) { return verdicts_of(program, cases); },
            report_);
    } catch (const ToolError& error) {
        std::string message = error.what();
        if (purpose_ != Purpose::explain && !error.input().empty())
            message += "\nSaved as " + report::CaseFolder(loaded_.out, "", {})
                                           .save_input("tool-failure.in", error.input());
        report_.errors.push_back(message);
    }
    conclude();
}

std::vector<Verdict> Session::verdicts_of(const std::string& program,
                                          const std::vector<Case>& cases) {
    Contestant& contestant = *std::ranges::find(contestants_, program, &Contestant::name);
    set_time_limit_for(contestant);
    std::list<Participant> alone;
    Evaluator& evaluator = participant_for(alone, contestant).submission.evaluator;
    std::vector<Verdict> verdicts;
    verdicts.reserve(cases.size());
    for (const Case& test_case : cases)
        verdicts.push_back(evaluator.run_fresh(Lane::main, test_case).verdict);
    return verdicts;
}

void Session::set_time_limit_for(const Contestant& contestant) {
    // A solution marked as wrong gets no margin: any overrun of the limit is a timeout.
    if (options_.settings.time_limit) return;
    search_.settings.time_limit = contestant.expectation() == Expectation::fails
                                      ? std::optional(problem().limits.allowance.seconds)
                                      : std::nullopt;
}

void Session::test_programs_on(std::vector<Case> cases) {
    std::map<std::string, std::size_t> places;
    for (Case& test_case : cases) {
        places.emplace(test_case.origin, places.size());
        test_case.is_given = true;
    }
    // A failure within the statement comes before any difference outside it.
    std::stable_partition(cases.begin(), cases.end(),
                          [](const Case& test_case) { return test_case.within_statement; });
    loaded_.problem->sources.emplace(Stage::given, [source = CaseSource::of("", std::move(cases))] {
        return std::vector{source};
    });
    test_programs({Stage::given, Stage::sanitized});
    for (Result& result : report_.results) {
        std::ranges::stable_sort(result.files, [&](const auto& a, const auto& b) {
            return places[a.name] < places[b.name];
        });
    }
}

void Session::test_solvers(const std::vector<Stage>& stages) {
    const std::string truth = options_.built_in->truth();
    const bool tests_the_truth = purpose_ == Purpose::check;
    std::list<Participant> participants;
    for (exec::Program& solver : options_.built_in->solvers()) {
        Contestant contestant(std::move(solver));
        if (contestant.name() != truth || tests_the_truth) enter(participants, contestant);
    }
    if (participants.empty())
        throw Error("there are no solvers to compare beside " + own_executable().string());
    status_.set_subject("solvers");
    test_together(participants, stages);
    if (tests_the_truth) return;
    report_.results.insert(
        report_.results.begin(),
        {.program = truth, .cases = report_.cases, .is_truth = true, .warm = true});
}

void Session::test_alone(Contestant& contestant, const std::vector<Stage>& stages) {
    const Expectation expectation = contestant.expectation();
    status_.set_subject(contestant.name());
    status_.show("building");
    set_time_limit_for(contestant);
    try {
        std::list<Participant> alone;
        enter(alone, contestant);
        test_together(alone, stages);
    } catch (const ToolError&) {
        throw;
    } catch (const Error& error) {
        const bool sources_fault = dynamic_cast<const toolchain::BuildError*>(&error) != nullptr;
        if (!sources_fault || expectation == Expectation::none)
            report_.errors.push_back(sources_fault ? contestant.name() + " does not build"
                                                   : error.what());
        if (!contestant.failed_to_build()) return;
        report_.results.push_back({.program = contestant.name(),
                                   .verdict = Verdict::build_error,
                                   .detail = error.what(),
                                   .expectation = expectation});
    }
}

Session::Participant& Session::participant_for(std::list<Participant>& participants,
                                               Contestant& contestant) {
    exec::Program program = contestant.program();
    if (options_.cold) program.warm.clear();
    return participants.emplace_back(
        search_, program, [this](const exec::Program& built, const exec::Limits& limits) {
            return std::make_unique<exec::ProcessRunner>(built, limits, pool_.lanes());
        });
}

void Session::enter(std::list<Participant>& participants, Contestant& contestant) {
    Participant& participant = participant_for(participants, contestant);
    Submission& submission = participant.submission;
    submission.result.expectation = contestant.expectation();
    const Path file = contestant.file();
    const bool sanitizes = !options_.no_sanitize && contestant.expectation() != Expectation::fails;
    if (sanitizes && !file.empty() &&
        toolchain::may_be_instrumented(file, contestant.build_options(),
                                       Instrumentation::sanitizers))
        submission.sanitized_build =
            std::make_unique<toolchain::SanitizedBuild>(file, contestant.build_options());
    if (!file.empty()) {
        submission.start_build = [file,
                                  options = contestant.build_options()](Instrumentation kind) {
            return toolchain::start_build(file, options, kind);
        };
    }
    if (purpose_ == Purpose::explain) return;

    exec::Command words = contestant.words();
    words.insert(words.end(), options_.for_replay.begin(), options_.for_replay.end());
    words.insert(words.end(), loaded_.for_replay.begin(), loaded_.for_replay.end());
    Keeper& keeper = participant.keeper.emplace(folder_for(contestant), words);
    submission.on_failure = [&keeper](Result& result) { keeper.save_progress(result); };
    if (purpose_ == Purpose::stress && !options_.no_saved)
        submission.saved_cases = keeper.saved_cases(problem(), submission.result);
}

void Session::test_together(std::list<Participant>& participants,
                            const std::vector<Stage>& stages) {
    std::vector<Submission*> submissions;
    for (Participant& participant : participants) submissions.push_back(&participant.submission);
    // After an error only failures are reported. After an interrupt, partial results are too.
    const auto collect = [&](bool failures_only) {
        double seconds = 0;
        for (Participant& participant : participants) {
            Result result = participant.submission.summary();
            report_.cases = std::max(report_.cases, result.cases);
            seconds = std::max(seconds, result.seconds);
            if (failures_only && !result.counterexample) continue;
            if (result.verdict == Verdict::agrees && options_.is_its_own_reference(result.program))
                result.reservations.emplace_back(
                    "it is the reference, so this tests only the tools");
            if (result.verdict == Verdict::agrees && purpose_ == Purpose::stress &&
                !problem().sources.contains(Stage::generated) && options_.problem_folder.empty())
                result.reservations.emplace_back(
                    problem().reference
                        ? "those are only its samples; put statement.txt or gen.py beside it"
                        : "those are only its samples; put brute.py and statement.txt beside it");
            if (participant.keeper) participant.keeper->save(result, report_.errors);
            report_.results.push_back(std::move(result));
        }
        report_.seconds += seconds;
    };
    try {
        if (submissions.front()->result.expectation == Expectation::fails) {
            catch_known_wrong(search_, stages, *submissions.front());
        } else {
            test_submissions(search_, stages, submissions);
        }
    } catch (...) {
        collect(/*failures_only=*/!interrupted());
        throw;
    }
    collect(/*failures_only=*/false);
}

report::CaseFolder Session::folder_for(const Contestant& contestant) {
    const std::string name = contestant.folder_name();
    for (int copy = 1;; ++copy) {
        const Path path = loaded_.out / (copy == 1 ? name : name + "-" + std::to_string(copy));
        report::CaseFolder folder(path, contestant.file(), problem().fingerprints);
        if (!folder.is_anothers() && folders_taken_.insert(path).second) return folder;
    }
}

void Session::conclude() {
    for (const auto& warnings_of_a_part : problem().warnings) {
        for (std::string& warning : warnings_of_a_part())
            report_.warnings.push_back(std::move(warning));
    }
    const auto any_result = [&](auto holds) { return std::ranges::any_of(report_.results, holds); };
    if (any_result([](const Result& result) {
            return result.is_refuted() && result.expectation != Expectation::fails &&
                   result.verdict != Verdict::outside_statement;
        })) {
        report_.stopped_by = StoppedBy::failure;
        const std::string hint = problem().is_built_in && purpose_ == Purpose::stress
                                     ? hint_at_another_problem(options_.files, report_)
                                     : "";
        if (!hint.empty()) report_.notes.push_back(hint);
    } else if (!report_.errors.empty()) {
        report_.stopped_by = StoppedBy::error;
    } else if (any_result([](const Result& result) { return result.out_of_time; })) {
        report_.stopped_by = StoppedBy::time;
    }
}

}  // namespace bycatch::cli
