#pragma once

#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "checker/problem/case.hpp"

namespace bycatch {

/// What has been learned of the inputs that a brute force can do. Safe on any lane.
class Reach {
  public:
    /// What makes an input hard: how many values it has, or how large they are.
    struct Bulk {
        std::int64_t tokens = 0;
        std::size_t longest_token = 0;

        static Bulk of(std::string_view input);
    };

    /// Whether it has failed on an input that was no bulkier in either way.
    bool excludes(const Bulk& bulk) const;
    /// The seconds that are worth waiting for an answer; nothing until it has given one.
    std::optional<double> patience(const Bulk& bulk) const;

    void note_answered(double seconds);
    /// `what_happened` is a phrase: "did not finish".
    void note_failed(const Bulk& bulk, const std::string& what_happened);
    /// Of the least bulky input that it failed on; empty if there was none.
    std::string shortfall() const;

  private:
    mutable std::mutex mutex_;
    std::vector<Bulk> failures_;
    std::optional<double> fastest_;
    std::string shortfall_;
};

}  // namespace bycatch
