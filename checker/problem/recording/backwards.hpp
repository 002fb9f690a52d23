#pragma once

#include <atomic>
#include <mutex>

#include "checker/problem/recording/choice_logs.hpp"
#include "checker/problem/recording/repair.hpp"

namespace bycatch::recording {

/// A testlib validator that was built with the stand-in, as a maker and a reader of inputs.
class BackwardsValidator final : public choices::Producer {
  public:
    /// Gives the validator's runner, which is built at the first call; null if it has no stand-in.
    using RunnerSource = std::function<exec::Runner*()>;

    BackwardsValidator(RunnerSource runner, std::string title, std::size_t lanes,
                       std::int64_t seed);

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override;
    std::optional<choices::Recording> read(Lane lane, std::string_view input) override;
    std::string title() const override { return title_; }

    /// Whether it can make any input at all. The first call searches hard for a few.
    bool can_generate();
    /// Makes the case of this number; later cases are larger. `can_generate` must have said yes.
    std::optional<choices::Recording> generate(Lane lane, std::int64_t number);

    /// The first values of an input are usually its sizes, so so many are stretched in turn.
    static constexpr std::size_t kStretchedSites = 3;
    /// A case in which one of those is `size`, or the most that is allowed if that is over half.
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
    /// Small valid inputs. Where a new one is hard to find, these are varied.
    std::vector<choices::Recording> examples_;
    std::int64_t fewest_choices_ = INT32_MAX;
};

}  // namespace bycatch::recording
