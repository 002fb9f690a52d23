#include "checker/cli/session.hpp"

#include <algorithm>
#include <list>
#include <random>

#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "checker/cli/problems.hpp"
#include "checker/fishing/solvers.hpp"
#include "checker/search/stages.hpp"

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

}  // namespace

Session::Session(const Options& options, Report& report, Habits habits)
    : options_(options),
      report_(report),
      habits_(habits),
      seed_(options.seed ? *options.seed : std::random_device()() & kLargestSeed),
      pool_(options.jobs > 0 ? options.jobs : available_cores()),
      problem_(
          make_problem(options, seed_, habits.compares_solvers && !options.has_programs(), pool_)),
      context_{*problem_, pool_, options.settings,
               [this](const std::string& status) { status_.show(status); }} {
    context_.settings.shrink = habits.shrinks;
    const std::size_t programs = options.files.size() + options.commands.size();
    if (context_.settings.seconds && programs > 1)
        *context_.settings.seconds /= static_cast<double>(programs);
}

void Session::for_each_group(const std::function<void(const Group&)>& work) {
    try {
        if (!options_.has_programs()) run_solvers(work);
        for (const std::string& file : options_.files)
            run_program(file, /*is_command=*/false, work);
        for (const std::string& command : options_.commands)
            run_program(command, /*is_command=*/true, work);
    } catch (const ToolError& error) {
        std::string message = error.what();
        if (habits_.saves && !error.input().empty()) {
            message +=
                "\nSaved as " +
                report::CaseFolder(options_.out, "").save_input("tool-failure.in", error.input());
        }
        report_.errors.push_back(message);
    }
    for (std::string& warning : problem_->warnings())
        report_.warnings.push_back(std::move(warning));
    const auto failed = [](const Result& result) {
        return result.counterexample && result.verdict != Verdict::outside_statement;
    };
    if (std::any_of(report_.results.begin(), report_.results.end(), failed)) {
        report_.stopped_by = StoppedBy::failure;
    } else if (!report_.errors.empty()) {
        report_.stopped_by = StoppedBy::error;
    }
}

void Session::try_on(const std::vector<Case>& cases) {
    for_each_group([&](const Group& group) {
        for (Entrant* entrant : group) {
            report_.seconds += try_given(entrant->inquiry(), cases);
            try_sanitized(entrant->inquiry(), cases, 0);
        }
    });
}

void Session::run_solvers(const std::function<void(const Group&)>& work) {
    std::vector<Entrant::Setup> setups;
    for (exec::Program& solver : fishing::solvers_in()) {
        if (solver.name == fishing::kTruth && !habits_.runs_the_truth) continue;
        const std::optional<Path> folder = folder_for(solver.name);
        setups.push_back({.program = std::move(solver), .folder = folder});
    }
    if (setups.empty())
        throw Error("there are no solvers to compare beside " + own_executable().string());
    status_.set_subject("solvers");
    run_group(std::move(setups), work);
    if (habits_.runs_the_truth) return;
    report_.results.insert(
        report_.results.begin(),
        {.program = fishing::kTruth, .cases = report_.cases, .is_truth = true, .warm = true});
}

void Session::run_program(const std::string& name, bool is_command,
                          const std::function<void(const Group&)>& work) {
    status_.set_subject(name);
    status_.show("building");
    std::vector<Entrant::Setup> alone(1);
    Entrant::Setup& setup = alone.front();
    setup.folder = folder_for(is_command ? as_folder_name(name) : Path(name).filename().string());
    setup.replay_words = is_command ? exec::Command{"--command", name}
                                    : exec::Command{name.starts_with('-') ? "./" + name : name};
    try {
        if (!is_command && !options_.no_sanitize &&
            toolchain::may_be_sanitized(name, options_.build)) {
            setup.sanitized_build =
                std::make_unique<toolchain::SanitizedBuild>(name, options_.build);
        }
        setup.program = is_command ? toolchain::program_from_command(name, options_.build.allowance)
                                   : toolchain::build(name, options_.build);
    } catch (const Error& error) {
        const bool sources_fault = dynamic_cast<const toolchain::BuildError*>(&error) != nullptr;
        report_.errors.push_back(sources_fault ? name + " does not build" : error.what());
        report_.results.push_back(
            {.program = name, .verdict = Verdict::build_error, .detail = error.what()});
        return;
    }
    try {
        run_group(std::move(alone), work);
    } catch (const ToolError&) {
        throw;
    } catch (const Error& error) {
        report_.errors.emplace_back(error.what());
    }
}

void Session::run_group(std::vector<Entrant::Setup> setups,
                        const std::function<void(const Group&)>& work) {
    std::list<Entrant> entrants;
    Group group;
    for (Entrant::Setup& setup : setups) {
        if (options_.cold) setup.program.warm.clear();
        group.push_back(&entrants.emplace_back(context_, options_, std::move(setup)));
    }
    // After an error, "agrees" would claim too much. After an interrupt, it holds for its cases.
    const auto collect = [&](bool failures_only) {
        for (Entrant* entrant : group) {
            report_.cases = std::max(report_.cases, entrant->inquiry().result().cases);
            if (!failures_only || entrant->inquiry().concluded())
                report_.results.push_back(entrant->conclude(report_.errors));
        }
    };
    try {
        work(group);
    } catch (...) {
        collect(/*failures_only=*/!interrupted());
        throw;
    }
    collect(/*failures_only=*/false);
}

std::optional<Path> Session::folder_for(const std::string& name) {
    if (!habits_.saves) return std::nullopt;
    std::string unique = name;
    for (int copy = 2; !folder_names_.insert(unique).second; ++copy)
        unique = name + "-" + std::to_string(copy);
    return Path(options_.out) / unique;
}

}  // namespace bycatch::cli
