#include "checker/shrink/renumbering.hpp"

#include <numeric>

namespace bycatch::shrink {

Renumbering::Renumbering(std::size_t size) : merged_into_(size) {
    std::iota(merged_into_.begin(), merged_into_.end(), 0);
}

std::uint32_t Renumbering::root(std::size_t old) {
    while (merged_into_[old] != old) old = merged_into_[old] = merged_into_[merged_into_[old]];
    return old;
}

void Renumbering::merge(std::size_t loser, std::size_t winner) {
    const std::uint32_t survivor = root(winner);
    merged_into_[root(loser)] = survivor;
}

void Renumbering::contract(std::size_t one, std::size_t other, bool lower_wins) {
    if ((root(one) < root(other)) == lower_wins) {
        merge(other, one);
    } else {
        merge(one, other);
    }
}

void Renumbering::squeeze(std::size_t first, std::size_t count, bool forwards) {
    const std::size_t end = first + count;
    const bool to_next = end < size() && (forwards || first == 0);
    const std::size_t heir = to_next ? end : first == 0 ? 0 : first - 1;
    for (std::size_t old = first; old < end; ++old) merge(old, heir);
}

void Renumbering::finish() {
    numbers_.resize(size());
    for (std::size_t old = 0; old < size(); ++old) {
        if (!is_gone(old)) numbers_[old] = survivors_++;
    }
    for (std::size_t old = 0; old < size(); ++old) numbers_[old] = numbers_[root(old)];
}

}  // namespace bycatch::shrink
