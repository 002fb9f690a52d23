#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "checker/custom/user_generator.hpp"
#include "checker/shrink/text/text_order.hpp"

namespace bycatch::custom {

/// The problem that a user's own programs define.
class CustomProblem : public Problem {
  public:
    /// Each may be missing, but not both the reference and the output checker.
    struct Tools {
        std::shared_ptr<UserGenerator> generator;
        std::unique_ptr<Tool> reference;
        std::unique_ptr<Tool> validator;
        std::unique_ptr<Tool> output_checker;
    };

    CustomProblem(Tools tools, std::optional<double> tolerance, std::string identity);

    Case generate(Lane lane, std::int64_t number) override;
    std::optional<Case> pose(Lane lane, const std::string& input) override;
    Given read(const std::string& name, std::string_view bytes,
               const std::optional<AnswerFile>& answer) override;
    std::optional<std::string> objection(Lane lane, const Case& posed,
                                         std::string_view output) override;
    void confirm(const Case& posed) override;
    Scale scale_of(std::string_view input) const override;
    bool is_tiny(std::string_view input) const override;
    Sentences shrink(const Case& failing, shrink::Oracle& oracle) override;
    Sentences warnings() const override;
    std::string identity() const override { return identity_; }
    std::size_t most_output_bytes() const override { return kMostOutputBytes; }

  private:
    /// Validates a case that must be valid, and fills in its answer.
    Case completed(Lane lane, Case posed, const std::string& whose);
    void add_answer(Lane lane, Case& posed);
    /// Tries further generated cases that are shorter than `shortest`. Returns how many it made.
    std::int64_t keep_shortest(Case& shortest, std::int64_t cases, const shrink::TextOrder& order,
                               shrink::Oracle& oracle);

    Tools tools_;
    std::optional<double> tolerance_;
    std::string identity_;
    std::atomic<bool> reference_has_printed_ = false;
    mutable std::mutex mutex_;
    std::string candidate_trouble_;  ///< The first failure of a tool on a shrunk input.
};

}  // namespace bycatch::custom
