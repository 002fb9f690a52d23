// The guided search's moves that change values, and leave the input's layout as it is.

#include "checker/shrink/moves/moves.hpp"
#include "generator/choices/chooser.hpp"
#include "generator/choices/shapes.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch::shrink {
namespace {

bool set_if_allowed(Choice& choice, Wide value) {
    if (value < choice.low || value > choice.high) return false;
    choice.value = static_cast<std::int64_t>(value);
    return true;
}

/// Sets a random choice to the first value that `draw` gives within its range.
template <class Draw>
void set_one(Mutant& mutant, const Draw& draw) {
    constexpr int kTries = 8;
    for (int left = kTries; left > 0; --left) {
        const std::optional<std::size_t> index = mutant.pick_value();
        if (!index) return;
        Choice& choice = mutant.choices()[*index];
        if (set_if_allowed(choice, draw(choice))) return;
    }
}

std::vector<std::int64_t> values_at(Mutant& mutant, const Places& places) {
    std::vector<std::int64_t> values;
    for (const std::size_t place : places) values.push_back(mutant.choices()[place].value);
    return values;
}

void set_values(Mutant& mutant, const Places& places, const std::vector<std::int64_t>& values) {
    for (std::size_t at = 0; at < places.size() && !values.empty(); ++at)
        mutant.choices()[places[at]].value = values[at % values.size()];
}

void permute(std::vector<std::int64_t>& values, Random& random) {
    if (values.empty()) return;
    const auto somewhere = values.begin() + random.below(values.size());
    const int way = random.below(5);
    if (way == 0) std::ranges::reverse(values);
    if (way == 1) std::rotate(values.begin(), somewhere, values.end());
    if (way == 2) std::ranges::sort(values);
    if (way == 3) std::swap(*somewhere, values[random.below(values.size())]);
    if (way == 4) random.shuffle(values);
}

}  // namespace

void write_word(Mutant& mutant, std::string_view word, std::span<const std::size_t> places) {
    for (std::size_t at = 0; at < std::min(word.size(), places.size()); ++at) {
        Choice& choice = mutant.choices()[places[at]];
        choice.value = mutant.alphabets.value_for(choice, word[at]).value_or(choice.value);
    }
}

/// Takes a number from the dictionary, a multiple of it, or a neighbour of either.
void use_number(Mutant& mutant) {
    Random& random = mutant.random;
    if (mutant.dictionary.numbers.empty()) return;
    set_one(mutant, [&](const Choice& choice) {
        const Wide number = random.pick(mutant.dictionary.numbers);
        const Wide most = number == 0 ? 0 : choice.high / number;
        const Wide nearest = number == 0 ? 0 : choice.value / number;
        const Wide times = random.pick<Wide>({1, 1, 1, 1, -1, 2, 3, nearest, most});
        return number * times + random.pick({0, 0, 0, 1, -1});
    });
}

void use_word(Mutant& mutant) {
    Random& random = mutant.random;
    const Places places = mutant.pick_stretch();
    if (mutant.dictionary.words.empty()) return;
    const std::string word = random.pick(mutant.dictionary.words);
    const std::size_t room = places.size() - std::min(places.size(), word.size());
    const std::size_t anywhere = random.below(room + 1);
    write_word(mutant, word, std::span(places).subspan(random.pick({room, anywhere, {}})));
}

/// Fills a stretch with the letters of a few words, or with the words themselves, in any order.
void mix_words(Mutant& mutant) {
    Random& random = mutant.random;
    const Places places = mutant.pick_stretch();
    if (mutant.dictionary.words.empty()) return;
    std::vector<std::string> words(random.in({1, 4}));
    for (std::string& word : words) word = random.pick(mutant.dictionary.words);
    const bool keeps_words = random.one_in(2);
    std::string mixture;
    while (mixture.size() < places.size()) {
        const std::string word = random.pick(words);
        mixture += keeps_words ? word : word.substr(random.below(word.size()), 1);
    }
    write_word(mutant, mixture, places);
}

/// Tries to make a comparison equal, by moving a value as far as its operands were apart. That
/// works wherever an operand is the value itself, a sum with it, or a letter.
void close_comparison(Mutant& mutant) {
    Random& random = mutant.random;
    if (mutant.compared.empty()) return;
    Operands operands = mutant.compared[random.below(mutant.compared.size())];
    if (random.one_in(2)) std::swap(operands.left, operands.right);
    const Wide gap = Wide{operands.right} - operands.left + random.pick({0, 0, 0, 0, 1, -1});
    Places equal;
    for (std::size_t place = 0; place < mutant.choices().size(); ++place) {
        const Choice& choice = mutant.choices()[place];
        const bool is_letter =
            operands.left > ' ' && operands.left <= '~' &&
            mutant.alphabets.value_for(choice, static_cast<char>(operands.left)) == choice.value;
        if ((choice.value == operands.left || is_letter) && !mutant.roles.is_size(choice))
            equal.push_back(place);
    }
    if (!equal.empty() && !random.one_in(4)) {
        Choice& choice = mutant.choices()[random.pick(equal)];
        if (set_if_allowed(choice, choice.value + gap)) return;
    }
    set_one(mutant, [&](const Choice& choice) {
        return choice.value + gap / random.pick({1, 1, 1, 1, 2, -1});
    });
}

void give_shape(Mutant& mutant) {
    const std::span<const choices::Shape> shapes = choices::shapes();
    const Places places = mutant.pick_stretch();
    const choices::Shape& shape = shapes[mutant.random.below(shapes.size())];
    choices::reshape(mutant.choices(), places, shape, mutant.random, /*is_inverted=*/false);
}

/// Makes a value equal to another of its own list.
void copy_value(Mutant& mutant) {
    const std::optional<std::size_t> index = mutant.pick_value();
    if (!index) return;
    const std::size_t other = mutant.random.pick(mutant.column_of(*index));
    mutant.choices()[*index].value = mutant.choices()[other].value;
}

/// Makes one stretch a copy of another, which it repeats if it is longer, and perhaps rearranges.
void copy_stretch(Mutant& mutant) {
    std::vector<std::int64_t> values = values_at(mutant, mutant.pick_stretch());
    if (mutant.random.one_in(2)) permute(values, mutant.random);
    set_values(mutant, mutant.pick_stretch(), values);
}

void rearrange_stretch(Mutant& mutant) {
    const Places places = mutant.pick_stretch();
    std::vector<std::int64_t> values = values_at(mutant, places);
    permute(values, mutant.random);
    set_values(mutant, places, values);
}

void redraw_stretch(Mutant& mutant) {
    const choices::Bias bias = choices::unusual_bias(mutant.random);
    for (const std::size_t place : mutant.pick_stretch()) {
        Choice& choice = mutant.choices()[place];
        choice.value = choices::draw(mutant.random, bias, choice);
    }
}

/// Changes many values alike, so that the relations among them still hold.
void change_together(Mutant& mutant) {
    Random& random = mutant.random;
    const std::optional<std::size_t> index = mutant.pick_value();
    if (!index) return;
    const Choice picked = mutant.choices()[*index];
    Choice changed = picked;
    change_at_random(changed, mutant.choices(), kVarying, random);
    const int factor = random.one_in(3) ? random.pick({-1, 2, 3, 10, 1'000}) : 1;
    const Wide shift = factor == 1 ? Wide{changed.value} - picked.value : 0;
    const int reach = random.below(3);
    for (Choice& choice : mutant.choices()) {
        const bool follows = reach == 0   ? choice.value == picked.value
                             : reach == 1 ? choice.site == picked.site
                                          : !has_few_options(choice);
        if (follows && !mutant.roles.is_size(choice))
            set_if_allowed(choice, Wide{choice.value} * factor + shift);
    }
}

}  // namespace bycatch::shrink
