#pragma once

#include <optional>

#include "checker/fishing/probes.hpp"
#include "checker/fishing/sources.hpp"
#include "checker/problem/built_in.hpp"

namespace bycatch::fishing {

/// Fishing King, as the parts of a problem.
class FishingProblem final : public BuiltInProblem {
  public:
    std::vector<Option> options() override;
    std::string help() const override { return describe_profiles(); }
    std::unique_ptr<Problem> load(const Request& request) const override;
    std::vector<exec::Program> solvers() const override;
    std::string truth() const override;
    bool recognises(std::string_view bytes, std::string_view answer) const override;
    bool is_solved_by(const Probe& run) const override { return catches_still_sharks(run); }
    bool is_misread_by(const Probe& run) const override { return reads_another_input(run); }
    std::vector<std::string> faults_in(std::string_view bytes,
                                       const std::string& name) const override;

  private:
    Taste taste_;
    std::optional<Range> seconds_drawn_;
};

}  // namespace bycatch::fishing
