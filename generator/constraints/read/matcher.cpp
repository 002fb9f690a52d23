#include "generator/constraints/read/matcher.hpp"

namespace bycatch::constraints {
namespace {

constexpr std::int64_t kNoMoreRounds = -1;

struct ChoiceLister {
    std::vector<choices::Choice>& list;
    const std::int64_t* decision;
    std::string_view word;
    Id site;

    void add(const Piece& piece) {
        const std::size_t count_at = list.size();
        if (piece.count_site != kNone) list.push_back({piece.count_site});
        std::int64_t count = 0;
        if (piece.options.empty()) {
            count = *decision++;
            for (const char letter : word.substr(0, piece.is_literal() ? 0 : count))
                list.push_back({site, 0, 0, static_cast<std::int64_t>(piece.letters.find(letter))});
            word.remove_prefix(count);
        } else {
            for (std::int64_t option = *decision++; option != kNoMoreRounds;
                 option = *decision++, ++count) {
                if (piece.option_site != kNone) list.push_back({piece.option_site, 0, 0, option});
                for (const Piece& part : piece.options[option]) add(part);
            }
        }
        if (piece.count_site != kNone) list[count_at].value = count;
    }
};

}  // namespace

bool Matcher::matches(const Piece& pattern, std::string_view word) {
    parents_.clear();
    untried_.assign(1, {{&pattern, &pattern + 1}});
    while (!untried_.empty()) {
        const Attempt attempt = untried_.back();
        untried_.pop_back();
        decisions_.resize(attempt.decisions);
        if (pursue(attempt, word)) return true;
    }
    return false;
}

bool Matcher::pursue(Attempt attempt, std::string_view word) {
    for (Place& place = attempt.place;; attempt.decision.reset()) {
        if (place.piece == place.end) {
            if (place.parent == kNone) return attempt.at == word.size();
            place = parents_[place.parent];
            const bool is_idle = attempt.at == place.round_start;
            if (is_idle && place.rounds >= state_.evaluate(place.piece->least).low) return false;
            ++place.rounds;
        }
        const Interval counts{state_.evaluate(place.piece->least).low,
                              state_.evaluate(place.piece->most).high};
        attempt.decisions = decisions_.size();
        if (!(place.piece->options.empty() ? take_letters(attempt, counts, word)
                                           : take_round(attempt, counts)))
            return false;
    }
}

bool Matcher::take_letters(Attempt& attempt, Interval counts, std::string_view word) {
    if (!attempt.decision) {
        const std::string_view ahead =
            word.substr(attempt.at, Interval{0, word.size()}.clamp(counts.high));
        attempt.decision =
            std::min(ahead.find_first_not_of(attempt.place.piece->letters), ahead.size());
        state_.work_left -= *attempt.decision;
    }
    const std::int64_t count = *attempt.decision;
    if (!counts.holds(count)) return false;
    if (count > 0 && count > counts.low) untried_.emplace_back(attempt).decision = count - 1;
    decisions_.push_back(count);
    attempt.at += count;
    ++attempt.place.piece;
    return true;
}

bool Matcher::take_round(Attempt& attempt, Interval counts) {
    Place& place = attempt.place;
    const auto& options = place.piece->options;
    const std::int64_t option = attempt.decision.value_or(0);
    if (option == std::ssize(options) || place.rounds >= counts.high) {
        if (!counts.holds(place.rounds)) return false;
        decisions_.push_back(kNoMoreRounds);
        ++place.piece;
        place.rounds = 0;
        return true;
    }
    untried_.emplace_back(attempt).decision = option + 1;
    decisions_.push_back(option);
    place.round_start = attempt.at;
    parents_.push_back(place);
    const Piece* first = options[option].data();
    place = {first, first + options[option].size(), 0, 0, static_cast<Id>(parents_.size() - 1)};
    return true;
}

void Matcher::append_choices(const Piece& pattern, std::string_view word, Id site,
                             std::vector<choices::Choice>& list) const {
    ChoiceLister{list, decisions_.data(), word, site}.add(pattern);
}

}  // namespace bycatch::constraints
