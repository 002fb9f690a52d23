// Renames the engines, uniform_int_distribution and the shuffles to versions that record. All other
// distributions are recorded through the draws that they make from an engine.
#pragma once

#include <algorithm>
#include <climits>
#include <random>

#include "arrangement.hpp"

namespace bycatch {

template <class Plain>
struct Engine : Plain {
    using Plain::Plain;
    Engine() {}

    typename Plain::result_type operator()() {
        bycatch_largest_raw = Plain::max();
        const typename Plain::result_type natural = Plain::operator()();
        return bycatch_deaf ? natural : bycatch_choose_raw(Plain::min(), Plain::max(), natural);
    }
};

}  // namespace bycatch

// The replacements are in namespace std, so that they are found with `std::` and without.
namespace std {

typedef bycatch::Engine<mt19937> bycatch_mt19937;
typedef bycatch::Engine<mt19937_64> bycatch_mt19937_64;
typedef bycatch::Engine<minstd_rand> bycatch_minstd_rand;
typedef bycatch::Engine<minstd_rand0> bycatch_minstd_rand0;
typedef bycatch::Engine<default_random_engine> bycatch_default_random_engine;
typedef bycatch::Engine<ranlux24> bycatch_ranlux24;
typedef bycatch::Engine<ranlux48> bycatch_ranlux48;
typedef bycatch::Engine<knuth_b> bycatch_knuth_b;

template <class Whole = int>
struct bycatch_uniform_int_distribution : uniform_int_distribution<Whole> {
    typedef uniform_int_distribution<Whole> Plain;
    typedef typename Plain::param_type param_type;

    bycatch_uniform_int_distribution() {}
    explicit bycatch_uniform_int_distribution(Whole low, Whole high = numeric_limits<Whole>::max())
        : Plain(low, high) {}
    explicit bycatch_uniform_int_distribution(const param_type& range) : Plain(range) {}

    template <class Source>
    Whole operator()(Source& source) {
        return (*this)(source, this->param());
    }

    template <class Source>
    Whole operator()(Source& source, const param_type& range) {
        const bool fits = range.b() <= 0 || static_cast<unsigned long long>(range.b()) <= LLONG_MAX;
        if (bycatch_deaf || !fits) return Plain::operator()(source, range);
        ++bycatch_deaf;
        const Whole natural = Plain::operator()(source, range);
        --bycatch_deaf;
        return bycatch_choose(range.a(), range.b(), natural);
    }
};

template <class Iterator, class Source>
void bycatch_shuffle(Iterator first, Iterator last, Source&& source) {
    if (bycatch_deaf) return std::shuffle(first, last, source);
    bycatch::Arrangement arrangement(last - first);
    std::shuffle(arrangement.places.begin(), arrangement.places.end(), source);
    arrangement.apply(first);
}

#ifdef __GLIBCXX__  // Other standard libraries have dropped random_shuffle.
template <class Iterator, class... Source>
void bycatch_random_shuffle(Iterator first, Iterator last, Source&&... source) {
    // If the program passes its own random function, the draws inside that are recorded instead.
    if (bycatch_deaf || sizeof...(source) > 0) return std::random_shuffle(first, last, source...);
    bycatch::Arrangement arrangement(last - first);
    std::random_shuffle(arrangement.places.begin(), arrangement.places.end());
    arrangement.apply(first);
}
#define random_shuffle bycatch_random_shuffle
#endif

#ifdef __cpp_lib_ranges
namespace ranges {
inline constexpr auto bycatch_shuffle = shuffle;
}
#endif

}  // namespace std

#define mt19937 bycatch_mt19937
#define mt19937_64 bycatch_mt19937_64
#define minstd_rand bycatch_minstd_rand
#define minstd_rand0 bycatch_minstd_rand0
#define default_random_engine bycatch_default_random_engine
#define ranlux24 bycatch_ranlux24
#define ranlux48 bycatch_ranlux48
#define knuth_b bycatch_knuth_b
#define uniform_int_distribution bycatch_uniform_int_distribution
#define shuffle bycatch_shuffle
