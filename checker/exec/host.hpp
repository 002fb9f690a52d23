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

    /// Nothing if the host died before the case ended, never came up, or, being still usable,
    /// declined this case. Throws Interrupted.
    std::optional<Outcome> run(const Job& job, const Limits& limits);

    /// False after a death or a broken limit: destroying the host is how its case is stopped.
    bool usable() const { return usable_; }
    /// Why this warm host shows that the program cannot run warm; empty if it does not.
    const std::string& unfit_because() const { return unfit_because_; }

  private:
    enum class Progress : std::uint8_t { running, done, died };

    bool await_ready();
    void hand_over(const Job& job);
    /// Waits a little, and collects what has come.
    Progress exchange(Outcome& outcome, bool patient);
    /// A batch program sends no reply, only its line.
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
    std::string_view unsent_;  ///< Of a batch program's input.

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
