#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "checker/exec/runner.hpp"

namespace bycatch::exec {

/// Runs a program's cases on any lane. Once warm starts are given up, every case starts cold.
class ProcessRunner final : public Runner {
  public:
    ProcessRunner(Program program, const Limits& limits, std::size_t lanes);
    ~ProcessRunner() override;

    const Program& program() const override { return program_; }
    const Limits& limits() const override { return limits_; }
    bool is_warm() const override { return warm_; }
    void give_up_warm(const std::string& because) override;
    std::string cold_because() const override;

  private:
    struct Hosts {
        std::unique_ptr<Host> warm;
        std::unique_ptr<Host> cold;
    };

    Outcome start(Lane lane, const Job& job, double seconds, bool fresh) override {
        return fresh ? start_fresh(lane, job, seconds) : start_warm(lane, job, seconds);
    }
    Outcome start_warm(Lane lane, const Job& job, double seconds);
    Outcome start_fresh(Lane lane, const Job& job, double seconds);
    void require_runtime();
    Limits limits_for(double seconds) const;

    Program program_;
    Limits limits_;
    std::vector<Hosts> lanes_;
    std::atomic<bool> warm_;
    std::atomic<bool> runtime_starts_ = false;
    mutable std::mutex mutex_;
    std::string cold_because_;
};

}  // namespace bycatch::exec
