#include "checker/exec/process_runner.hpp"

#include <utility>

#include "base/error.hpp"
#include "checker/exec/host.hpp"
#include "checker/exec/machine.hpp"

namespace bycatch::exec {

ProcessRunner::ProcessRunner(Program program, const Limits& limits, std::size_t lanes)
    : program_(std::move(program)), limits_(limits), lanes_(lanes), warm_(!program_.warm.empty()) {}

ProcessRunner::~ProcessRunner() = default;

Outcome ProcessRunner::start_warm(Lane lane, const Job& job, double seconds) {
    std::unique_ptr<Host>& slot = lanes_[static_cast<std::size_t>(lane)].warm;
    // A local owns the host during the run, so that an exception destroys it and ends the case.
    std::unique_ptr<Host> host = std::move(slot);
    if (!warm_ || (job.converse && program_.host_reads_ahead))
        return start_fresh(lane, job, seconds);
    if (!host || !host->suits(job))
        host = std::make_unique<Host>(program_, /*warm=*/true, limits_.megabytes, job);

    std::optional<Outcome> outcome = host->run(job, limits_for(seconds));
    if (!host->unfit_because().empty()) give_up_warm(host->unfit_because());
    const bool survived = host->usable();
    if (survived) slot = std::move(host);
    host.reset();
    if (outcome && warm_) return std::move(*outcome);

    Outcome fresh = start_fresh(lane, job, seconds);
    if (!survived && fresh.succeeded()) give_up_warm("it ends its warm host");
    return fresh;
}

Outcome ProcessRunner::start_fresh(Lane lane, const Job& job, double seconds) {
    std::unique_ptr<Host>& slot = lanes_[static_cast<std::size_t>(lane)].cold;
    std::unique_ptr<Host> host = std::move(slot);
    if (!host || !host->suits(job))
        host = std::make_unique<Host>(program_, /*warm=*/false, limits_.megabytes, job);

    std::optional<Outcome> outcome = host->run(job, limits_for(seconds));
    if (!outcome) throw Error("the process that watches " + program_.name + " has died");
    if (host->usable()) slot = std::move(host);
    outcome->err = program_.in_users_terms(outcome->err);
    if (!outcome->succeeded() && !outcome->timed_out()) {
        require_runtime();
        throw_if_machine_is_at_fault(program_.name, *outcome, limits_, Caps::of_this_process());
    }
    return std::move(*outcome);
}

void ProcessRunner::require_runtime() {
    if (runtime_starts_ || program_.idle.empty()) return;
    require_to_start({.name = program_.name,
                      .cold = program_.idle,
                      .environment = program_.environment,
                      .in_callers_folder = program_.in_callers_folder,
                      .runtime_megabytes = program_.runtime_megabytes},
                     limits_.megabytes);
    runtime_starts_ = true;
}

void ProcessRunner::give_up_warm(const std::string& because) {
    const std::lock_guard lock(mutex_);
    if (warm_.exchange(false)) cold_because_ = because;
}

std::string ProcessRunner::cold_because() const {
    const std::lock_guard lock(mutex_);
    return cold_because_;
}

Limits ProcessRunner::limits_for(double seconds) const {
    Limits limits = limits_;
    if (seconds > 0) limits.seconds = seconds;
    return limits;
}

}  // namespace bycatch::exec
