#include "checker/shrink/moves/moves.hpp"

namespace bycatch::shrink {

void delete_items(Subject& subject) { subject.delete_items(subject.fineness); }

/// Raises the plain values to their maximum after a cut, so that fewer items can overflow a sum.
void delete_and_raise(Subject& subject) {
    const auto raise = [](ReplayRequest& request, const Trace& /*trace*/, const Roles& roles) {
        for (Choice& forced : request.forced_choices) {
            if (roles.is_plain(forced)) forced.value = forced.high;
        }
    };
    const auto find = [&] {
        Cuts trades;
        for (const Cut<Proposal>& cut : subject.sound_cuts()) {
            trades.push_back(cut.then<Proposal>(
                [&](Proposal left) { return subject.revalued(std::move(left), raise, nullptr); }));
        }
        return trades;
    };
    try_cuts(subject, find, subject.fineness);
}

}  // namespace bycatch::shrink
