#pragma once

#include <vector>

#include "checker/exec/runner.hpp"
#include "checker/runtime/recorders/native/wire.hpp"

namespace bycatch::recording {

/// A run of a program that has a recorder in it.
struct LoggedRun {
    exec::Outcome outcome;
    std::vector<choices::Choice> choices;
};

/// Sends a program's recorder its instructions, and reads its choices back from a file per lane.
class ChoiceLogs {
  public:
    explicit ChoiceLogs(std::size_t lanes) : records_(lanes) {}

    /// `task` must be `produce` or `read`.
    LoggedRun run(exec::Runner& runner, Lane lane, exec::Job job, wire::Task task,
                  const choices::ReplayRequest& request, double seconds) const;

  private:
    std::vector<MemoryFile> records_;
};

/// Returns the attachment that tells a recorder to record nothing.
std::string plain_instructions(std::int64_t seed);

}  // namespace bycatch::recording
