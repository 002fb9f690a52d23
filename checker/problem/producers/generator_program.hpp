#pragma once

#include <atomic>

#include "checker/problem/recording/choice_logs.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// A user's generator: it gets a seed, and prints one input. It is built once, with a recorder of
/// its choices, and again without one only if that goes wrong.
class GeneratorProgram final : public choices::Producer {
  public:
    GeneratorProgram(const ProgramSpec& spec, const ToolOptions& options);

    /// Throws Error.
    void build() { tool().runner(); }
    /// Fills in the input of a case from the seed of its trace. Throws ToolError.
    void generate(Lane lane, Case& made);
    /// Whether a fresh process prints this case again.
    bool repeats(Lane lane, const Case& made);

    bool has_recorder();
    /// For a seed that has given trouble: if the program does otherwise without the recorder, it
    /// runs without from now on, and this returns true.
    bool drop_recorder_if_to_blame(Lane lane, std::int64_t seed);
    /// Why it cannot be steered or shrunk through, if that was tried.
    std::vector<std::string> warnings() const;

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override;
    std::string title() const override { return plain_.title(); }

  private:
    Tool& tool() { return has_recorder() ? recorded_ : plain_; }
    std::string argument_for(std::int64_t seed) const;
    /// For arguments that a host cannot vary: a runner for one seed. Otherwise null.
    std::unique_ptr<exec::Runner> runner_for(Tool& tool, std::int64_t seed) const;
    /// `clock` decides the time and the random devices that the recorder shows to it.
    exec::Outcome run(Tool& tool, Lane lane, std::int64_t seed, std::int64_t clock, bool fresh);
    void drop_recorder(const std::string& because);

    std::size_t lanes_;
    /// The argument that holds the seed, if a host can fill it in.
    std::optional<std::string> seed_word_;
    Tool recorded_;
    Tool plain_;
    recording::ChoiceLogs logs_;

    std::once_flag recorder_tried_;
    std::atomic<bool> has_recorder_ = false;
    std::atomic<bool> was_replayed_ = false;
    std::atomic<bool> has_chosen_ = false;
    /// Of its own cases. They tell how long a replay may take.
    std::atomic<double> slowest_seconds_ = 0;
    std::atomic<std::int64_t> longest_bytes_ = 0;
    mutable std::mutex mutex_;
    std::string unrecorded_because_;
};

}  // namespace bycatch
