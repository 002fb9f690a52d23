#include "checker/exec/machine.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "checker/exec/host.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::exec {
namespace {

std::optional<std::int64_t> finite(rlim_t limit) {
    return limit == RLIM_INFINITY ? std::nullopt : std::optional(static_cast<std::int64_t>(limit));
}

rlimit limit_on(decltype(RLIMIT_STACK) resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit;
}

std::string shown_size(std::int64_t bytes) {
    return fmt::format("{:.4g} MB", static_cast<double>(bytes) / kMebibyte);
}

std::string address_cap(const Caps& caps) {
    return "the address space is capped at " + shown_size(caps.address_bytes.value_or(0)) +
           " (ulimit -v or -d)";
}

bool was_killed_by(const Outcome& outcome, int signal) {
    return outcome.ending == Ending::signalled && outcome.code == signal;
}

bool may_lack_stack(const Outcome& failed) {
    return (was_killed_by(failed, SIGSEGV) && !failed.err.ends_with(protocol::kStackHadRoom)) ||
           mentions_any(failed.err, {"overflowed its stack", "not allowed to raise maximum limit",
                                     "current limit exceeds maximum limit"});
}

bool may_lack_addresses(const Outcome& failed, const Limits& limits, std::int64_t cap) {
    // Threads and runtimes reserve far more than they use, so any cap may be too low for them.
    if (mentions_any(failed.err, {"Cannot allocate memory", "Resource temporarily unavailable",
                                  "start new thread", "native thread", "insufficient memory",
                                  "memory exhausted", "failed to map"})) {
        return true;
    }
    // A program within its memory limit may map twice as much, as when a vector grows.
    const bool is_tight = cap < 2 * limits.megabytes * static_cast<std::int64_t>(kMebibyte);
    const bool was_refused = failed.ending == Ending::memory_limit &&
                             failed.peak_megabytes < static_cast<double>(limits.megabytes);
    return is_tight && (was_refused || was_killed_by(failed, SIGSEGV) ||
                        text::contains(failed.err, "out of memory"));
}

/// Recognises the errors that loaders and runtimes print before any of the program has run. An
/// executable or a --command has no `Program::idle` that could reveal them.
bool never_got_going(const Outcome& failed) {
    constexpr int kCommandNotFound = 127;
    return mentions_any(failed.err,
                        {"error while loading shared libraries", "' not found (required by",
                         "Could not create the Java Virtual Machine",
                         "UnsupportedClassVersionError", "Unable to access jarfile",
                         "Could not find or load main class", "Fatal Python error: init_",
                         ": can't open file '", "Failed to reserve virtual memory"}) ||
           failed.out.starts_with("Error occurred during initialization of VM") ||
           (failed.code == kCommandNotFound && mentions_any(failed.err, {"env: ", "not found"}));
}

/// Returns a clause that blames the machine for the failure, or an empty string.
std::string cause_in_machine(const Outcome& failed, const Limits& limits, const Caps& caps) {
    if (caps.cut_the_stack(limits.megabytes) && may_lack_stack(failed)) {
        return fmt::format("the stack is capped at {} (ulimit -Hs), where a judge gives it {}",
                           shown_size(caps.stack_bytes.value_or(0)),
                           shown_size(stack_bytes_for(limits.megabytes)));
    }
    if (caps.address_bytes && may_lack_addresses(failed, limits, *caps.address_bytes))
        return address_cap(caps);
    if (caps.file_bytes && (was_killed_by(failed, SIGXFSZ) ||
                            mentions_any(failed.err, {"ile too large", "ile size limit"}))) {
        return "the file-size limit is " + shown_size(*caps.file_bytes) + " (ulimit -f)";
    }
    if (caps.cpu_seconds && (was_killed_by(failed, SIGXCPU) || was_killed_by(failed, SIGKILL)))
        return fmt::format("CPU time is capped at {} s (ulimit -t)", *caps.cpu_seconds);
    if (mentions_any(failed.err, {"No space left on device", "Disk quota exceeded"}))
        return "the disk is full";
    if (never_got_going(failed))
        return "its runtime cannot start" +
               (caps.address_bytes ? ", and " + address_cap(caps) : "");
    return "";
}

std::string on_a_new_line(std::string_view said) {
    return text::trim(said).empty() ? "" : "\n" + text::both_ends_of(text::trim(said));
}

}  // namespace

const Caps& Caps::of_this_process() {
    static const Caps caps{
        .stack_bytes = finite(limit_on(RLIMIT_STACK).rlim_max),  // The warden lifts the soft limit.
        .address_bytes =
            finite(std::min(limit_on(RLIMIT_AS).rlim_cur, limit_on(RLIMIT_DATA).rlim_cur)),
        .file_bytes = finite(limit_on(RLIMIT_FSIZE).rlim_cur),
        .cpu_seconds = finite(limit_on(RLIMIT_CPU).rlim_cur)};
    return caps;
}

bool Caps::cut_the_stack(std::int64_t megabytes) const {
    return stack_bytes && *stack_bytes < stack_bytes_for(megabytes);
}

void throw_if_machine_is_at_fault(const std::string& name, Outcome& failed, const Limits& limits,
                                  const Caps& caps) {
    const std::string cause = cause_in_machine(failed, limits, caps);
    failed.err = text::replace_all(failed.err, protocol::kStackHadRoom, "");
    if (cause.empty()) return;
    throw Error(fmt::format("{} failed, but that is no verdict on it, since here {}{}",
                            text::printable(name), cause, on_a_new_line(failed.err)));
}

void require_to_start(const Program& idle, std::int64_t megabytes) {
    constexpr double kLongestStart = 60;
    const Limits limits{.seconds = kLongestStart, .megabytes = megabytes};
    const std::optional<Outcome> outcome =
        Host(idle, /*warm=*/false, megabytes, {}).run({}, limits);
    if (!outcome || outcome->succeeded()) return;
    const Caps& caps = Caps::of_this_process();
    throw Error(
        fmt::format("{} cannot start here, which is no fault of {}: with nothing to do, it "
                    "{}{}{}",
                    text::printable(Path(idle.cold[0]).filename().string()),
                    text::printable(idle.name), describe_ending(*outcome, limits),
                    caps.address_bytes ? ". Note that " + address_cap(caps) : "",
                    on_a_new_line(outcome->out + outcome->err)));
}

}  // namespace bycatch::exec
