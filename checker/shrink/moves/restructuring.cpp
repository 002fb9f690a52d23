// The guided search's moves that add or remove items, and keep the counts in step.

#include <array>
#include <numeric>

#include "checker/shrink/choices/axes.hpp"
#include "checker/shrink/choices/choice_subject.hpp"
#include "checker/shrink/moves/moves.hpp"

namespace bycatch::shrink {
namespace {

/// Picks one of an input's counts, of this site if one is given.
std::optional<std::size_t> pick_count(const Recording& input, Mutant& mutant,
                                      std::optional<Site> site = std::nullopt) {
    Places counts;
    for (std::size_t index = 0; index < input.choices.size(); ++index) {
        const Choice& choice = input.choices[index];
        if (mutant.roles.is_size(choice) && choice.site == site.value_or(choice.site))
            counts.push_back(index);
    }
    return counts.empty() ? std::nullopt : std::optional(mutant.random.pick(counts));
}

Axis pick_axis(const Recording& input, std::size_t count, Mutant& mutant) {
    std::vector<Axis> axes = axes_of(input, mutant.roles, count);
    return std::move(axes[mutant.random.below(axes.size())]);
}

/// Inserts the same stretch of the source's items into each list that one count governs. With no
/// `length`, it is drawn. A stretch that runs past the end of its list starts over.
void insert_items(Mutant& mutant, const Recording& source, std::size_t length = 0) {
    Random& random = mutant.random;
    const std::optional<std::size_t> count = pick_count(mutant.parent, mutant);
    if (!count) return;
    const auto source_count = &source == &mutant.parent
                                  ? count
                                  : pick_count(source, mutant, mutant.choices()[*count].site);
    if (!source_count) return;
    Axis into = pick_axis(mutant.parent, *count, mutant);
    const Axis from = pick_axis(source, *source_count, mutant);
    if (from.size == 0 || from.lists.empty()) return;

    // A whole list keeps most promises that a part of it breaks, as with balanced brackets.
    const int items = static_cast<int>(from.size);
    if (length == 0) length = random.one_in(4) ? items : random.skewed_low({1, items});
    const std::size_t first = random.below(from.size - std::min(length, from.size) + 1);
    const std::size_t place = random.one_in(4) ? into.size : random.below(into.size + 1);
    Choice& size = mutant.choices()[*count];
    size.value += static_cast<std::int64_t>(length);

    std::vector<Choice>& choices = mutant.choices();
    // The last list comes first, so that the bounds of the others stay right.
    for (std::size_t list = into.lists.size(); list-- > 0;) {
        const Bounds& target = into.lists[list];
        const Bounds& origin = from.lists[list % from.lists.size()];
        if (target.empty() || items_in(origin) == 0) continue;
        std::vector<Choice> copied;
        for (std::size_t item = first; item < first + length; ++item) {
            const std::size_t at = item % items_in(origin);
            copied.insert(copied.end(), source.choices.begin() + origin[at],
                          source.choices.begin() + origin[at + 1]);
        }
        const Position at = target[std::min(place, items_in(target))];
        choices.insert(choices.begin() + at, copied.begin(), copied.end());
        for (std::size_t& later : mutant.inserted) later += copied.size();
        mutant.inserted.insert(mutant.inserted.begin(), copied.size(), 0);
        std::iota(mutant.inserted.begin(), mutant.inserted.begin() + std::ssize(copied), at);
    }
}

}  // namespace

void repeat_items(Mutant& mutant) { insert_items(mutant, mutant.parent); }

void splice_items(Mutant& mutant) { insert_items(mutant, mutant.donor); }

/// Inserts a new item, and later the same as another kind: an insertion with its deletion, or a
/// pair of brackets. Either alone would often break a promise.
void insert_pair(Mutant& mutant) {
    Random& random = mutant.random;
    const std::optional<std::size_t> count = pick_count(mutant.parent, mutant);
    if (!count) return;
    const Axis axis = pick_axis(mutant.parent, *count, mutant);
    if (axis.lists.size() != 1 || items_in(axis.lists.front()) == 0) return;
    const Bounds& list = axis.lists.front();
    std::vector<Choice>& choices = mutant.choices();
    const std::size_t model = random.below(items_in(list));
    std::vector<Choice> item(choices.begin() + list[model], choices.begin() + list[model + 1]);
    if (item.empty()) return;
    for (Choice& choice : item) {
        if (!has_few_options(choice) && !mutant.roles.is_size(choice))
            change_at_random(choice, choices, kGrowing, random);
    }
    std::vector<Choice> echo = item;
    echo.front().value = echo.front().plus(random.pick({1, 1, 1, -1, 2}));
    const Position one = random.pick(list);
    const Position other = random.pick(list);
    choices[*count].value += 2;
    choices.insert(choices.begin() + std::max(one, other), echo.begin(), echo.end());
    choices.insert(choices.begin() + std::min(one, other), item.begin(), item.end());
}

void reorder_items(Mutant& mutant) {
    const std::optional<std::size_t> count = pick_count(mutant.parent, mutant);
    if (!count) return;
    const Axis axis = pick_axis(mutant.parent, *count, mutant);
    if (axis.size < 2) return;
    std::array<std::size_t, 3> cuts{};
    for (std::size_t& cut : cuts) cut = mutant.random.below(axis.size + 1);
    std::ranges::sort(cuts);
    for (const Bounds& list : axis.lists) {
        if (list.empty()) continue;
        const auto at = [&](std::size_t item) {
            return mutant.choices().begin() + list[std::min(item, items_in(list))];
        };
        std::rotate(at(cuts[0]), at(cuts[1]), at(cuts[2]));
    }
}

void insert_word(Mutant& mutant) {
    if (mutant.dictionary.words.empty()) return;
    const std::string word = mutant.random.pick(mutant.dictionary.words);
    insert_items(mutant, mutant.parent, word.size());
    write_word(mutant, word, mutant.inserted);
}

void remove_items(Mutant& mutant) {
    const std::optional<std::size_t> count = pick_count(mutant.parent, mutant);
    if (!count) return;
    const Cuts cuts =
        cuts_along(mutant.parent, mutant.roles, {pick_axis(mutant.parent, *count, mutant)});
    if (cuts.empty()) return;
    const Cut<Proposal>& cut = cuts[mutant.random.below(cuts.size())];
    if (std::optional<Proposal> left = cut.apply_at_random(mutant.random))
        mutant.choices() = std::get<ReplayRequest>(std::move(*left)).forced_choices;
}

/// The lists are cut short, or go on as the producer likes.
void resize(Mutant& mutant) {
    // A larger count would only be refused, perhaps after the producer has planned for it.
    constexpr std::int64_t kLargestCount = 300;
    Random& random = mutant.random;
    const std::optional<std::size_t> count = pick_count(mutant.parent, mutant);
    if (!count) return;
    Choice& size = mutant.choices()[*count];
    const std::vector<std::int64_t>& numbers = mutant.dictionary.numbers;
    std::int64_t wanted = size.plus(random.pick({-1, 1, 1, 2, 5, 12}));
    if (!numbers.empty() && random.one_in(3)) wanted = random.pick(numbers);
    if (!mutant.compared.empty() && random.one_in(3)) {
        const Operands& operands = mutant.compared[random.below(mutant.compared.size())];
        wanted = operands.left == size.value ? operands.right : operands.left;
    }
    if (wanted >= 0 && wanted <= kLargestCount) size.value = wanted + random.pick({0, 0, 1});
    mutant.request.seed = random.below(kLargestSeed);
}

}  // namespace bycatch::shrink
