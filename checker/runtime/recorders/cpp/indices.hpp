#pragma once

#include <cstddef>
#include <iterator>

namespace bycatch {

/// A container of 0, 1, 2, ... Releases of testlib draw differently in `any`, so the user's own
/// release is asked to pick one of these.
struct Indices {
    struct Iterator {
        using value_type = std::size_t;
        using difference_type = std::ptrdiff_t;
        using pointer = const std::size_t*;
        using reference = std::size_t;
        using iterator_category = std::random_access_iterator_tag;

        std::size_t operator*() const { return index; }
        Iterator& operator+=(difference_type steps) { return *this = *this + steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this += -1; }
        Iterator operator+(difference_type steps) const { return {index + steps}; }
        difference_type operator-(Iterator other) const { return index - other.index; }

        std::size_t index;
    };
    using value_type = std::size_t;
    using const_iterator = Iterator;

    std::size_t size() const { return count; }
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
    std::size_t operator[](std::size_t index) const { return index; }

    std::size_t count;
};

}  // namespace bycatch
