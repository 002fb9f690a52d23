#pragma once

#include <variant>

#include "checker/shrink/choices/roles.hpp"
#include "checker/shrink/cuts.hpp"

namespace bycatch::shrink {

/// What a move proposes: choices for the producer to replay, or a finished text.
using Proposal = std::variant<ReplayRequest, std::string>;
using Cuts = std::vector<Cut<Proposal>>;
using ProposalReducer = Reducer<Recording, Proposal>;

/// Above this `bulk()`, an input is too long for enumeration, detours and random lowering.
inline constexpr std::int64_t kSomeValues = 100;
/// Above this `bulk()`, replays cost too much for random sampling.
inline constexpr std::int64_t kManyValues = 2'000;

/// Describes the largest box of shorter inputs that was enumerated completely without a failure.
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
    /// Changes values in a request, given the trace that it was made from and that trace's roles.
    using Revalue = std::function<void(ReplayRequest&, const Trace&, const Roles&)>;

    /// The order and the oracle must outlive the subject.
    Subject(Recording failing, const TextOrder& text_order, Oracle& oracle);
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    const std::vector<Choice>& choices() const { return best().choices; }
    const Roles& roles() const { return roles_; }
    std::int64_t length() const { return rank().front(); }
    /// Estimates a candidate's cost. Some choices print nothing, and a text may have no choices.
    std::int64_t bulk() const { return std::max(length(), std::ssize(choices())); }

    /// Whether the input is so long that bulk moves should precede those that cost a run an item.
    virtual bool is_long() const { return bulk() > kSomeValues; }
    /// Brings the roles up to date, which may cost some replays.
    virtual void study() {}
    /// Calls `work` once for each way to read the best as choices. A text has no choices otherwise.
    virtual void for_each_reading(const std::function<void()>& work) { work(); }
    /// Tries every known kind of deletion, in chunks of at least `items / parts` items.
    virtual void delete_items(std::size_t parts) = 0;
    /// Returns the cuts that are likely to leave a valid input. They dangle once the best changes.
    const Cuts& sound_cuts();
    /// Applies `change` to the result of a cut. With `random`, a text also gets a random `Leeway`.
    virtual Proposal revalued(Proposal cut, const Revalue& change, Random* random) const = 0;

    /// A draw must take all its randomness from its argument, so that results are reproducible.
    using Draw = std::function<std::optional<Proposal>(Random&)>;
    /// Returns a proposer that seeds each draw from the candidate's index and a new series number.
    Proposer series_of(Draw draw);

    const TextOrder& order;
    /// The `parts` (see cuts.hpp) for the moves that delete chunks. The driver sets it.
    std::size_t fineness = kFinely;
    Enumerated enumerated;

  protected:
    virtual std::optional<Recording> replay(Lane lane, const ReplayRequest& request) const = 0;
    virtual Cuts find_sound_cuts() = 0;

    void forget_sound_cuts() { cuts_found_at_ = SIZE_MAX; }
    /// Replaces the best's trace and roles, and keeps its text.
    void restate(Trace trace, Roles roles);

  private:
    std::optional<Recording> make(Lane lane, Proposal proposal) const;

    Roles roles_;
    Cuts sound_cuts_;
    std::size_t cuts_found_at_ = SIZE_MAX;
    std::uint64_t series_ = 0;
};

}  // namespace bycatch::shrink
