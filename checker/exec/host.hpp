#pragma once

#include <poll.h>

#include <array>
#include <deque>
#include <optional>

#include "checker/exec/input_pipe.hpp"
#include "checker/exec/monitor.hpp"
#include "checker/exec/outcome.hpp"
#include "checker/exec/program.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/exec/scratch.hpp"
#include "checker/exec/warden.hpp"

namespace bycatch::exec {

/// Runs one program's cases one after another, warm or cold, under one warden.
class Host {
  public:
    Host(const Program& program, bool warm, std::int64_t megabytes, const Job& first_job);

    /// A host serves either dialogues or plain cases.
    bool suits(const Job& job) const {
        return (talk_ != nullptr) == static_cast<bool>(job.converse);
    }

    /// Returns nothing if the host died, never started, or declined the case. A host that declines
    /// a case stays usable. Throws Interrupted.
    std::optional<Outcome> run(const Job& job, const Limits& limits);

    /// False once the host has died or a case has broken a limit. Destroy the host to end the case.
    bool usable() const { return usable_; }
    /// Returns why the program cannot run warm, or an empty string if no reason has shown up.
    const std::string& unfit_because() const { return unfit_because_; }

    // These are for `Job::converse`, while its case runs.

    bool is_warm() const { return warm_; }
    bool is_running() const { return progress_ == Progress::running; }
    /// How the case has ended, once it has.
    const Outcome& outcome() const { return outcome_; }
    /// Waits briefly until either case has printed or ended.
    static void await_any(Host& one, Host& other);
    /// Returns what the case has printed since the last call, and holds the case to its limits.
    /// With `may_wait`, the other side is at work, so sleeping is no fault of this one.
    std::string take_output(bool may_wait);
    void send(std::string_view bytes);
    void end_input();
    /// The host keeps the pipe open, so the other side cannot see this by itself.
    bool has_closed_output();
    /// Whether the case was using the CPU when it was last sampled.
    bool was_awake() const { return is_running() && monitor_->was_awake(); }
    /// Whether the case has read all that was sent, and is blocked in reading more.
    bool waits_for_input();
    /// Sends SIGINT, unless that would not make the case flush its output.
    bool interrupt();
    void abandon(Ending ending);

  private:
    enum class Progress : std::uint8_t { running, done, died, abandoned };
    /// A reply, stdout, stderr, and room for more input.
    using Events = std::array<pollfd, 4>;

    const MemoryFile& attachment(std::size_t index);
    bool await_ready();
    void hand_over(const Job& job);
    /// Waits briefly and collects output. With `patient`, only a reply cuts the wait short.
    Progress exchange(Outcome& outcome, bool patient);
    Events events() const;
    Progress collect(const Events& ready, Outcome& outcome);
    void await_end();
    /// A batch program sends no Reply, so a complete line of output ends its case.
    bool has_answered(const Outcome& outcome) const;
    Progress take_reply(Outcome& outcome);

    const Program& program_;
    bool warm_;
    bool batch_;
    bool ready_;
    bool usable_ = true;
    bool has_run_ = false;
    bool declined_ = false;
    bool has_feedback_folder_ = false;
    std::string unfit_because_;
    std::string_view unsent_;  ///< The part of a batch program's input that is still to be written.

    // The case that runs.
    Progress progress_ = Progress::running;
    Outcome outcome_;
    Limits limits_;
    std::unique_ptr<Monitor> monitor_;
    std::size_t bytes_said_ = 0;

    MemoryFile input_;
    std::unique_ptr<InputPipe> talk_;  ///< Replaces `input_` in a dialogue.
    std::deque<MemoryFile> attachments_;
    Pipe requests_;
    Pipe replies_;
    Pipe out_;
    Pipe err_;
    Scratch scratch_;
    std::optional<Warden> warden_;
};

}  // namespace bycatch::exec
