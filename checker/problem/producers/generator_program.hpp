#pragma once

#include <atomic>

#include "checker/problem/recording/choice_logs.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// A user's generator, which takes a seed and prints one input. It is built with a recorder of its
/// random choices, and rebuilt without one only if the recorder causes trouble.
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
    /// Reruns a seed that failed or gave an invalid input. If the generator behaves differently
    /// without the recorder, drops the recorder for good and returns true.
    bool drop_recorder_if_to_blame(Lane lane, std::int64_t seed);
    /// Says why the generator could not be steered or used for shrinking, if either was tried.
    std::vector<std::string> warnings() const;

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override;
    std::string title() const override { return plain_.title(); }

  private:
    Tool& tool() { return has_recorder() ? recorded_ : plain_; }
    std::string argument_for(std::int64_t seed) const;
    /// Makes a runner for one seed if a warm host cannot pass the seed; otherwise returns null.
    std::unique_ptr<exec::Runner> runner_for(Tool& tool, std::int64_t seed) const;
    /// `clock` seeds the fake time and random devices that the recorder gives the generator.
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
    /// The maxima over unsteered runs, from which a replay's time limit is derived.
    std::atomic<double> slowest_seconds_ = 0;
    std::atomic<std::int64_t> longest_bytes_ = 0;
    mutable std::mutex mutex_;
    std::string unrecorded_because_;
};

}  // namespace bycatch
