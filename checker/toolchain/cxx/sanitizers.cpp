#include "checker/toolchain/cxx/sanitizers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/exec/machine.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::toolchain {
namespace {

/// Reduces "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x..." to the error.
std::string_view gist_of(std::string_view line) {
    if (const std::size_t at = line.find("AddressSanitizer: "); at != std::string_view::npos) {
        line.remove_prefix(at);
        return line.substr(0, std::min(line.find(" on "), line.find(" (")));
    }
    const std::size_t assertion = line.find("Assertion ");
    return assertion == std::string_view::npos ? line : line.substr(assertion);
}

Program with_options(Program program, bool with_source_lines) {
    // Leaks and mismatched deallocations are common in contest code, and harmless.
    const std::string symbolize = with_source_lines ? "symbolize=1" : "symbolize=0";
    program.environment.push_back(
        "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
        "handle_abort=1:handle_sigill=1:quarantine_size_mb=16:print_legend=0:" +
        symbolize);
    program.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + symbolize);
    program.runtime_megabytes = 2048;
    return program;
}

/// Checks that the build starts: ASan needs terabytes of addresses, and may need a fixed layout.
Program build_and_try(const std::string& file, BuildOptions options) {
    options.instrumentation = Instrumentation::sanitizers;
    Program program = build(file, options);
    if (program.warm.empty()) return program;  // kIdleMarker needs the fork server.
    Program idle = with_options(program, /*with_source_lines=*/false);
    idle.environment.emplace_back(exec::protocol::kIdleMarker);
    exec::require_to_start(idle, program.allowance.megabytes);
    return program;
}

}  // namespace

SanitizedBuild::SanitizedBuild(const std::string& file, const BuildOptions& options)
    : BackgroundBuild([=] { return build_and_try(file, options); }, /*starts_now=*/false) {}

Program SanitizedBuild::program(bool with_source_lines) const {
    return with_options(wait(), with_source_lines);
}

bool has_finding(const exec::Outcome& outcome) {
    return !outcome.succeeded() &&
           exec::mentions_any(outcome.err, {"runtime error:", "ERROR: AddressSanitizer:"}) &&
           !exec::mentions_any(outcome.err, {"stack-overflow", "out of memory", "out-of-memory"});
}

std::string summarise_finding(const exec::Outcome& outcome, const Program& program) {
    constexpr std::size_t kMostFrames = 4;
    std::string gist;
    std::vector<std::string> frames;
    bool in_first_stack = false;
    for (const std::string_view untrimmed : text::lines(outcome.err)) {
        const std::string_view line = text::trim(untrimmed);
        const bool is_frame = line.starts_with('#') && text::contains(line, " 0x");
        if (in_first_stack && !is_frame) break;
        in_first_stack = is_frame;
        if (gist.empty() &&
            exec::mentions_any(line, {"runtime error:", "ERROR: Addr", "Assertion ", "what():"})) {
            gist = gist_of(line);
        }
        const std::size_t place = line.rfind(" " + program.name + ":");
        const std::size_t function = line.find(" in ");
        if (!is_frame || place == std::string_view::npos || function > place) continue;
        const std::string_view signature = line.substr(function, place - function);
        const std::string frame = "at" + std::string(line.substr(place)) +
                                  std::string(signature.substr(0, signature.find('(')));
        if (frames.size() < kMostFrames && (frames.empty() || frames.back() != frame))
            frames.push_back(frame);
    }
    if (frames.empty() && !text::contains(gist, program.name)) return "";
    frames.insert(frames.begin(), gist);
    return text::join(frames, "\n");
}

}  // namespace bycatch::toolchain
