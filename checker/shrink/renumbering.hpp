#pragma once

#include <cstdint>
#include <vector>

namespace bycatch::shrink {

/// New numbers for things that other values name, such as vertices or the places of an array, once
/// some of them have been merged into others. Numbers count from 0, keep their order, and leave no
/// gap. Merging, unlike deleting, keeps a tree a tree and a connected graph connected.
class Renumbering {
  public:
    explicit Renumbering(std::size_t size);

    /// The group that holds `loser` takes the number of the group that holds `winner`.
    void merge(std::size_t loser, std::size_t winner);
    /// Merges two groups. With `lower_wins` the lower number survives, which keeps a tree's root.
    void contract(std::size_t one, std::size_t other, bool lower_wins);
    /// Merges a range into the next or the previous number. At either end there is no choice.
    void squeeze(std::size_t first, std::size_t count, bool forwards);
    /// Call this after the last merge, and before asking for any new number.
    void finish();

    std::size_t size() const { return merged_into_.size(); }
    std::size_t survivors() const { return survivors_; }
    bool is_gone(std::size_t old) const { return merged_into_[old] != old; }
    std::int64_t operator[](std::size_t old) const { return numbers_[old]; }

  private:
    std::uint32_t root(std::size_t old);

    std::vector<std::uint32_t> merged_into_;
    std::vector<std::uint32_t> numbers_;
    std::size_t survivors_ = 0;
};

}  // namespace bycatch::shrink
