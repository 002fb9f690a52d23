#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "checker/shrink/moves/mutant.hpp"

namespace bycatch {

/// Something that a run can show: a branch taken about so often, a comparison, a kind of answer.
struct Feature {
    std::uint64_t key = 0;
    /// For a comparison, how far its operands were from equal. Otherwise 0.
    std::uint64_t distance = 0;
};

/// A valid input that the guided search can change.
struct Specimen {
    choices::Recording recording;
    std::size_t producer = 0;  ///< Its index among the problem's producers.
    std::vector<shrink::Operands> compared;
};

/// Keeps the best input for each feature: the closest, and among those the shortest. What it does
/// depends on the order of the features, but never on the values of their keys.
class Corpus {
  public:
    /// Past this number of inputs, those for the commonest features are dropped.
    static constexpr std::size_t kMostSpecimens = 400;

    void offer(const std::shared_ptr<const Specimen>& specimen,
               const std::vector<Feature>& features);
    /// Lists the inputs anew after some were offered, and drops those beyond the limit.
    void tidy();

    /// Favours the inputs for rare features, and mostly those with at most `short_length` choices.
    /// The corpus must be tidy, and not empty.
    const Specimen& pick(Random& random, std::size_t short_length) const;
    const std::vector<const Specimen*>& specimens() const { return specimens_; }

  private:
    struct Slot {
        std::shared_ptr<const Specimen> best;
        std::uint64_t distance = 0;
        std::int64_t hits = 0;  ///< The runs that have shown the feature since it last came closer.
    };

    std::unordered_map<std::uint64_t, std::size_t> slot_of_;
    std::vector<Slot> slots_;
    std::vector<std::size_t> filled_;  ///< The slots that have an input.
    std::vector<const Specimen*> specimens_;
};

}  // namespace bycatch
