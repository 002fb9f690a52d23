#pragma once

#include <cmath>
#include <deque>

#include "checker/problem/problem.hpp"
#include "checker/problem/producers/blueprint.hpp"

namespace bycatch {

/// The search for the slowest input. It climbs among blueprints on the work that short inputs
/// take, and then makes the worst at full size, where CPU time decides.
class SlowestSearch {
  public:
    /// Without a traced build there is no count of work, so each shape is timed once instead, on
    /// a longer input. The problem must outlive the search, and the search its sources.
    SlowestSearch(const Problem& problem,
                  const std::vector<std::shared_ptr<const StudiedProducer>>& producers,
                  bool counts_work);

    /// These cases are given no answer, since only their work matters.
    CaseSource climb();
    /// The worst blueprint of the climb, and then every plain shape, the slowest first.
    CaseSource at_full_size();
    /// Says which shapes were left out, if only the first `cases` were run at full size.
    std::string account(std::int64_t cases) const;

  private:
    struct Candidate {
        const Builder* builder = nullptr;
        Blueprint blueprint;
        std::int64_t choices = 0;  ///< Is 0 unless a valid input was made.
        double work = 0;
    };

    Candidate candidate_for(std::int64_t number) const;
    std::optional<Case> case_of(Lane lane, Candidate& candidate, std::int64_t choices,
                                const char* kind) const;
    double work_for_each_choice(const Candidate& candidate) const;
    void sort_by_work(std::vector<Candidate>& candidates) const;
    void learn();

    const Problem& problem_;
    std::deque<Builder> builders_;
    bool counts_work_;
    /// The first cases of the climb: each shape from each producer, and none.
    std::vector<Candidate> plain_;
    std::vector<Candidate> batch_{CaseSource::kBatch};
    std::int64_t learned_ = 0;
    std::vector<Candidate> worst_;
    std::vector<Candidate> ranking_;
    /// The least work of any run, which is about what the program does before it reads.
    double idle_work_ = HUGE_VAL;
};

}  // namespace bycatch
