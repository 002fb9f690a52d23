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
        const Branch branch = untried_.back();
        untried_.pop_back();
        decisions_.resize(branch.decisions);
        if (pursue(branch, word)) return true;
    }
    return false;
}

bool Matcher::pursue(Branch branch, std::string_view word) {
    for (Place& place = branch.place;; branch.decision.reset()) {
        if (place.piece == place.end) {
            if (place.parent == kNone) return branch.at == word.size();
            place = parents_[place.parent];
            const bool is_idle = branch.at == place.round_start;
            if (is_idle && place.rounds >= state_.evaluate(place.piece->least).low) return false;
            ++place.rounds;
        }
        const Interval counts{state_.evaluate(place.piece->least).low,
                              state_.evaluate(place.piece->most).high};
        branch.decisions = decisions_.size();
        if (!(place.piece->options.empty() ? take_letters(branch, counts, word)
                                           : take_round(branch, counts)))
            return false;
    }
}

bool Matcher::take_letters(Branch& branch, Interval counts, std::string_view word) {
    if (!branch.decision) {
        const std::string_view ahead =
            word.substr(branch.at, Interval{0, word.size()}.clamp(counts.high));
        branch.decision =
            std::min(ahead.find_first_not_of(branch.place.piece->letters), ahead.size());
        state_.work_left -= *branch.decision;
    }
    const std::int64_t count = *branch.decision;
    if (!counts.holds(count)) return false;
    if (count > 0 && count > counts.low) untried_.emplace_back(branch).decision = count - 1;
    decisions_.push_back(count);
    branch.at += count;
    ++branch.place.piece;
    return true;
}

bool Matcher::take_round(Branch& branch, Interval counts) {
    Place& place = branch.place;
    const auto& options = place.piece->options;
    const std::int64_t option = branch.decision.value_or(0);
    if (option == std::ssize(options) || place.rounds >= counts.high) {
        if (!counts.holds(place.rounds)) return false;
        decisions_.push_back(kNoMoreRounds);
        ++place.piece;
        place.rounds = 0;
        return true;
    }
    untried_.emplace_back(branch).decision = option + 1;
    decisions_.push_back(option);
    place.round_start = branch.at;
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
