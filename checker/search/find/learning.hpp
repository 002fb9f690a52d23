#pragma once

#include "checker/search/find/turns.hpp"
#include "checker/search/guide/guide.hpp"

namespace bycatch {

/// The searches that learn from one submission's runs: the guided one, and that for the slowest
/// input. They do nothing if the problem has no producer.
class Learning {
  public:
    /// Starts the traced builds in the background.
    Learning(Submission& submission, FollowUp follow_up);

    bool is_possible();
    /// Runs guided cases. A later call goes on from here.
    void guide(const budgets::Budget& budget);
    /// The same, but these stand in for generated cases that a validator rejects, and so count.
    void grow(const budgets::Budget& budget);
    void look_for_slowest(const budgets::Budget& climbing, const budgets::Budget& at_full_size);

    std::vector<Case> kept_cases() const {
        return guide_ ? guide_->kept_cases() : std::vector<Case>();
    }
    double seconds() const { return seconds_spent(guided_) + seconds_spent(grown_); }
    /// Adds the guided cases to the submission's result.
    void conclude();

  private:
    /// Waits for the traced builds. Returns the program's, or the plain one if that is no use.
    Evaluator& evaluator();
    Scan scan_of(Stage stage, CaseSource source, Evaluator& build) const;
    void run_guide(std::list<Scan>& scans, Stage stage, const budgets::Budget& budget);

    Submission& submission_;
    const Problem& problem_;
    FollowUp follow_up_;
    std::unique_ptr<toolchain::BackgroundBuild> program_build_;
    std::unique_ptr<toolchain::BackgroundBuild> reference_build_;

    std::optional<std::vector<std::shared_ptr<const StudiedProducer>>> producers_;
    std::unique_ptr<Evaluator> traced_;
    std::unique_ptr<exec::Runner> traced_reference_;
    std::unique_ptr<Guide> guide_;
    std::list<Scan> guided_;
    std::list<Scan> grown_;
};

}  // namespace bycatch
