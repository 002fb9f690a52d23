#include "checker/problem/judging/reference_program.hpp"

#include <utility>

#include "checker/exec/process_runner.hpp"

namespace bycatch {

void ReferenceProgram::build() {
    const std::lock_guard lock(mutex_);
    // The sanitized build starts first, in the background, since a wrong answer will wait for it.
    start_sanitized_build();
    tool_.runner();
}

bool ReferenceProgram::has_undefined_behaviour(Lane lane, std::string_view input) {
    exec::Runner* runner = sanitized_runner(/*with_source_lines=*/false);
    if (runner == nullptr || !toolchain::has_finding(runner->run_fresh(lane, {input})))
        return false;
    if (!has_named_a_line_ && !locate_undefined_behaviour(lane, input).empty())
        has_named_a_line_ = true;
    return has_named_a_line_;
}

std::string ReferenceProgram::locate_undefined_behaviour(Lane lane, std::string_view input) {
    exec::Runner* runner = sanitized_runner(/*with_source_lines=*/true);
    if (runner == nullptr) return "";
    return toolchain::summarise_finding(runner->run_fresh(lane, {input}), runner->program());
}

/// Starts the background build, or restarts it if the tool has switched to other options.
void ReferenceProgram::start_sanitized_build() {
    const toolchain::BuildOptions& options = tool_.build_options();
    if (!sanitize_ || quick_runner_ || std::exchange(sanitized_like_, &options) == &options) return;
    sanitized_.reset();
    if (toolchain::may_be_instrumented(tool_.spec().file, options,
                                       toolchain::Instrumentation::sanitizers))
        sanitized_ = std::make_unique<toolchain::SanitizedBuild>(tool_.spec().file, options);
    if (sanitized_) sanitized_->start();
}

exec::Runner* ReferenceProgram::sanitized_runner(bool with_source_lines) {
    const std::lock_guard lock(mutex_);
    start_sanitized_build();
    std::unique_ptr<exec::Runner>& runner = with_source_lines ? runner_with_lines_ : quick_runner_;
    if (runner || !sanitized_) return runner.get();
    try {
        runner = std::make_unique<exec::ProcessRunner>(sanitized_->program(with_source_lines),
                                                       tool_.runner().limits(), lanes_);
    } catch (const Error&) {
        sanitized_.reset();  // Sanitizers that fail to build are no fault of the reference.
    }
    return runner.get();
}

}  // namespace bycatch
