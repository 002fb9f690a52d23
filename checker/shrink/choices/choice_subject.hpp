#pragma once

#include "checker/shrink/axis.hpp"
#include "checker/shrink/choices/subject.hpp"

namespace bycatch::shrink {

/// Returns a failing recording to start shrinking from: the input itself, or a small steered case
/// if the input is long or the producer cannot make it. Raw ranges are narrowed in the result.
std::optional<Recording> start_for(const Recording& failing,
                                   const std::shared_ptr<choices::Producer>& producer,
                                   const TextOrder& order, Oracle& oracle);

/// The ways to delete items along these axes. The recording and the roles must outlive them.
Cuts cuts_along(const Recording& recording, const Roles& roles, std::vector<Axis> axes);

/// Tries to delete chunks of items from the best's choices. `parts` is as in cuts.hpp.
void delete_chosen_items(ProposalReducer& reducer, const Roles& roles, std::size_t parts);

/// An input whose every candidate is made by the producer in its trace.
class ChoiceSubject final : public Subject {
  public:
    using Subject::Subject;

    void study() override;
    void delete_items(std::size_t parts) override { delete_chosen_items(*this, roles(), parts); }
    Proposal revalued(Proposal cut, const Revalue& change, Random* random) const override;

  private:
    std::optional<Recording> replay(Lane lane, const ReplayRequest& request) const override {
        return choices::replay(best().producer, lane, request);
    }
    Cuts find_sound_cuts() override;

    std::size_t studied_at_ = SIZE_MAX;
    std::int64_t unprinted_ = 0;
    std::size_t choices_when_tidied_ = SIZE_MAX;
};

}  // namespace bycatch::shrink
