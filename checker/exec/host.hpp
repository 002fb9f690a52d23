#pragma once

#include <deque>
#include <optional>

#include "checker/exec/outcome.hpp"
#include "checker/exec/program.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/exec/scratch.hpp"
#include "checker/exec/warden.hpp"

namespace bycatch::exec {

/// Runs one program's cases one after another, warm or cold, under one warden.
class Host {
  public:
    Host(const Program& program, bool warm, std::int64_t megabytes);

    /// Returns nothing if the host died, never started, or declined the case. A host that declines
    /// a case stays usable. Throws Interrupted.
    std::optional<Outcome> run(const Job& job, const Limits& limits);

    /// False once the host has died or a case has broken a limit. Destroy the host to end the case.
    bool usable() const { return usable_; }
    /// Returns why the program cannot run warm, or an empty string if no reason has shown up.
    const std::string& unfit_because() const { return unfit_because_; }

  private:
    enum class Progress : std::uint8_t { running, done, died };

    const MemoryFile& attachment(std::size_t index);
    bool await_ready();
    void hand_over(const Job& job);
    /// Waits briefly and collects output. With `patient`, only a reply cuts the wait short.
    Progress exchange(Outcome& outcome, bool patient);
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

    MemoryFile input_;
    std::deque<MemoryFile> attachments_;
    Pipe requests_;
    Pipe replies_;
    Pipe out_;
    Pipe err_;
    Scratch scratch_;
    std::optional<Warden> warden_;
};

}  // namespace bycatch::exec
