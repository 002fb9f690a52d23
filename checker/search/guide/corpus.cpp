#include "checker/search/guide/corpus.hpp"

#include <algorithm>
#include <unordered_set>

namespace bycatch {

void Corpus::offer(const std::shared_ptr<const Specimen>& specimen,
                   const std::vector<Feature>& features) {
    constexpr std::size_t kMostFeatures = 30'000;
    for (const Feature& feature : features) {
        auto known = slot_of_.find(feature.key);
        if (known == slot_of_.end()) {
            if (slots_.size() == kMostFeatures) continue;
            slot_of_.emplace(feature.key, slots_.size());
            slots_.push_back({specimen, feature.distance});
            continue;
        }
        Slot& slot = slots_[known->second];
        ++slot.hits;
        if (feature.distance < slot.distance) {
            slot = {specimen, feature.distance};
        } else if (feature.distance == slot.distance && slot.best &&
                   specimen->recording.choices.size() <= slot.best->recording.choices.size()) {
            // An equal one takes the place too, so that the search drifts and does not circle.
            slot.best = specimen;
        }
    }
}

void Corpus::tidy() {
    filled_.clear();
    specimens_.clear();
    std::unordered_set<const Specimen*> listed;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Specimen* best = slots_[index].best.get();
        if (best == nullptr) continue;
        filled_.push_back(index);
        if (listed.insert(best).second) specimens_.push_back(best);
    }
    if (specimens_.size() <= kMostSpecimens) return;
    std::ranges::stable_sort(filled_, {}, [&](std::size_t index) { return slots_[index].hits; });
    // Only a tenth of the features go at once, and at least one.
    for (std::size_t left = filled_.size() / 10 + 1; left > 0; --left)
        slots_[filled_[filled_.size() - left]].best.reset();
    tidy();
}

const Specimen& Corpus::pick(Random& random, std::size_t short_length) const {
    // A long input is slow to run, and one change to it seldom matters.
    if (random.one_in(8)) short_length = SIZE_MAX;
    const auto demerit = [&](const Slot& slot) {
        return std::pair(std::max(slot.best->recording.choices.size(), short_length), slot.hits);
    };
    const Slot* rarest = &slots_[random.pick(filled_)];
    for (int rivals = random.pick({2, 4, 8, 16}); rivals > 0; --rivals) {
        const Slot& rival = slots_[random.pick(filled_)];
        if (demerit(rival) < demerit(*rarest)) rarest = &rival;
    }
    return *rarest->best;
}

}  // namespace bycatch
