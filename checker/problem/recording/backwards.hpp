#pragma once

#include <atomic>
#include <mutex>

#include "checker/problem/recording/choice_logs.hpp"
#include "checker/problem/recording/repair.hpp"

namespace bycatch::recording {

/// A testlib validator, built with stand_in_testlib.h so that its reads can also generate an input.
class BackwardsValidator final : public choices::Producer {
  public:
    /// Builds the validator at the first call. Returns null if it does not build with the stand-in.
    using RunnerSource = std::function<exec::Runner*()>;

    BackwardsValidator(RunnerSource runner, std::string title, std::size_t lanes,
                       std::int64_t seed);

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override;
    std::optional<choices::Recording> read(Lane lane, std::string_view input) override;
    std::string title() const override { return title_; }

    /// Whether the validator can generate any input. The first call searches for a few examples.
    bool can_generate();
    /// Makes case `number`; later cases are larger. `can_generate` must have returned true.
    std::optional<choices::Recording> generate(Lane lane, std::int64_t number);

    /// The first choices of an input are usually its sizes, so this many are stretched in turn.
    static constexpr std::size_t kStretchedSites = 3;
    /// Makes a case whose `nth` choice is `size`, or its maximum if that is over half of `size`.
    std::optional<choices::Recording> stretch(Lane lane, std::size_t nth, std::int64_t size);

  private:
    ValidatorRun attempt(Lane lane, const choices::ReplayRequest& request);
    std::optional<choices::Recording> search(Lane lane, const choices::ReplayRequest& request,
                                             const Effort& effort, std::int64_t most_choices);

    RunnerSource runner_;
    std::string title_;
    std::int64_t seed_;
    ChoiceLogs logs_;

    std::atomic<double> cpu_seconds_ = 0;  ///< The total of all attempts.
    std::once_flag surveyed_;
    /// Small valid inputs, which `generate` mutates when it cannot find a new one.
    std::vector<choices::Recording> examples_;
    std::int64_t fewest_choices_ = INT32_MAX;
};

}  // namespace bycatch::recording
