#include "checker/problem/producers/generator_program.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/problem/recording/instruments.hpp"

namespace bycatch {
namespace {

constexpr std::string_view kSeedMark = "{seed}";

bool holds_seed(const std::string& argument) { return text::contains(argument, kSeedMark); }

std::string with_seed(std::string_view argument, std::int64_t seed) {
    return text::replace_all(argument, kSeedMark, std::to_string(seed));
}

/// Some generators read their seed from stdin.
std::string stdin_for(std::int64_t seed) { return std::to_string(seed) + "\n"; }

ProgramSpec with_seed_placed(ProgramSpec spec) {
    if (std::ranges::none_of(spec.arguments, holds_seed))
        spec.arguments.emplace(spec.arguments.begin(), kSeedMark);
    return spec;
}

/// A host varies one argument from case to case, and only a short one.
std::optional<std::string> seed_word_in(const exec::Command& arguments) {
    const std::string& word = *std::ranges::find_if(arguments, holds_seed);
    const bool fits = with_seed(word, kLargestSeed).size() < sizeof(exec::protocol::Request);
    const bool is_alone = std::ranges::count_if(arguments, holds_seed) == 1;
    return fits && is_alone ? std::optional(word) : std::nullopt;
}

Tool::Recipe as_generator(Tool::Recipe build, exec::Command arguments) {
    if (seed_word_in(arguments)) {
        std::ranges::replace_if(arguments, holds_seed, std::string(exec::protocol::kArgumentSlot));
    } else {
        arguments.clear();
    }
    return [build = std::move(build), arguments](const std::string& file,
                                                 const toolchain::BuildOptions& options) {
        exec::Program program = build(file, options);
        program.add_arguments(arguments);
        // A generator reads no case, but a file that it writes in place of stdout is its output.
        std::erase_if(program.local_files,
                      [](const exec::LocalFile& local) { return !local.written; });
        return program;
    };
}

template <class Number>
void raise_to(std::atomic<Number>& most, Number value) {
    for (Number known = most; known < value && !most.compare_exchange_weak(known, value);) {
    }
}

}  // namespace

GeneratorProgram::GeneratorProgram(const ProgramSpec& spec, const ToolOptions& options)
    : lanes_(options.lanes),
      seed_word_(seed_word_in(with_seed_placed(spec).arguments)),
      recorded_("generator", with_seed_placed(spec), options,
                as_generator(recording::build_recordable, with_seed_placed(spec).arguments)),
      plain_("generator", recorded_.spec(), options,
             as_generator(toolchain::build, recorded_.spec().arguments)),
      logs_(options.lanes) {}

bool GeneratorProgram::has_recorder() {
    std::call_once(recorder_tried_, [&] {
        if (!recording::has_recorder_for(recorded_.spec().file, recorded_.spec().language)) return;
        has_recorder_ = recorded_.builds();
        if (!has_recorder_) drop_recorder("it does not build with bycatch's recorder");
    });
    return has_recorder_;
}

void GeneratorProgram::drop_recorder(const std::string& because) {
    const std::lock_guard lock(mutex_);
    has_recorder_ = false;
    unrecorded_because_ = because;
}

std::string GeneratorProgram::argument_for(std::int64_t seed) const {
    return with_seed(seed_word_.value_or(""), seed);
}

std::unique_ptr<exec::Runner> GeneratorProgram::runner_for(Tool& tool, std::int64_t seed) const {
    if (seed_word_) return nullptr;
    exec::Program program = tool.runner().program();
    program.warm.clear();
    for (const std::string& argument : tool.spec().arguments)
        program.add_arguments({with_seed(argument, seed)});
    return std::make_unique<exec::ProcessRunner>(std::move(program), tool.runner().limits(),
                                                 lanes_);
}

exec::Outcome GeneratorProgram::run(Tool& tool, Lane lane, std::int64_t seed, std::int64_t clock,
                                    bool fresh) {
    const std::string input = stdin_for(seed);
    const std::string order = recording::plain_instructions(clock);
    exec::Job job{.input = input, .argument = argument_for(seed)};
    if (&tool == &recorded_) job.attachments = {order};
    if (const auto own = runner_for(tool, seed)) return own->run_fresh(lane, job);
    return fresh ? tool.runner().run_fresh(lane, job) : tool.run(lane, job);
}

bool GeneratorProgram::drop_recorder_if_to_blame(Lane lane, std::int64_t seed) {
    if (!has_recorder()) return true;  // Another lane has just dropped the recorder.
    const auto result_of = [&](Tool& tool, std::int64_t clock) {
        exec::Outcome outcome = run(tool, lane, seed, clock, /*fresh=*/true);
        return outcome.succeeded() ? std::optional(std::move(outcome.out)) : std::nullopt;
    };
    // The output of a generator that seeds itself from the clock cannot be compared.
    const std::optional<std::string> recorded = result_of(recorded_, seed);
    if (recorded != result_of(recorded_, seed ^ 1)) return false;
    const std::optional<std::string> plain = result_of(plain_, seed);
    if (!plain || plain == recorded) return false;
    drop_recorder(recorded ? "bycatch's recorder changes what it prints"
                           : "it fails with bycatch's recorder");
    return true;
}

void GeneratorProgram::generate(Lane lane, Case& made) {
    const std::int64_t seed = made.trace.seed;
    Tool& used = tool();
    exec::Outcome outcome = run(used, lane, seed, seed, /*fresh=*/false);
    if (!outcome.succeeded()) {
        if (&used == &plain_ || outcome.timed_out() || !drop_recorder_if_to_blame(lane, seed))
            throw used.failure(outcome, made);
        return generate(lane, made);
    }
    raise_to(slowest_seconds_, outcome.cpu_seconds);
    raise_to(longest_bytes_, std::ssize(outcome.out));
    made.input = std::move(outcome.out);
}

bool GeneratorProgram::repeats(Lane lane, const Case& made) {
    return run(tool(), lane, made.trace.seed, made.trace.seed, /*fresh=*/true).out == made.input;
}

std::optional<choices::Recording> GeneratorProgram::replay(Lane lane,
                                                           const choices::ReplayRequest& request) {
    // A steered generator may loop for ever without making a choice. The limit is a multiple of its
    // normal time, plus recording time: Java and JavaScript walk the stack for each choice.
    constexpr double kLeastSeconds = 0.5;
    constexpr double kTimesItsOwn = 5;
    constexpr double kSecondsAByte = 2e-5;
    if (!has_recorder()) return std::nullopt;
    exec::Runner& shared = recorded_.runner();
    const double seconds =
        std::min(shared.limits().seconds, kLeastSeconds + kTimesItsOwn * slowest_seconds_ +
                                              kSecondsAByte * static_cast<double>(longest_bytes_));
    const std::int64_t seed = request.seed & kLargestSeed;
    const auto own = runner_for(recorded_, seed);
    const std::string input = stdin_for(seed);
    recording::LoggedRun run =
        logs_.run(own ? *own : shared, lane, {.input = input, .argument = argument_for(seed)},
                  wire::Task::produce, request, seconds);
    if (!run.outcome.succeeded()) return std::nullopt;
    was_replayed_ = true;
    if (run.choices.empty()) return std::nullopt;
    has_chosen_ = true;
    return choices::Recording{std::move(run.outcome.out), {.choices = std::move(run.choices)}};
}

std::vector<std::string> GeneratorProgram::warnings() const {
    const std::lock_guard lock(mutex_);
    const std::string because = unrecorded_because_.empty() && was_replayed_ && !has_chosen_
                                    ? "it draws from no source of random numbers that bycatch knows"
                                    : unrecorded_because_;
    if (because.empty()) return {};
    return {title() + " is neither steered nor rerun for smaller cases, because " + because};
}

}  // namespace bycatch
