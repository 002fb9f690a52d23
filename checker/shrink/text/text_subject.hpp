#pragma once

#include "checker/shrink/choices/subject.hpp"
#include "checker/shrink/text/labels.hpp"
#include "checker/shrink/text/stencil.hpp"

namespace bycatch::shrink {

/// An input of unknown format. Its candidates are guesses, so the oracle must validate each.
class TextSubject final : public Subject {
  public:
    TextSubject(std::string failing, const TextOrder& text_order, Oracle& oracle);

    bool is_long() const override;
    void for_each_reading(const std::function<void()>& work) override;
    void delete_items(std::size_t parts) override;
    Proposal revalued(Proposal cut, const Revalue& change, Random* random) const override;

  private:
    std::optional<Recording> replay(Lane lane, const ReplayRequest& request) const override;
    Cuts find_sound_cuts() override;

    bool is_plainly_right(const Cuts& cuts) const;
    const std::vector<Guess>& guesses(std::size_t ordinal);
    void for_each_guess(const std::function<bool(const std::function<Cuts()>&)>& visit);

    std::int64_t largest_ = 0;  ///< The largest number that the input had at first.
    std::unique_ptr<Stencil> stencil_;

    // These cache the analysis of the best, and are stale once `steps()` passes `indexed_at_`.
    std::size_t indexed_at_ = SIZE_MAX;
    std::optional<Document> document_;
    std::vector<Count> counts_;
    std::size_t guessed_ordinal_ = SIZE_MAX;
    std::vector<Guess> guesses_;
};

}  // namespace bycatch::shrink
