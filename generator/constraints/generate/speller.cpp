#include "generator/constraints/generate/speller.hpp"

#include <numeric>

#include "base/strings.hpp"

namespace bycatch::constraints {
namespace {

/// Drafts after the first ignore forced choices, and each may be a letter longer.
constexpr int kMostDrafts = 40;

}  // namespace

std::optional<std::int64_t> Speller::forced_choice(Id site, Interval range) {
    const auto forced = attempt_ == 0 ? picker_.forced_choice(site, range) : std::nullopt;
    is_forced_ |= forced.has_value();
    return forced;
}

Interval Speller::lengths_of(const Piece* first, const Piece* end) {
    Interval sum = Interval::of(0);
    for (; first != end; ++first) {
        sum.low = plus(sum.low, times(state_.evaluate(first->least).low,
                                      state_.evaluate(first->shortest).low));
        sum.high = plus(sum.high, times(state_.evaluate(first->most).high,
                                        state_.evaluate(first->longest).high));
    }
    return sum;
}

Interval Speller::default_lengths() {
    if (!default_length_) {
        default_length_ = picker_.default_value(word_->length, lengths_).value_or(lengths_.low);
        default_length_ =
            lengths_.clamp(*default_length_ + picker_.defaults.random.below(attempt_ + 1));
    }
    return Interval::of(*default_length_);
}

/// `rest` is how many characters can follow this piece.
std::optional<Number> Speller::count_of(const Piece& piece, Interval rest, Id& choice) {
    const Interval written{state_.evaluate(piece.least).low, state_.evaluate(piece.most).high};
    if (piece.count_site == kNone)
        return written.is_point() ? std::optional(written.low) : std::nullopt;
    const Interval each{state_.evaluate(piece.shortest).low, state_.evaluate(piece.longest).high};
    const Interval others = apply(Op::add, rest, Interval::of(text_->size()));
    const auto counts_for = [&](Interval lengths) {
        const Interval room = apply(Op::subtract, lengths, others);
        const Number fewest = room.low > 0 && each.high > 0 ? (room.low - 1) / each.high + 1 : 0;
        return written.within({fewest, each.low > 0 ? floor_divided(room.high, each.low)
                                                    : std::max(room.high, written.low)});
    };
    const Interval counts = counts_for(lengths_).within(kChoosable);
    if (counts.empty()) return std::nullopt;
    std::optional<Number> count = forced_choice(piece.count_site, counts);
    if (!count) {
        const Interval defaults = counts_for(default_lengths());
        const Number low = counts.clamp(defaults.low);
        count = choices::uniform(picker_.defaults.random, low,
                                 std::max(low, counts.clamp(defaults.high)));
    }
    if (others.is_point() && each == kTrue) {  // This count decides the length.
        const auto length = picker_.solver.nearest(word_->length, others.low + *count,
                                                   apply(Op::add, counts, others));
        if (!length) return std::nullopt;
        count = *length - others.low;
    }
    choice = picker_.note(piece.count_site, counts, *count);
    picker_.note_choice_of(word_->length, choice);
    return count;
}

std::optional<std::size_t> Speller::option_of(const Piece& piece, Interval rest) {
    if (piece.option_site == kNone) return 0;
    const std::size_t count = piece.options.size();
    const Interval all{0, count - 1};
    const auto forced = forced_choice(piece.option_site, all);
    const std::size_t first = forced         ? *forced
                              : attempt_ > 0 ? picker_.defaults.random.below(count)
                                             : picker_.defaults.option(piece.option_site, count);
    // Of `0|[1-9][0-9]*`, only the second can give a long word.
    const auto is_varied = [](const Piece& part) { return part.count_site != kNone; };
    const bool follows_length =
        !forced && std::ranges::any_of(piece.options, [&](const auto& option) {
            return std::ranges::any_of(option, is_varied);
        });
    for (const Interval lengths :
         {follows_length && !picker_.defaults.random.one_in(8) ? default_lengths() : lengths_,
          lengths_}) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::vector<Piece>& option = piece.options[(first + i) % count];
            const Interval after =
                apply(Op::add, lengths_of(option.data(), option.data() + option.size()), rest);
            if (apply(Op::add, after, Interval::of(text_->size())).within(lengths).empty())
                continue;
            picker_.note(piece.option_site, all, (first + i) % count);
            return (first + i) % count;
        }
    }
    return std::nullopt;
}

void Speller::draft_letter(const Piece& piece) {
    const Interval all{0, piece.letters.size() - 1};
    std::optional<std::int64_t> index = piece.is_literal() ? 0 : forced_choice(id_, all);
    if (!index) {
        const bool is_random = attempt_ > 0 && attempt_ % 2 == 0;
        index = is_random ? picker_.defaults.random.below(piece.letters.size())
                          : picker_.defaults.letter(id_, piece.letters);
    }
    letters_.push_back(
        {&piece.letters, piece.is_literal() ? kNone : picker_.note(id_, all, *index)});
    *text_ += piece.letters[*index];
}

bool Speller::draft_option(const Piece& piece, Number later_rounds, Interval rest) {
    const Interval each{state_.evaluate(piece.shortest).low, state_.evaluate(piece.longest).high};
    rest = apply(Op::add, rest, apply(Op::multiply, Interval::of(later_rounds), each));
    const auto option = option_of(piece, rest);
    if (!option) return false;
    const std::vector<Piece>& parts = piece.options[*option];
    for (const Piece& part : parts) {
        const bool is_fixed = part.options.empty() && part.count_site == kNone;
        const Interval after =
            is_fixed ? rest
                     : apply(Op::add, rest, lengths_of(&part + 1, parts.data() + parts.size()));
        if (!draft(part, after)) return false;
    }
    return true;
}

bool Speller::draft(const Piece& piece, Interval rest) {
    Id count_choice = kNone;
    const auto count = count_of(piece, rest, count_choice);
    if (!count || *count > kMostValues) return false;
    const bool is_list =
        !piece.is_literal() && (piece.count_site != kNone || piece.least != Piece().least);
    const std::size_t list = is_list ? picker_.begin_list(piece.least, count_choice) : 0;
    for (Number round = 0; round < *count; ++round) {
        if (is_list) picker_.mark_item(list);
        if (!picker_.spend()) return false;
        if (piece.options.empty()) {
            draft_letter(piece);
        } else if (!draft_option(piece, *count - round - 1, rest)) {
            return false;
        }
    }
    if (is_list) picker_.mark_item(list);
    return true;
}

void Speller::put(std::size_t at, std::size_t index) {
    (*text_)[at] = (*letters_[at].options)[index];
    if (letters_[at].choice != kNone)
        picker_.chooser->made()[letters_[at].choice].value = static_cast<std::int64_t>(index);
}

int Speller::broken_conditions() {
    int broken = 0;
    for (const Id id : picker_.model.variables[id_].related) {
        const Condition& condition = picker_.model.conditions[id];
        if (!state_.is_any_absent(condition.needs) && state_.evaluate(condition.test) == kFalse)
            ++broken;
    }
    return broken;
}

/// At each position that a rule refers to, puts the letter that breaks the fewest conditions.
void Speller::mend_positions() {
    int fewest = word_->positions.empty() ? 0 : broken_conditions();
    for (const Expr& expr : word_->positions) {
        const Interval position = state_.evaluate(expr);
        if (fewest == 0 || !position.is_point() || !Interval{1, text_->size()}.holds(position.low))
            continue;
        const auto at = static_cast<std::size_t>(position.low - 1);
        std::size_t best = letters_[at].options->find((*text_)[at]);
        for (std::size_t index = 0; index < letters_[at].options->size(); ++index) {
            put(at, index);
            if (const int broken = broken_conditions(); broken < fewest) {
                fewest = broken;
                best = index;
                letters_[at].is_pinned = true;
            }
        }
        put(at, best);
    }
}

/// Changes random letters until this tally is allowed, without changing any earlier tally.
bool Speller::mend_tally(std::size_t which) {
    const Id id = word_->tallies[which];
    const std::string& counted = picker_.model.variables[id].letters;
    const Interval range = picker_.solver.range(id);
    std::int64_t count = count_letters(*text_, counted);
    if (range.empty()) return false;
    const auto goal = is_forced_ ? picker_.solver.nearest(id, count, range)
                                 : picker_.default_value(id, range, count);
    if (!goal) return false;
    state_.set(id, *goal);
    if (count == *goal) return true;

    const auto keeps_earlier = [&](char one, char other) {
        return std::all_of(word_->tallies.begin(), word_->tallies.begin() + which, [&](Id earlier) {
            const std::string& letters = picker_.model.variables[earlier].letters;
            return text::contains(letters, {&one, 1}) == text::contains(letters, {&other, 1});
        });
    };
    std::vector<std::uint32_t> places(text_->size());
    std::iota(places.begin(), places.end(), 0);
    picker_.defaults.random.shuffle(places);
    const bool adds = count < *goal;
    for (const std::uint32_t at : places) {
        const char old = (*text_)[at];
        if (count == *goal || letters_[at].is_pinned || text::contains(counted, {&old, 1}) == adds)
            continue;
        const std::string& options = *letters_[at].options;
        const std::size_t first = picker_.defaults.random.below(options.size());
        for (std::size_t i = first; i < first + options.size(); ++i) {
            const char letter = options[i % options.size()];
            if (text::contains(counted, {&letter, 1}) != adds || !keeps_earlier(old, letter))
                continue;
            put(at, i % options.size());
            count += adds ? 1 : -1;
            break;
        }
    }
    return count == *goal;
}

/// Keeps each bracket that a balanced word could have there, and replaces the others.
void Speller::mend_brackets() {
    std::int64_t left = count_letters(*text_, kBrackets);
    std::string expected;
    for (std::size_t at = 0; at < text_->size(); ++at) {
        const std::size_t kind = kBrackets.find((*text_)[at]);
        if (kind == std::string_view::npos) continue;
        const bool must_close = left-- <= std::ssize(expected);
        const bool closes = must_close || (kind % 2 == 1 && !expected.empty());
        const std::size_t index =
            letters_[at].options->find(closes ? expected.back() : kBrackets[kind - kind % 2]);
        if (index != std::string::npos) put(at, index);
        if (closes) expected.pop_back();
        if (!closes) expected += kBrackets[kind - kind % 2 + 1];
    }
}

bool Speller::is_allowed() {
    if (word_->balance && !is_balanced(*text_)) return false;
    state_.set(id_, word_value(*text_));
    return picker_.solver.allows(id_, word_value(*text_));
}

bool Speller::mend() {
    if (!lengths_.holds(text_->size()) || !picker_.solver.allows(word_->length, text_->size()))
        return false;
    state_.set(word_->length, text_->size());
    state_.set(id_, word_value(*text_));
    mend_positions();
    if (word_->balance) mend_brackets();
    for (std::size_t which = 0; which < word_->tallies.size(); ++which) {
        if (!mend_tally(which)) return false;
    }
    if (is_allowed()) return true;
    // Otherwise try the nearest words, which differ only in the last letter.
    if (text_->empty() || !word_->tallies.empty()) return false;
    for (std::size_t index = 0; index < letters_.back().options->size(); ++index) {
        put(text_->size() - 1, index);
        if (is_allowed()) return true;
    }
    return false;
}

bool Speller::spell(Id variable) {
    id_ = variable;
    word_ = &*picker_.model.variables[variable].word;
    text_ = &state_.slots[variable].text;
    is_forced_ = false;
    lengths_ = picker_.solver.range(word_->length).within({0, kMostValues});
    if (lengths_.empty()) return false;
    const std::size_t choices_before = picker_.chooser ? picker_.chooser->made().size() : 0;
    const std::size_t lists_before = picker_.lists.size();
    const std::int64_t values_before = picker_.values;
    for (attempt_ = 0; attempt_ < kMostDrafts; ++attempt_) {
        text_->clear();
        letters_.clear();
        default_length_.reset();
        picker_.defaults.begin_word(variable);
        if (draft(word_->pattern, Interval::of(0)) && mend()) {
            picker_.groups.add(variable);
            return true;
        }
        if (!picker_.spend()) return false;
        if (picker_.chooser) picker_.chooser->made().resize(choices_before);
        picker_.lists.resize(lists_before);
        picker_.values = values_before;
        for (const Id id : {variable, word_->length}) state_.unset(id);
        for (const Id id : word_->tallies) state_.unset(id);
    }
    return false;
}

}  // namespace bycatch::constraints
