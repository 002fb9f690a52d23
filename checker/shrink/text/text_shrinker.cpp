#include "checker/shrink/text/text_shrinker.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "checker/shrink/text/document.hpp"

namespace bycatch::shrink {
namespace {

using TextReducer = Reducer<Document>;
using CutsOf = std::vector<Cut> (*)(const Document&);

/// Tries each cut in chunks of at least one part in `parts`.
void apply_cuts(TextReducer& reducer, CutsOf cuts_of, std::size_t parts) {
    Document base;
    std::vector<Cut> cuts;
    // A success changes the document, and so its cuts; mostly each keeps its place among them.
    const auto items_of = [&](std::size_t index) {
        if (base != reducer.best()) {
            base = reducer.best();
            cuts = cuts_of(base);
        }
        return index < cuts.size() ? cuts[index].items : 0;
    };
    for (std::size_t index = 0; items_of(index) > 0 && !reducer.exhausted(); ++index) {
        reducer.try_chunks(
            [&] { return items_of(index); },
            [&](std::size_t first, std::size_t count) { return cuts[index].apply(first, count); },
            items_of(index) / parts);
    }
}

std::vector<std::string*> tokens_of(Document& document) {
    std::vector<std::string*> tokens;
    for (Line& line : document) {
        for (std::string& token : line) tokens.push_back(&token);
    }
    return tokens;
}

/// Lowers the number at `index`, alone or with its equals further on.
void lower_number(TextReducer& reducer, std::size_t index, bool with_equals) {
    Document base = reducer.best();
    const std::string old_token = *tokens_of(base)[index];
    const auto value = text::parse(old_token);
    if (!value || *value == INT64_MIN) return;
    const auto with = [&](std::int64_t number) {
        Document changed = base;
        const std::vector<std::string*> tokens = tokens_of(changed);
        for (std::size_t at = index; at < (with_equals ? tokens.size() : index + 1); ++at) {
            if (*tokens[at] == old_token) *tokens[at] = std::to_string(number);
        }
        return changed;
    };
    const std::vector<std::int64_t> shorter = with_fewer_digits(*value);
    if (reducer.try_first(shorter.size(), [&](std::size_t i) { return with(shorter[i]); })) return;
    reducer.try_lower(std::abs(*value), 0,
                      [&](std::int64_t size) { return with(*value < 0 ? -size : size); });
}

void lower_numbers(TextReducer& reducer) {
    const std::size_t count = text::tokens(text_of(reducer.best())).size();
    for (const char* plain : {"0", "1"}) {
        reducer.try_chunks([&] { return count; },
                           [&](std::size_t first, std::size_t length) {
                               Document changed = reducer.best();
                               const std::vector<std::string*> tokens = tokens_of(changed);
                               for (std::size_t at = first; at < first + length; ++at) {
                                   if (text::parse<double>(*tokens[at])) *tokens[at] = plain;
                               }
                               return changed;
                           });
    }
    for (const bool with_equals : {true, false}) {
        for (std::size_t index = 0; index < count && !reducer.exhausted(); ++index)
            lower_number(reducer, index, with_equals);
    }
}

/// Replaces a letter everywhere by an earlier one.
void lower_letters(TextReducer& reducer) {
    for (const std::string_view alphabet :
         {"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) {
        for (std::size_t letter = 1; letter < alphabet.size(); ++letter) {
            const std::string input = text_of(reducer.best());
            if (!text::contains(input, alphabet.substr(letter, 1))) continue;
            reducer.try_first(letter, [&](std::size_t earlier) {
                return parse_document(text::replace_all(input, alphabet.substr(letter, 1),
                                                        alphabet.substr(earlier, 1)));
            });
        }
    }
}

/// Where no deletion fails by itself, one may together with other values.
class Mutator {
  public:
    explicit Mutator(const std::string& original) {
        for (const std::string_view token : text::tokens(original)) {
            if (const auto number = text::parse<int>(token)) {
                numbers_.push_back(*number);
            } else {
                characters_.insert(characters_.end(), token.begin(), token.end());
            }
        }
    }

    bool run(TextReducer& reducer) {
        constexpr std::size_t kSamples = 2'500;
        const Document base = reducer.best();
        std::vector<Cut> cuts = counted_cuts(base);
        if (cuts.empty()) cuts = plain_cuts(base);
        if (cuts.empty()) return false;
        ++round_;
        return reducer
            .try_first(kSamples,
                       [&](std::size_t index) {
                           Random random(round_, index);
                           const Cut& cut = cuts[random.below(cuts.size())];
                           const std::size_t count = random.skewed_low(
                               {1, static_cast<int>(std::max<std::size_t>(1, cut.items / 2))});
                           Document changed = cut.apply(random.below(cut.items - count + 1), count);
                           // The first line usually holds the counts, which must stay.
                           const std::size_t spared =
                               changed.size() > 1 && !random.one_in(8) ? changed[0].size() : 0;
                           const std::vector<std::string*> tokens = tokens_of(changed);
                           if (random.one_in(8)) inflate(changed);
                           for (int left = random.pick({0, 1, 1, 2, 3, 6});
                                left > 0 && tokens.size() > spared; --left) {
                               mutate(*tokens[spared + random.below(tokens.size() - spared)],
                                      tokens, random);
                           }
                           return changed;
                       })
            .has_value();
    }

  private:
    /// With the largest values, fewer of them may reach a sum that overflows.
    void inflate(Document& document) const {
        if (numbers_.empty() || document.empty()) return;
        const std::string largest =
            std::to_string(*std::max_element(numbers_.begin(), numbers_.end()));
        const auto shorter = [](const Line& one, const Line& other) {
            return one.size() < other.size();
        };
        for (std::string& token : *std::max_element(document.begin(), document.end(), shorter))
            token = largest;
    }

    void mutate(std::string& token, const std::vector<std::string*>& neighbours,
                Random& random) const {
        const auto number = text::parse<int>(token);
        if (!number || numbers_.empty()) {
            if (token.empty() || characters_.empty()) return;
            const char replacement =
                random.one_in(2) ? random.pick(characters_) : token[random.below(token.size())];
            token[random.below(token.size())] = replacement;
            return;
        }
        const std::int64_t own = *number;
        const std::int64_t other = text::parse<int>(*random.pick(neighbours)).value_or(1);
        const std::int64_t seen = random.pick(numbers_);
        const std::int64_t small = random.in({0, 5});
        token = std::to_string(
            random.pick({own - 1, own + 1, own + other, other, seen, seen, small, small}));
    }

    std::vector<int> numbers_;
    std::vector<char> characters_;
    std::uint64_t round_ = 0;
};

}  // namespace

void shrink_text(const std::string& failing, const TextOrder& order, Oracle& oracle) {
    TextReducer reducer(
        parse_document(failing),
        {.text = text_of,
         .rank = [&](const Document& document) { return order(text_of(document)); }},
        oracle);
    const auto cutting = [](CutsOf cuts_of, std::size_t parts) {
        return [=](TextReducer& cut) { apply_cuts(cut, cuts_of, parts); };
    };
    // A wrong guess at the format is cheap to refute in large chunks, so those go first.
    constexpr std::size_t kCoarse = 4;
    Mutator mutator(failing);
    do {
        reducer.to_fixed_point({cutting(counted_cuts, kCoarse)});
        reducer.to_fixed_point({cutting(counted_cuts, SIZE_MAX), cutting(plain_cuts, kCoarse)});
        reducer.to_fixed_point({cutting(plain_cuts, SIZE_MAX), lower_numbers, lower_letters,
                                cutting(counted_cuts, SIZE_MAX)});
    } while (mutator.run(reducer));
}

}  // namespace bycatch::shrink
