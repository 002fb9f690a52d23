#include "checker/custom/user_generator.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "checker/exec/protocol.hpp"

namespace bycatch::custom {
namespace {

exec::Program as_generator(exec::Program program, const exec::Command& arguments) {
    program.add_arguments({std::string(exec::protocol::kArgumentSlot)});
    program.add_arguments(arguments);
    program.environment.emplace_back("BYCATCH_DRAWS=1");
    // It reads no case. A file that it writes in place of stdout is still its output.
    std::erase_if(program.local_files, [](const exec::LocalFile& file) { return !file.written; });
    return program;
}

}  // namespace

UserGenerator::UserGenerator(exec::Program program, const exec::Command& arguments,
                             std::int64_t seed, const ToolOptions& options)
    : taped_(program.staged_name.ends_with(".py")),
      seed_(seed),
      tool_("generator", as_generator(std::move(program), arguments), options) {}

std::string UserGenerator::seed_of(std::int64_t number) const {
    // Consecutive, so that no two cases of a run share one; from a start that the run's seed picks.
    return std::to_string((Random(seed_, 0).next() + number) & kLargestSeed);
}

exec::Outcome UserGenerator::run(Lane lane, std::int64_t number, std::string_view script,
                                 double seconds) {
    return tool_.runner().run(lane, {.input = taped_ ? script : "", .argument = seed_of(number)},
                              seconds);
}

Case UserGenerator::generate(Lane lane, std::int64_t number) {
    Case made{.origin = fmt::format("case {} (seed {}, generator seed {})", number, seed_,
                                    seed_of(number)),
              .number = number};
    const std::string script = taped_ ? "plain " + seed_of(number) + " 0" : "";
    const exec::Job job{.input = script, .argument = seed_of(number)};
    exec::Outcome outcome = tool_.runner().run(lane, job);
    if (number == 1 ? outcome.succeeded()
                    : outcome.warm && !outcome.succeeded() && !outcome.timed_out()) {
        exec::Outcome fresh = tool_.runner().run_fresh(lane, job);
        const std::lock_guard lock(mutex_);
        if (number == 1) repeatable_ = fresh.out == outcome.out;
        outcome = std::move(fresh);
    }
    if (!outcome.succeeded()) throw tool_.failure(outcome, made);
    if (outcome.out.empty()) throw ToolError(tool_.title() + " printed nothing", made, "");
    made.input = std::move(outcome.out);
    watch_variety(made.input, number);
    return made;
}

void UserGenerator::watch_variety(const std::string& input, std::int64_t number) {
    constexpr std::int64_t kMostWatched = 500;
    if (number > kMostWatched) return;
    const std::lock_guard lock(mutex_);
    watched_ = std::max(watched_, number);
    distinct_.insert(std::hash<std::string>()(input));
}

Sentences UserGenerator::warnings() const {
    const std::lock_guard lock(mutex_);
    const std::int64_t distinct = std::ssize(distinct_);
    if (distinct == 1 && watched_ >= 5) {
        return {
            fmt::format("{} ignores its seed: it printed the same input for {} seeds. The seed is "
                        "its first argument",
                        tool_.title(), watched_)};
    }
    if (distinct > 0 && 4 * distinct <= watched_) {
        return {fmt::format("{} repeats itself: {} seeds gave only {} different inputs",
                            tool_.title(), watched_, distinct)};
    }
    if (repeatable_) return {};
    return {
        tool_.title() +
        " ignores its seed: one seed gave two different inputs, so --seed cannot repeat this run"};
}

std::optional<shrink::Drawn> UserGenerator::record(std::int64_t number) {
    if (!taped_) return std::nullopt;
    const exec::Outcome outcome = run(Lane::main, number, "record " + seed_of(number) + " 0");
    recording_seconds_ = outcome.wall_seconds;
    shrink::Drawn drawn = shrink::Drawn::parse(outcome.out);
    return outcome.succeeded() && !drawn.draws.empty() ? std::optional(std::move(drawn))
                                                       : std::nullopt;
}

std::optional<shrink::Drawn> UserGenerator::replay(std::int64_t number, const std::string& script) {
    const exec::Outcome outcome = run(Lane::main, number, script, 0.2 + 3 * recording_seconds_);
    if (!outcome.succeeded() || !text::contains(outcome.out, std::string_view("\0", 1)))
        return std::nullopt;
    return shrink::Drawn::parse(outcome.out);
}

}  // namespace bycatch::custom
