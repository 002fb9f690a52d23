#include "checker/cli/session.hpp"

#include <algorithm>
#include <random>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "checker/cli/hints.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/search/pipeline.hpp"
#include "checker/toolchain/sanitizers.hpp"

namespace bycatch::cli {
namespace {

std::string as_folder_name(std::string command) {
    const auto is_awkward = [](char c) {
        return text::is_ascii(c) && !text::is_letter(c) && !text::is_digit(c) && c != '.' &&
               c != '-';
    };
    std::replace_if(command.begin(), command.end(), is_awkward, '_');
    command.erase(0, command.find_first_not_of("._-"));
    return command.empty() ? "command" : command.substr(0, 100);
}

SanitizedTwin twin_of(const std::string& file, const toolchain::BuildOptions& options) {
    const auto build = std::make_shared<toolchain::SanitizedBuild>(file, options);
    return {.wait = [build](bool with_source_lines) { return build->wait(with_source_lines); },
            .postpone = [build] { build->postpone(); }};
}

}  // namespace

Session::Session(const Options& options, Purpose purpose, Report& report)
    : options_(options),
      purpose_(purpose),
      report_(report),
      seed_(options.seed ? *options.seed : std::random_device()() & kLargestSeed),
      pool_(options.jobs > 0 ? options.jobs : available_cores()),
      loaded_(load_problem(options, purpose, {.lanes = pool_.lanes(), .seed = seed_}, report)),
      search_{.problem = *loaded_.problem,
              .pool = pool_,
              .settings = options.settings,
              .show_status = [this](const std::string& status) { status_.show(status); }},
      build_options_(options.build) {
    for (const std::string& file : options.files) programs_.push_back({file});
    for (const std::string& command : options.commands) programs_.push_back({command, true});
    build_options_.allowance = problem().limits.allowance;

    Settings& settings = search_.settings;
    settings.shrinks = purpose == Purpose::stress || purpose == Purpose::shrink;
    settings.measures = !programs_.empty();
    if (settings.seconds && programs_.size() > 1)
        *settings.seconds /= static_cast<double>(programs_.size());
    build_tools();
}

void Session::build(Named& named) const {
    if (named.program || named.build_failure) return;
    try {
        named.program = named.is_command
                            ? toolchain::program_from_command(named.name, build_options_.allowance)
                            : toolchain::build(named.name, build_options_);
    } catch (const Error&) {
        named.build_failure = std::current_exception();
    }
}

void Session::build_tools() {
    std::vector<std::function<void()>> builds = problem().builds;
    if (!programs_.empty()) builds.emplace_back([this] { build(programs_.front()); });
    status_.show("building");
    pool_.find_first(builds.size(), [&](Lane, std::size_t index) {
        builds[index]();
        return false;
    });
}

void Session::test_programs(const std::vector<Stage>& stages) {
    try {
        if (programs_.empty()) test_solvers(stages);
        for (Named& named : programs_) test_alone(named, stages);
    } catch (const ToolError& error) {
        std::string message = error.what();
        if (purpose_ != Purpose::explain && !error.input().empty())
            message += "\nSaved as " + report::CaseFolder(options_.out, "", {})
                                           .save_input("tool-failure.in", error.input());
        report_.errors.push_back(message);
    }
    conclude();
}

void Session::test_programs_on(std::vector<Case> cases) {
    // A failure within the statement comes before any difference outside it.
    std::stable_partition(cases.begin(), cases.end(),
                          [](const Case& posed) { return posed.within_statement; });
    loaded_.problem->sources.emplace(Stage::given, [source = CaseSource::of("", std::move(cases))] {
        return std::vector{source};
    });
    test_programs({Stage::given, Stage::sanitized});
}

void Session::test_solvers(const std::vector<Stage>& stages) {
    const std::string truth = options_.built_in->truth();
    const bool tests_the_truth = purpose_ == Purpose::check;
    std::list<Entry> entries;
    for (exec::Program& solver : options_.built_in->solvers()) {
        if (solver.name != truth || tests_the_truth) enter(entries, std::move(solver), {});
    }
    if (entries.empty())
        throw Error("there are no solvers to compare beside " + own_executable().string());
    status_.set_subject("solvers");
    test_together(entries, stages);
    if (tests_the_truth) return;
    report_.results.insert(
        report_.results.begin(),
        {.program = truth, .cases = report_.cases, .is_truth = true, .warm = true});
}

void Session::test_alone(Named& named, const std::vector<Stage>& stages) {
    status_.set_subject(named.name);
    status_.show("building");
    try {
        build(named);
        if (named.build_failure) std::rethrow_exception(named.build_failure);
        std::list<Entry> alone;
        if (named.program) enter(alone, *named.program, named);
        test_together(alone, stages);
    } catch (const ToolError&) {
        throw;
    } catch (const Error& error) {
        const bool sources_fault = dynamic_cast<const toolchain::BuildError*>(&error) != nullptr;
        report_.errors.push_back(sources_fault ? named.name + " does not build" : error.what());
        if (named.build_failure)
            report_.results.push_back(
                {.program = named.name, .verdict = Verdict::build_error, .detail = error.what()});
    }
}

Session::Entry& Session::enter(std::list<Entry>& entries, exec::Program program,
                               const Named& named) {
    if (options_.cold) program.warm.clear();
    Entry& entry = entries.emplace_back(
        search_, program, [this](const exec::Program& built, const exec::Limits& limits) {
            return std::make_unique<exec::ProcessRunner>(built, limits, pool_.lanes());
        });
    Submission& submission = entry.submission;
    const bool is_file = !named.name.empty() && !named.is_command;
    if (is_file && !options_.no_sanitize && toolchain::may_be_sanitized(named.name, build_options_))
        submission.twin = twin_of(named.name, build_options_);
    if (purpose_ == Purpose::explain) return entry;

    exec::Command words = options_.for_replay;
    if (is_file)
        words.insert(words.begin(), (named.name.starts_with('-') ? "./" : "") + named.name);
    if (named.is_command) words.insert(words.begin(), {"--command", named.name});
    const std::string name =
        named.is_command ? as_folder_name(named.name) : Path(program.name).filename().string();
    Keeper& keeper = entry.keeper.emplace(folder_for(name, is_file ? named.name : ""), words);
    submission.on_failure = [&keeper](const Result& result) { keeper.save_progress(result); };
    if (purpose_ == Purpose::stress && !options_.no_saved)
        submission.saved_cases = keeper.saved_cases(problem(), submission.result);
    return entry;
}

void Session::test_together(std::list<Entry>& entries, const std::vector<Stage>& stages) {
    std::vector<Submission*> submissions;
    for (Entry& entry : entries) submissions.push_back(&entry.submission);
    // After an error, "agrees" would claim too much. After an interrupt, it holds for its cases.
    const auto collect = [&](bool failures_only) {
        double seconds = 0;
        for (Entry& entry : entries) {
            Result result = entry.submission.summary();
            report_.cases = std::max(report_.cases, result.cases);
            seconds = std::max(seconds, result.seconds);
            if (failures_only && !result.counterexample) continue;
            if (entry.keeper) entry.keeper->save(result, report_.errors);
            report_.results.push_back(std::move(result));
        }
        report_.seconds += seconds;
    };
    try {
        test_submissions(search_, stages, submissions);
    } catch (...) {
        collect(/*failures_only=*/!interrupted());
        throw;
    }
    collect(/*failures_only=*/false);
}

report::CaseFolder Session::folder_for(const std::string& name, const Path& source) {
    for (int copy = 1;; ++copy) {
        const Path path =
            Path(options_.out) / (copy == 1 ? name : name + "-" + std::to_string(copy));
        report::CaseFolder folder(path, source, problem().fingerprints);
        if (!folder.is_anothers() && folders_taken_.insert(path).second) return folder;
    }
}

void Session::conclude() {
    for (const auto& warnings_of_a_part : problem().warnings) {
        for (std::string& warning : warnings_of_a_part())
            report_.warnings.push_back(std::move(warning));
    }
    const auto any_result = [&](auto holds) {
        return std::any_of(report_.results.begin(), report_.results.end(), holds);
    };
    if (any_result([](const Result& result) {
            return result.counterexample && result.verdict != Verdict::outside_statement;
        })) {
        report_.stopped_by = StoppedBy::failure;
        const std::string hint = loaded_.is_built_in && purpose_ == Purpose::stress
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
