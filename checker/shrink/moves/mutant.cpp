#include "checker/shrink/moves/mutant.hpp"

#include "checker/shrink/moves/moves.hpp"

namespace bycatch::shrink {
namespace {

void apply_move(const Move& move, Mutant& mutant) {
    if (move.mutation != nullptr) return move.mutation(mutant);
    const std::optional<std::size_t> index = mutant.pick_value();
    if (!index) return;
    Choice& choice = mutant.choices()[*index];
    choice.value = mutant.random.pick(move.other_values(choice, mutant.choices(), mutant.random));
}

}  // namespace

std::optional<std::size_t> Mutant::pick_value() {
    constexpr int kTries = 8;
    for (int left = choices().empty() ? 0 : kTries; left > 0; --left) {
        // An input's parameters come first, and each matters more than one item of a long list.
        const std::size_t index =
            !inserted.empty() && !random.one_in(3) ? random.pick(inserted)
            : random.one_in(4) ? random.skewed_low({0, static_cast<int>(choices().size()) - 1})
                               : random.below(choices().size());
        if (index >= choices().size()) continue;
        const Choice& choice = choices()[index];
        if (choice.low < choice.high && (!roles.is_size(choice) || has_few_options(choice)))
            return index;
    }
    return std::nullopt;
}

Places Mutant::column_of(std::size_t index) const {
    const std::vector<Choice>& all = request.forced_choices;
    Places places;
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (all[place].site == all[index].site) places.push_back(place);
    }
    return places;
}

Places Mutant::pick_stretch() {
    const std::optional<std::size_t> index = pick_value();
    Places places = index ? column_of(*index) : Places();
    if (places.size() < 2 || random.one_in(2)) return places;
    const int length = random.in({2, static_cast<int>(places.size())});
    const auto first = places.begin() + random.below(places.size() - length + 1);
    return {first, first + length};
}

ReplayRequest mutated(Mutant mutant) {
    static const std::vector<const Move*> restructuring = moves_for(kRestructuring);
    static const std::vector<const Move*> varying = moves_for(kVarying);
    Random& random = mutant.random;
    mutant.request.otherwise = {};
    // These moves go by the parent's lists, so only one can be made, and before any other.
    if (random.one_in(2)) apply_move(*random.pick(restructuring), mutant);
    const bool has_changed = mutant.choices() != mutant.parent.choices;
    for (int left = has_changed ? random.pick({0, 0, 1, 1, 2}) : random.pick({1, 1, 1, 2, 2, 3, 5});
         left > 0; --left)
        apply_move(*random.pick(varying), mutant);
    return std::move(mutant.request);
}

ReplayRequest grown(Mutant mutant) {
    static const std::vector<const Move*> growing = moves_for(kGrowing);
    mutant.request.otherwise = {};
    apply_move(*mutant.random.pick(growing), mutant);
    if (!mutant.inserted.empty() && mutant.random.one_in(2))
        apply_move(*mutant.random.pick(moves_for(kRepairing)), mutant);
    return std::move(mutant.request);
}

}  // namespace bycatch::shrink
