#include "checker/custom/tool.hpp"

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch::custom {
namespace {

exec::Program started_as(exec::Program program, const ToolOptions& options) {
    if (options.cold) program.warm.clear();
    return program;
}

}  // namespace

exec::Program Tool::build(const std::string& role, const std::string& file) {
    try {
        return toolchain::build(file, {.is_tool = true});
    } catch (const toolchain::BuildError& error) {
        throw Error("the " + role + " " + file + " does not build:\n" + error.what());
    } catch (const Error& error) {
        throw Error("the " + role + ": " + error.what());
    }
}

Tool::Tool(std::string role, exec::Program program, const ToolOptions& options)
    : role_(std::move(role)),
      runner_(started_as(std::move(program), options),
              {.seconds = options.seconds, .megabytes = 2048, .output_bytes = kMostOutputBytes},
              options.lanes) {}

exec::Outcome Tool::run(Lane lane, const exec::Job& job, bool failure_matters) {
    exec::Outcome outcome = runner_.run(lane, job);
    const bool audited = runner_.program().is_audited(++runs_);
    if (!outcome.warm || outcome.timed_out() ||
        !(audited || (failure_matters && !outcome.succeeded())))
        return outcome;
    exec::Outcome fresh = runner_.run_fresh(lane, job);
    if (fresh.code != outcome.code || fresh.out != outcome.out)
        runner_.give_up_warm("a warm start changed its result");
    return fresh;
}

ToolError Tool::failure(const exec::Outcome& outcome, const Case& posed) const {
    const std::string advice =
        outcome.timed_out() ? "A tool gets five times --time-limit, if that is more.\n" : "";
    return {title() + " " + exec::describe_ending(outcome, runner_.limits()), posed,
            advice + text::both_ends_of(runner_.program().in_users_terms(outcome.err))};
}

}  // namespace bycatch::custom
