#include "checker/custom/tool.hpp"

#include <utility>

#include "checker/run/build.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace bycatch::custom {
namespace {

run::Program started_as(run::Program program, const ToolOptions& options) {
    if (options.cold) program.warm.clear();
    return program;
}

}  // namespace

run::Program Tool::build(const std::string& role, const std::string& file) {
    try {
        return run::build(file, {.is_tool = true});
    } catch (const run::BuildError& error) {
        throw Error("the " + role + " " + file + " does not build:\n" + error.what());
    } catch (const Error& error) {
        throw Error("the " + role + ": " + error.what());
    }
}

Tool::Tool(std::string role, run::Program program, const ToolOptions& options)
    : role_(std::move(role)),
      runner_(started_as(std::move(program), options),
              {.seconds = options.seconds, .megabytes = 2048, .output_bytes = kMostOutputBytes},
              options.lanes) {}

run::Outcome Tool::run(Lane lane, const run::Job& job, bool failure_matters) {
    run::Outcome outcome = runner_.run(lane, job);
    const bool audited = runner_.program().is_audited(++runs_);
    if (!outcome.warm || outcome.timed_out() ||
        !(audited || (failure_matters && !outcome.succeeded())))
        return outcome;
    run::Outcome fresh = runner_.run_fresh(lane, job);
    if (fresh.code != outcome.code || fresh.out != outcome.out)
        runner_.give_up_warm("a warm start changed its result");
    return fresh;
}

ToolError Tool::failure(const run::Outcome& outcome, const Case& posed) const {
    const std::string advice =
        outcome.timed_out() ? "A tool gets five times --time-limit, if that is more.\n" : "";
    return {title() + " " + run::describe_ending(outcome, runner_.limits()), posed,
            advice + text::both_ends_of(runner_.program().in_users_terms(outcome.err))};
}

}  // namespace bycatch::custom
