// This header follows the user's own testlib.h, and renames `rnd` and `shuffle` to versions that
// record. testlib still makes every draw, so any release of it gives its usual output.
#pragma once

#include <cstdio>
#include <iterator>
#include <numeric>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "arrangement.hpp"
#include "indices.hpp"

#undef shuffle  // standard.hpp may have renamed it already.

namespace bycatch {

template <class Plain>
class TestlibRandom {
  public:
    TestlibRandom() : plain_(&own_) {}
    explicit TestlibRandom(Plain* shared) : plain_(shared) {}
    TestlibRandom(const TestlibRandom& other) : own_(*other.plain_), plain_(&own_) {}
    void operator=(const TestlibRandom& other) { *plain_ = *other.plain_; }
    operator Plain&() { return *plain_; }

    template <class... Seed>
    void setSeed(Seed... seed) {
        plain_->setSeed(seed...);
    }

    double next() { return within(0.0, 1.0, plain_->next()); }
    template <class Size, class = typename std::enable_if<!std::is_pointer<Size>::value &&
                                                          !std::is_class<Size>::value>::type>
    auto next(Size size) -> decltype(std::declval<Plain>().next(size)) {
        return below(size, plain_->next(size));
    }
    template <class From, class To,
              class = typename std::enable_if<!std::is_pointer<From>::value>::type>
    auto next(From from, To to) -> decltype(std::declval<Plain>().next(from, to)) {
        return within(from, to, plain_->next(from, to));
    }
    std::string next(const std::string& pattern) {
        const std::string natural = plain_->next(pattern);
        return bycatch_deaf ? natural : bycatch_choose_text(pattern.c_str(), natural.c_str());
    }
    template <class... Values>
    std::string next(const char* format, Values... values) {
        std::vector<char> pattern(std::snprintf(nullptr, 0, format, values...) + 1);
        std::snprintf(pattern.data(), pattern.size(), format, values...);
        return next(std::string(pattern.data()));
    }

    double wnext(int weight) { return within(0.0, 1.0, plain_->wnext(weight)); }
    template <class Size>
    auto wnext(Size size, int weight) -> decltype(std::declval<Plain>().wnext(size, weight)) {
        return below(size, plain_->wnext(size, weight));
    }
    template <class From, class To>
    auto wnext(From from, To to, int weight)
        -> decltype(std::declval<Plain>().wnext(from, to, weight)) {
        return within(from, to, plain_->wnext(from, to, weight));
    }

    template <class Items>
    typename Items::value_type any(const Items& items) {
        return picked(items.begin(), items.size(), plain_->any(Indices{items.size()}));
    }
    template <class Iterator>
    typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
        const Indices all{static_cast<std::size_t>(std::distance(first, last))};
        return picked(first, all.size(), plain_->any(all.begin(), all.end()));
    }
    template <class Items>
    typename Items::value_type wany(const Items& items, int weight) {
        return picked(items.begin(), items.size(), plain_->wany(Indices{items.size()}, weight));
    }
    template <class Iterator>
    typename std::iterator_traits<Iterator>::value_type wany(Iterator first, Iterator last,
                                                             int weight) {
        const Indices all{static_cast<std::size_t>(std::distance(first, last))};
        return picked(first, all.size(), plain_->wany(all.begin(), all.end(), weight));
    }

    template <class Size, class Item = Size>
    std::vector<Item> perm(Size size, Item first = 0) {
        std::vector<Item> items = plain_->perm(size, first);
        if (bycatch_deaf) return items;
        Arrangement arrangement(size);
        for (Size i = 0; i < size; ++i) arrangement.places[i] = items[i] - first;
        std::iota(items.begin(), items.end(), first);
        arrangement.apply(items.begin());
        return items;
    }

    template <class Item>
    std::vector<Item> distinct(int size, Item from, Item to) {
        return chosen_apart(plain_->distinct(size, from, to), from, to);
    }
    template <class Item>
    std::vector<Item> distinct(int size, Item upper) {
        return chosen_apart<Item>(plain_->distinct(size, upper), 0, upper - 1);
    }

    /// Each part but the last is chosen out of what is left.
    template <class Item>
    std::vector<Item> partition(int size, Item sum, Item least = 1) {
        std::vector<Item> parts = plain_->partition(size, sum, least);
        for (int i = 0; i < size && !bycatch_deaf; ++i) {
            const Item most = sum - least * (size - 1 - i);
            parts[i] = i + 1 == size ? sum : within(least, most, std::min(parts[i], most));
            sum -= parts[i];
        }
        return parts;
    }

  private:
    template <class Iterator>
    typename std::iterator_traits<Iterator>::value_type picked(Iterator first, std::size_t count,
                                                               std::size_t natural) {
        return *std::next(first, below(static_cast<int>(count), static_cast<int>(natural)));
    }

    template <class Size, class Whole>
    static Whole below(Size size, Whole natural) {
        return within(0, size - 1, natural);
    }
    template <class Size>
    static double below(Size size, double natural) {
        return within(0, size, natural);
    }
    template <class From, class To, class Whole>
    static Whole within(From from, To to, Whole natural) {
        return bycatch_deaf ? natural : bycatch_choose(from, to, natural);
    }
    template <class From, class To>
    static double within(From from, To to, double natural) {
        if (bycatch_deaf) return natural;
        const double fraction = (natural - from) / (to - from);
        const double chosen = bycatch_choose_fraction(fraction);
        return chosen == fraction ? natural : from + chosen * (to - from);
    }

    /// Records distinct values. A value that is already taken moves up to the next free one.
    template <class Item>
    static std::vector<Item> chosen_apart(std::vector<Item> items, Item from, Item to) {
        if (bycatch_deaf) return items;
        std::set<Item> taken;
        for (Item& item : items) {
            item = within(from, to, item);
            while (!taken.insert(item).second) item = item == to ? from : item + 1;
        }
        return items;
    }

    Plain own_;
    Plain* plain_;
};

}  // namespace bycatch

typedef bycatch::TestlibRandom<random_t> bycatch_random_t;
static bycatch_random_t bycatch_rnd(&rnd);

template <class Iterator>
void bycatch_shuffle(Iterator first, Iterator last) {
    if (bycatch_deaf) return shuffle(first, last);
    bycatch::Arrangement arrangement(last - first);
    shuffle(arrangement.places.begin(), arrangement.places.end());
    arrangement.apply(first);
}

#define random_t bycatch_random_t
#define rnd bycatch_rnd
#define shuffle bycatch_shuffle
