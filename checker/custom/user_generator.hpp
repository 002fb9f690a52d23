#pragma once

#include <mutex>
#include <optional>
#include <unordered_set>

#include "checker/custom/tool.hpp"
#include "checker/shrink/draws/draws.hpp"

namespace bycatch::custom {

/// A user's generator: it gets a seed as its first argument, and prints one input.
class UserGenerator {
  public:
    UserGenerator(exec::Program program, const exec::Command& arguments, std::int64_t seed,
                  const ToolOptions& options);

    /// The input and the origin of a case. Throws ToolError.
    Case generate(Lane lane, std::int64_t number);
    Sentences warnings() const;

    /// The draws behind a case; nothing unless this is a Python generator that uses `random`.
    std::optional<shrink::Drawn> record(std::int64_t number);
    /// What it makes of other draws; nothing if it fails on them.
    std::optional<shrink::Drawn> replay(std::int64_t number, const std::string& script);

  private:
    std::string seed_of(std::int64_t number) const;
    exec::Outcome run(Lane lane, std::int64_t number, std::string_view script, double seconds = 0);
    void watch_variety(const std::string& input, std::int64_t number);

    bool taped_;
    std::int64_t seed_;
    Tool tool_;
    double recording_seconds_ = 0;

    mutable std::mutex mutex_;
    std::int64_t watched_ = 0;
    std::unordered_set<std::size_t> distinct_;
    bool repeatable_ = true;
};

}  // namespace bycatch::custom
