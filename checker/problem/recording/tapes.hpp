#pragma once

#include <vector>

#include "checker/exec/runner.hpp"
#include "checker/runtime/recorders/native/wire.hpp"

namespace bycatch::recording {

/// A run of a program that has a recorder in it.
struct TapedRun {
    exec::Outcome outcome;
    std::vector<choices::Choice> choices;
};

/// Carries scripts to programs and choices back, through a file for each lane.
class Tapes {
  public:
    explicit Tapes(std::size_t lanes) : records_(lanes) {}

    /// `task` is produce or read.
    TapedRun run(exec::Runner& runner, Lane lane, exec::Job job, wire::Task task,
                 const choices::Script& script, double seconds) const;

  private:
    std::vector<MemoryFile> records_;
};

/// The attachment for a run that records nothing.
std::string plain_order(std::int64_t seed);

}  // namespace bycatch::recording
