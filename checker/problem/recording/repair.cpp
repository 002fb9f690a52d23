#include "checker/problem/recording/repair.hpp"

#include "checker/runtime/recorders/native/wire.hpp"
#include "checker/shrink/moves/moves.hpp"

namespace bycatch::recording {
namespace {

using choices::Choice;

/// Most conditions are about what was read just before them: one number, a pair, or a word.
void drop_last_reads(std::vector<Choice>& made, Random& random) {
    const bool whole_runs = random.one_in(2);
    const auto drop_one = [&] {
        const choices::Site site = made.back().site;
        const std::size_t before = made.size();
        made.pop_back();
        while (whole_runs && !made.empty() && made.back().site == site) made.pop_back();
        return before - made.size();
    };
    // A word's length is chosen just before its letters, and should be dropped with them.
    for (bool goes_on = true; goes_on && !made.empty();)
        goes_on = drop_one() > 1 ? !random.one_in(4) : random.one_in(2);
}

/// Some conditions are about the whole input, such as a sum, so any choice may be to blame.
void change_one(std::vector<Choice>& made, Random& random) {
    const int last = static_cast<int>(made.size()) - 1;
    Choice& choice =
        made[random.one_in(2) ? random.in({0, last}) : last - random.skewed_low({0, last})];
    shrink::change_at_random(choice, made, shrink::kRepairing, random);
}

/// Hill-climbs to a valid input, and restarts on a stall. A shorter valid input does not end the
/// climb, or nearly every result would be the easiest input, such as a tree of one vertex.
class Climber {
  public:
    Climber(const RunValidator& attempt, const choices::ReplayRequest& start)
        : attempt_(attempt),
          start_(start),
          random_(start.seed, 0),
          size_hint_(wire::SizeHint::of(start.seed)),
          best_(attempt(start)) {}

    bool has_arrived() const { return best_.is_valid; }
    std::optional<choices::Recording> result() && {
        if (has_arrived()) keep_if_longest(std::move(best_.made));
        return std::move(longest_);
    }

    /// An early choice may have made the rest impossible, so a climb that stalls is given up.
    void step(int patience) {
        if (best_.made.choices.empty() || stalled_ >= patience) return start_again();
        // A stall widens the size hint, since values that must be distinct may need a larger range.
        wire::SizeHint wider = size_hint_;
        wider.size = std::min(wire::SizeHint::kLargestSize, wider.size + random_.in({0, stalled_}));
        ValidatorRun next = attempt_at(wider, varied(best_.made.choices, random_));
        const std::size_t length = next.made.choices.size();
        stalled_ = next.steps_passed > best_.steps_passed ? 0 : stalled_ + 1;
        if (next.is_valid ? length >= best_.made.choices.size()
                          : next.steps_passed >= best_.steps_passed) {
            best_ = std::move(next);
        } else if (next.is_valid) {
            keep_if_longest(std::move(next.made));
        }
    }

  private:
    void keep_if_longest(choices::Recording valid) {
        if (!longest_ || valid.choices.size() >= longest_->choices.size())
            longest_ = std::move(valid);
    }

    void start_again() {
        // Restart smaller: a large count exceeds the choice limit, and few items fit rules sooner.
        if (random_.one_in(4)) size_hint_.has_large_numbers = false;
        if (stalled_ > 0) size_hint_.size = random_.in({1, static_cast<int>(size_hint_.size)});
        stalled_ = 0;
        best_ = attempt_at(size_hint_, start_.forced_choices);
    }

    ValidatorRun attempt_at(const wire::SizeHint& size_hint, std::vector<Choice> forced_choices) {
        choices::ReplayRequest request = start_;
        request.seed = size_hint.seed_from(random_.next());
        request.forced_choices = std::move(forced_choices);
        return attempt_(request);
    }

    const RunValidator& attempt_;
    const choices::ReplayRequest& start_;
    Random random_;
    wire::SizeHint size_hint_;
    ValidatorRun best_;
    int stalled_ = 0;
    std::optional<choices::Recording> longest_;  ///< The longest valid input so far.
};

}  // namespace

std::vector<Choice> varied(std::vector<Choice> made, Random& random) {
    if (made.empty()) return made;
    if (random.one_in(2)) {
        drop_last_reads(made, random);
    } else {
        change_one(made, random);
    }
    return made;
}

std::optional<choices::Recording> find_valid(const RunValidator& attempt,
                                             const choices::ReplayRequest& start,
                                             const Effort& effort) {
    constexpr int kClimbs = 4;  // The effort allows at least this many climbs.
    Effort left = effort;
    const RunValidator charged = [&](const choices::ReplayRequest& request) {
        ValidatorRun made = attempt(request);
        --left.attempts;
        left.cpu_seconds -= made.cpu_seconds;
        return made;
    };
    Climber climber(charged, start);
    while (!climber.has_arrived() && left.attempts > 0 && left.cpu_seconds > 0)
        climber.step(effort.attempts / kClimbs);
    return std::move(climber).result();
}

}  // namespace bycatch::recording
