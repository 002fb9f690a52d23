#include "checker/problem/tool.hpp"

#include <csignal>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/judging/conventions.hpp"
#include "checker/toolchain/languages/languages.hpp"

namespace bycatch {
namespace {

constexpr std::int64_t kToolMegabytes = 2048;
constexpr std::size_t kToolOutputBytes = 64 * kMebibyte;

/// The options to try in order: the tools' own, then with the user's added, and last without flags,
/// since --tool-flags may be meant for a tool in another language.
std::vector<toolchain::BuildOptions> ways_to_build(const ProgramSpec& spec,
                                                   const ToolOptions& options) {
    toolchain::BuildOptions own = options.build;
    own.is_tool = true;
    own.language = spec.language;
    own.standard = spec.standard;
    std::vector<toolchain::BuildOptions> ways{own};

    const toolchain::BuildOptions& users = options.users_build;
    const auto add_way = [&](const exec::Command& flags) {
        toolchain::BuildOptions& way = ways.emplace_back(own);
        way.flags.insert(way.flags.end(), flags.begin(), flags.end());
        way.compiler = users.compiler;
        way.interpreter = users.interpreter;
    };
    if (!users.flags.empty()) add_way(users.flags);
    if (!users.compiler.empty() || !users.interpreter.empty()) add_way({});
    if (!own.flags.empty()) ways.emplace_back(own).flags.clear();
    return ways;
}

/// Leaves only the message of a panic in Rust, or of a failed assertion in C#.
std::string without_frames(std::string_view message) {
    if (!exec::mentions_any(message, {"' panicked at ", ") panicked at ", "Process terminated."}))
        return std::string(message);
    std::string kept;
    for (const std::string_view line : text::lines(message)) {
        if (line.starts_with("stack backtrace:") || line.starts_with("note: ") ||
            line.starts_with("   at "))
            break;
        const bool is_heading =
            (line.starts_with("thread '") && line.ends_with(':')) || line == "Process terminated.";
        if (!is_heading) kept.append(line).append("\n");
    }
    return kept;
}

}  // namespace

bool exited_accepting(const exec::Outcome& outcome) {
    return outcome.ending == exec::Ending::exited &&
           (outcome.code == 0 || outcome.code == kIcpcAccepted);
}

bool died_of_exception(const exec::Outcome& outcome) {
    return !exited_accepting(outcome) &&
           std::ranges::any_of(
               toolchain::messages_of_any_language(&toolchain::Language::exception_messages),
               [&](auto message) { return text::contains(outcome.err, message); });
}

bool failed_an_assertion(const exec::Outcome& outcome) {
    if (outcome.ending == exec::Ending::signalled)
        return outcome.code == SIGABRT && text::contains(outcome.err, "Assertion ");
    return outcome.ending == exec::Ending::exited && !exited_accepting(outcome) &&
           exec::mentions_any(outcome.err, {"AssertionError", "assertion failed", "assertion `"});
}

std::string without_traceback(std::string_view message) {
    const std::size_t at = message.rfind("AssertionError");
    if (at == std::string_view::npos)
        return text::both_ends_of(text::trim(without_frames(message)));
    std::string kept;
    std::string_view statement;
    for (const std::string_view line :
         text::lines(message.substr(0, message.rfind('\n', at) + 1))) {
        if (text::trim(line).starts_with("assert")) statement = line;
        // Node begins with the place of the throw.
        if (!line.empty() && !line.starts_with(' ') && !line.starts_with("Traceback") &&
            !line.starts_with("node:"))
            kept.append(line).append("\n");
    }
    std::string_view rest = message.substr(at);
    text::take_while(rest, [](char c) { return c != ':' && c != '\n'; });
    std::string said;
    for (const std::string_view line : text::lines(rest.substr(rest.starts_with(':') ? 1 : 0))) {
        if (!said.empty() && text::trim(line).starts_with("at ")) break;
        said.append(line).append("\n");
    }
    // An assertion with no message of its own is quoted.
    return text::both_ends_of(kept +
                              std::string(text::trim(text::trim(said).empty() ? statement : said)));
}

Tool::Tool(std::string role, ProgramSpec spec, const ToolOptions& options, Recipe recipe)
    : role_(std::move(role)),
      spec_(std::move(spec)),
      options_(options),
      recipe_(std::move(recipe)) {
    for (toolchain::BuildOptions& way : ways_to_build(spec_, options))
        variants_.push_back({std::move(way)});
}

exec::Runner& Tool::built(Variant& variant) const {
    exec::Program program = recipe_ ? recipe_(spec_.file, variant.options)
                                    : toolchain::build(spec_.file, variant.options);
    if (!recipe_) program.add_arguments(spec_.arguments);
    if (options_.cold) program.warm.clear();
    variant.runner = std::make_unique<exec::ProcessRunner>(
        std::move(program), exec::Limits{options_.seconds, kToolMegabytes, kToolOutputBytes},
        options_.lanes);
    return *variant.runner;
}

void Tool::build_somehow() {
    const std::lock_guard lock(mutex_);
    while (current_ == nullptr && next_variant_ < variants_.size()) {
        std::string complaint;
        try {
            built(variants_[next_variant_]);
            current_ = &variants_[next_variant_];
        } catch (const toolchain::BuildError& error) {
            complaint = title() + " does not build:\n" + error.what() +
                        "\nIf it needs flags of its own, give them with --tool-flags.";
        } catch (const Error& error) {
            complaint = "the " + role_ + ": " + error.what();
        }
        if (next_variant_++ == 0) build_error_ = std::make_exception_ptr(Error(complaint));
    }
    if (current_ == nullptr) std::rethrow_exception(build_error_);
}

exec::Runner& Tool::runner() {
    if (current_ == nullptr) build_somehow();
    return *current_.load()->runner;
}

bool Tool::builds() {
    try {
        runner();
        return true;
    } catch (const Error&) {
        return false;
    }
}

const toolchain::BuildOptions& Tool::build_options() const {
    const Variant* current = current_;
    return (current != nullptr ? *current : variants_.front()).options;
}

std::optional<exec::Outcome> Tool::start_otherwise(Lane lane, const exec::Job& job) {
    const std::lock_guard lock(mutex_);
    while (next_variant_ < variants_.size() && !has_started_) {
        Variant& variant = variants_[next_variant_++];
        try {
            exec::Outcome outcome = built(variant).run_fresh(lane, job);
            if (!exited_accepting(outcome)) continue;
            current_ = &variant;
            has_started_ = true;
            return outcome;
        } catch (const Error&) {
            continue;  // The first failure is the one to show.
        }
    }
    // Another lane may just have found a variant that works.
    return has_started_ ? std::optional(runner().run_fresh(lane, job)) : std::nullopt;
}

exec::Outcome Tool::run(Lane lane, const exec::Job& job, bool failure_matters, double seconds) {
    const bool had_started = has_started_;
    exec::Runner& current = runner();
    exec::Outcome outcome = current.run(lane, job, seconds);
    if (outcome.timed_out()) return outcome;
    const bool audited = current.program().is_audited(++runs_);
    if (outcome.warm && (audited || (failure_matters && !exited_accepting(outcome)))) {
        exec::Outcome fresh = current.run_fresh(lane, job);
        if (fresh.code != outcome.code || fresh.out != outcome.out)
            current.give_up_warm("a warm start changed its result");
        outcome = std::move(fresh);
    }
    if (had_started) return outcome;
    if (!exited_accepting(outcome)) return start_otherwise(lane, job).value_or(outcome);
    has_started_ = true;
    return outcome;
}

ToolError Tool::failure(const exec::Outcome& outcome, const Case& test_case) {
    const std::string advice =
        outcome.timed_out() ? "A tool gets five times --time-limit, if that is more.\n" : "";
    return {title() + " " + exec::describe_ending(outcome, runner().limits()), test_case,
            advice + text::both_ends_of(runner().program().in_users_terms(outcome.err))};
}

}  // namespace bycatch
