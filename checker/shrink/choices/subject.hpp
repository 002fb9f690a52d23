#pragma once

#include <variant>

#include "checker/shrink/choices/roles.hpp"
#include "checker/shrink/cuts.hpp"

namespace bycatch::shrink {

/// What a move proposes: choices for the producer to replay, or a finished text.
using Proposal = std::variant<ReplayRequest, std::string>;
using Cuts = std::vector<Cut<Proposal>>;
using ProposalReducer = Reducer<Recording, Proposal>;

/// With more values than this, enumerating and the like have no chance.
inline constexpr std::int64_t kSomeValues = 100;
/// With more values than this, replays cost too much to be spent on chance.
inline constexpr std::int64_t kManyValues = 2'000;

/// The largest box of shorter inputs that was enumerated completely, and of which none fails.
struct Enumerated {
    std::int64_t inputs = 0;
    std::size_t values = 0;       ///< How many of its simplest values each choice took.
    bool has_all_values = false;  ///< A box of more values would hold no further input.
    bool is_everything = false;   ///< The producer can make no other shorter input.
};

/// The input that is being shrunk, as moves see it: the best so far, with its choices, their roles
/// and the items that can be deleted. Subclasses find these from a producer, or from plain text.
class Subject : public ProposalReducer {
  public:
    /// Changes values in a request, given the trace that it was made from and the roles there.
    using Revalue = std::function<void(ReplayRequest&, const Trace&, const Roles&)>;

    /// The order and the oracle must outlive it.
    Subject(Recording failing, const TextOrder& text_order, Oracle& oracle);
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    const std::vector<Choice>& choices() const { return best().choices; }
    const Roles& roles() const { return roles_; }
    std::int64_t length() const { return rank().front(); }
    /// Stands for the cost of one candidate. Some choices print nothing, and a text may have none.
    std::int64_t bulk() const { return std::max(length(), std::ssize(choices())); }

    /// Whether moves that take a run for each item must wait for those that take a few in all.
    virtual bool is_long() const { return bulk() > kSomeValues; }
    /// Brings the roles up to date, which may cost some replays.
    virtual void study() {}
    /// Calls `work` once for each way to read the best as choices.
    virtual void for_each_reading(const std::function<void()>& work) { work(); }
    /// Tries to delete chunks of at least one part in this many, in every way that it knows.
    virtual void delete_items(std::size_t parts) = 0;
    /// Deletions that are likely to leave a valid input. They last until the best changes.
    const Cuts& sound_cuts();
    /// Changes the values in what a cut has left. With `random`, a text also varies its reading.
    virtual Proposal revalued(Proposal cut, const Revalue& change, Random* random) const = 0;

    /// A source of proposals that depends on nothing but its argument, so that results repeat.
    using Draw = std::function<std::optional<Proposal>(Random&)>;
    /// A new series of random proposals.
    Proposer series_of(Draw draw);

    const TextOrder& order;
    /// The moves that cut take chunks of at least one part in this many. The driver sets it.
    std::size_t fineness = kFinely;
    Enumerated enumerated;

  protected:
    virtual std::optional<Recording> replay(Lane lane, const ReplayRequest& request) const = 0;
    virtual Cuts find_sound_cuts() = 0;

    void forget_sound_cuts() { cuts_found_at_ = SIZE_MAX; }
    /// Gives the best other choices for the same text.
    void restate(Trace trace, Roles roles);

  private:
    std::optional<Recording> make(Lane lane, Proposal proposal) const;

    Roles roles_;
    Cuts sound_cuts_;
    std::size_t cuts_found_at_ = SIZE_MAX;
    std::uint64_t series_ = 0;
};

}  // namespace bycatch::shrink
