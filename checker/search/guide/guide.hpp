#pragma once

#include <deque>

#include "checker/problem/problem.hpp"
#include "checker/search/guide/features.hpp"

namespace bycatch {

/// The guided search. It keeps the valid inputs that have shown something new, and changes them
/// with the table of moves. It begins from the samples and from the producers' own cases.
class Guide {
  public:
    /// `reference` runs a traced build of the reference, and may be null. It, the problem and the
    /// producers must outlive the guide. There must be a producer, and each must have examples.
    Guide(const Problem& problem, std::vector<std::shared_ptr<const StudiedProducer>> producers,
          const exec::Program& program, exec::Runner* reference);

    /// Each call gives other cases, and all teach the one corpus. The guide must outlive them.
    CaseSource cases(std::string title);
    /// Tells the guide that a validator rejects most random inputs.
    void expect_a_promise() { has_a_promise_ = true; }
    /// The inputs that the corpus holds now.
    std::vector<Case> kept_cases() const;

  private:
    /// One case of a batch, from when it is made until the guide learns from it.
    struct Pending {
        std::shared_ptr<Specimen> specimen;
        std::size_t hash = 0;
        Observation seen;
        std::int64_t work = 0;
        bool has_ended_well = false;
    };

    void take_samples();
    Specimen fresh_specimen(Lane lane, Random& random) const;
    using Change = choices::ReplayRequest(shrink::Mutant);
    Specimen changed(Lane lane, const Specimen& parent, Change* change, Random& random) const;
    Specimen mutated_specimen(Lane lane, Random& random) const;
    std::optional<Case> make(Lane lane, Random& random, std::int64_t number,
                             Pending& pending) const;
    void trace_reference(Lane lane, Case& test_case, Pending& pending) const;
    static void observe(const Case& test_case, const exec::Outcome& outcome, Pending& pending);
    void keep(Pending& pending);
    void learn(std::vector<Pending>& batch);

    const Problem& problem_;
    std::vector<std::shared_ptr<const StudiedProducer>> producers_;
    exec::Runner* reference_;
    shrink::Dictionary dictionary_;
    std::vector<shrink::Alphabets> alphabets_;  ///< One for each producer.
    std::vector<Specimen> samples_;
    std::int64_t short_length_ = 0;
    std::int64_t most_choices_ = 0;
    std::uint64_t streams_ = 0;
    bool has_a_promise_ = false;

    Corpus corpus_;
    /// The last short inputs, new or not. Changing these is a random walk, which can cross the
    /// inputs that show nothing on the way to one that does.
    std::deque<std::shared_ptr<const Specimen>> recent_;
    std::int64_t least_work_ = INT64_MAX;
    /// A bit for the hash of each input that was run. A collision only costs another draw.
    std::vector<bool> seen_;
};

/// Whether tracing is cheap enough to pay: a program that first sieves ten million numbers is
/// better run plainly. This runs the traced build once, on a short input.
bool is_worth_tracing(exec::Runner& traced, Judge& judge, const std::string& input);

}  // namespace bycatch
