#pragma once

// Formats of many shapes, each with a bug whose shortest failing input is known.

#include <algorithm>
#include <numeric>
#include <set>

#include "tests/shrink/formats.hpp"

namespace bycatch::shrink {

struct Shape {
    std::string name;
    Format format;
    std::function<bool(Fields&)> fails;
    /// In numbers and characters. The comment on each shape gives an input that has it.
    std::int64_t least;
};

namespace shapes {

inline constexpr std::int64_t kBillion = 1'000'000'000;

inline Format array_of(std::int64_t longest, std::int64_t low, std::int64_t high) {
    return [=](FormatWalk& walk) {
        const auto n = walk.number('n', 1, longest);
        walk.end_line();
        walk.array('n', n, 'a', low, high);
    };
}

inline std::int64_t sum_of(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

/// Edges that make a tree, in any order and with any labels.
inline void tree_edges(FormatWalk& walk, std::int64_t n) {
    Numbers group(n + 1);
    std::iota(group.begin(), group.end(), 0);
    walk.repeat('n', n - 1, [&](auto) {
        const auto u = walk.number('u', 1, n);
        const auto v = walk.number('v', 1, n, [&](auto other) { return group[other] != group[u]; });
        std::ranges::replace(group, +group[v], +group[u]);
        walk.end_line();
    });
}

/// How many vertices have at least three edges.
inline std::ptrdiff_t forks_of(Fields& in) {
    Numbers degrees(in['n'][0] + 1);
    for (const char end : {'u', 'v'}) {
        for (const auto vertex : in[end]) ++degrees[vertex];
    }
    return std::ranges::count_if(degrees, [](auto degree) { return degree >= 3; });
}

// 3 / 1000000000 1000000000 147483648. Random values need four or five.
inline Shape overflow() {
    return {"Overflow", array_of(200, 1, kBillion),
            [](Fields& in) { return sum_of(in['a']) > INT32_MAX; }, 4};
}

// 3 / 2 -1 2
inline Shape subarray() {
    const auto fails = [](Fields& in) {
        std::int64_t best = 0;
        std::int64_t run = 0;
        std::int64_t wrong_best = 0;
        std::int64_t wrong_run = 0;
        for (const auto value : in['a']) {
            best = std::max(best, run = std::max<std::int64_t>(0, run + value));
            wrong_best = std::max(wrong_best, wrong_run = value < 0 ? 0 : wrong_run + value);
        }
        return best != wrong_best;
    };
    return {"Subarray", array_of(200, -100, 100), fails, 4};
}

// 2 / 1 / 1 / 1 / 1: a value is remembered from the test before.
inline Shape tests() {
    const Format format = [](FormatWalk& walk) {
        const auto t = walk.number('t', 1, 30);
        walk.end_line();
        walk.repeat('t', t, [&](auto) { array_of(20, 1, 500)(walk); });
    };
    const auto fails = [](Fields& in) {
        std::set<std::int64_t> earlier;
        auto value = in['a'].begin();
        for (const auto n : in['n']) {
            if (std::any_of(value, value + n, [&](auto a) { return earlier.contains(a); }))
                return true;
            earlier.insert(value, value + n);
            value += n;
        }
        return false;
    };
    return {"Tests", format, fails, 5};
}

// 2 / 1 1 / 1 2: equal weights, with the better one last.
inline Shape parallel_arrays() {
    const Format format = [](FormatWalk& walk) {
        array_of(100, 1, 300)(walk);
        walk.array('n', walk.fields['n'][0], 'b', 1, kBillion);
    };
    const auto fails = [](Fields& in) {
        for (std::size_t i = 0; i < in['a'].size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (in['a'][i] == in['a'][j] && in['b'][i] > in['b'][j]) return true;
            }
        }
        return false;
    };
    return {"ParallelArrays", format, fails, 5};
}

// 3 1 / 1 9 1 / 1 3: a peak strictly inside a range.
inline Shape queries() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 100);
        const auto q = walk.number('q', 1, 100);
        walk.end_line();
        walk.array('n', n, 'a', 1, 1'000);
        walk.repeat('q', q, [&](auto) {
            walk.number('r', walk.number('l', 1, n), n);
            walk.end_line();
        });
    };
    const auto fails = [](Fields& in) {
        for (std::size_t i = 0; i < in['l'].size(); ++i) {
            for (auto at = in['l'][i]; at < in['r'][i] - 1; ++at) {
                if (in['a'][at] == 777) return true;
            }
        }
        return false;
    };
    return {"Queries", format, fails, 7};
}

// 2 3 / #.# / ###
inline Shape grid() {
    const Format format = [](FormatWalk& walk) {
        const auto rows = walk.number('n', 1, 30);
        const auto cols = walk.number('m', 1, 30);
        walk.end_line();
        walk.repeat('n', rows, [&](auto) {
            walk.repeat('m', cols, [&](auto) { walk.letter('c', ".#"); });
            walk.end_line();
        });
    };
    const auto fails = [](Fields& in) {
        const Numbers& c = in['c'];
        const std::size_t m = in['m'][0];
        for (std::size_t at = 0; at + m + 2 < c.size(); ++at) {
            if (at % m + 2 < m &&
                c[at] - c[at + 1] + c[at + 2] + c[at + m] + c[at + m + 1] + c[at + m + 2] == 5)
                return true;
        }
        return false;
    };
    return {"Grid", format, fails, 8};
}

// 2 / 0 77 / 0 0
inline Shape matrix() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 20);
        walk.end_line();
        walk.repeat('n', n, [&](auto) { walk.array('n', n, 'a', 0, 999); });
    };
    const auto fails = [](Fields& in) {
        const std::size_t n = in['n'][0];
        for (std::size_t at = 0; at < n * n; ++at) {
            if (at / n < at % n && in['a'][at] == 77) return true;
        }
        return false;
    };
    return {"Matrix", format, fails, 5};
}

// Six vertices: two forks side by side.
inline Shape tree() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 2, 100);
        walk.end_line();
        tree_edges(walk, n);
    };
    return {"Tree", format, [](Fields& in) { return forks_of(in) >= 2; }, 11};
}

// 2 / 77 / 1 / 1 2
inline Shape weights_then_edges() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 2, 60);
        walk.end_line();
        walk.repeat('n', n, [&](auto) {
            walk.number('w', 1, 1'000);
            walk.end_line();
        });
        tree_edges(walk, n);
    };
    return {"WeightsThenEdges", format,
            [](Fields& in) { return std::ranges::count(in['w'], 77) > 0; }, 5};
}

// 6 / 1 2 3 4 5
inline Shape parents() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 2, 200);
        walk.end_line();
        walk.repeat('n', n - 1, [&](auto index) { walk.number('p', 1, index + 1); });
        walk.end_line();
    };
    const auto fails = [](Fields& in) {
        Numbers depths{0};
        for (const auto parent : in['p']) depths.push_back(depths[parent - 1] + 1);
        return std::ranges::max(depths) >= 5;
    };
    return {"Parents", format, fails, 6};
}

// 3 3 / 1 2 1 / 2 3 1 / 1 3 3: a triangle whose direct edge is the longer way.
inline Shape graph() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 2, 40);
        const auto m = walk.number('m', 1, n - 1 + (n - 1) * (n - 2) / 2);
        walk.end_line();
        std::vector<std::set<std::int64_t>> next(n + 1);
        walk.repeat('m', m, [&](auto) {
            const auto u =
                walk.number('u', 1, n, [&](auto x) { return std::ssize(next[x]) < n - 1; });
            const auto v =
                walk.number('v', 1, n, [&](auto x) { return x != u && !next[u].contains(x); });
            next[u].insert(v);
            next[v].insert(u);
            walk.number('w', 1, 100);
            walk.end_line();
        });
    };
    const auto fails = [](Fields& in) {
        const std::int64_t n = in['n'][0];
        std::vector<Numbers> weight(n + 1, Numbers(n + 1, kBillion));
        for (std::size_t i = 0; i < in['u'].size(); ++i)
            weight[in['u'][i]][in['v'][i]] = weight[in['v'][i]][in['u'][i]] = in['w'][i];
        for (std::int64_t via = 2; via < n; ++via) {
            if (weight[1][n] < kBillion && weight[1][via] + weight[via][n] < weight[1][n])
                return true;
        }
        return false;
    };
    return {"Graph", format, fails, 11};
}

// 4 / 4 3 2 1
inline Shape permutation() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 60);
        walk.end_line();
        walk.repeat('n', n, [&](auto) {
            walk.number('p', 1, n,
                        [&](auto x) { return std::ranges::count(walk.fields['p'], x) == 0; });
        });
        walk.end_line();
    };
    const auto fails = [](Fields& in) {
        const Numbers& p = in['p'];
        for (std::size_t i = 3; i < p.size(); ++i) {
            if (p[i - 3] > p[i - 2] && p[i - 2] > p[i - 1] && p[i - 1] > p[i]) return true;
        }
        return false;
    };
    return {"Permutation", format, fails, 5};
}

// 1 / 2 7 7
inline Shape prefixed_lists() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 40);
        walk.end_line();
        walk.repeat('n', n, [&](auto) { walk.array('k', walk.number('k', 1, 12), 'a', 1, 400); });
    };
    const auto fails = [](Fields& in) {
        auto value = in['a'].begin();
        for (const auto k : in['k']) {
            if (std::ssize(std::set(value, value + k)) < k) return true;
            value += k;
        }
        return false;
    };
    return {"PrefixedLists", format, fails, 4};
}

// 4 / abba
inline Shape word() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 200);
        walk.end_line();
        walk.repeat('n', n, [&](auto) { walk.letter('c', "abcdef"); });
        walk.end_line();
    };
    const auto fails = [](Fields& in) {
        const Numbers& c = in['c'];
        for (std::size_t i = 3; i < c.size(); ++i) {
            if (c[i - 3] == c[i] && c[i - 2] == c[i - 1] && c[i] != c[i - 1]) return true;
        }
        return false;
    };
    return {"Word", format, fails, 5};
}

// 1 2 / 1 / 1 1 2 / 2 1: an update that lowers nothing, and then a query of its place.
inline Shape updates() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 50);
        const auto q = walk.number('q', 1, 50);
        walk.end_line();
        walk.array('n', n, 'a', 1, 1'000);
        walk.repeat('q', q, [&](auto) {
            const bool is_update = walk.number('k', 1, 2) == 1;
            walk.number(is_update ? 'i' : 'j', 1, n);
            if (is_update) walk.number('x', 1, 1'000);
            walk.end_line();
        });
    };
    const auto fails = [](Fields& in) {
        std::set<std::int64_t> raised;
        std::size_t updates = 0;
        std::size_t queries = 0;
        for (const auto kind : in['k']) {
            if (kind == 2 && raised.contains(in['j'][queries++])) return true;
            if (kind == 2) continue;
            if (in['x'][updates] > in['a'][in['i'][updates] - 1]) raised.insert(in['i'][updates]);
            ++updates;
        }
        return false;
    };
    return {"Updates", format, fails, 8};
}

// 3 6 / 4 3 3: the greedy way to fill a bag is wrong, and no item of a larger failure can go.
inline Shape knapsack() {
    const Format format = [](FormatWalk& walk) {
        const auto n = walk.number('n', 1, 30);
        walk.number('s', 1, 1'000);
        walk.end_line();
        walk.array('n', n, 'a', 1, 300);
    };
    const auto fails = [](Fields& in) {
        Numbers& items = in['a'];
        std::ranges::sort(items, std::greater());
        std::int64_t left = in['s'][0];
        std::vector<char> reachable(left + 1);
        reachable[0] = 1;
        for (const auto item : items) {
            for (auto sum = in['s'][0]; sum >= item; --sum) reachable[sum] |= reachable[sum - item];
            left -= item <= left ? item : 0;
        }
        return left > 0 && reachable.back() != 0;
    };
    return {"Knapsack", format, fails, 5};
}

inline std::vector<Shape> all() {
    return {overflow(), subarray(), tests(),    parallel_arrays(),    queries(), grid(),
            matrix(),   tree(),     parents(),  weights_then_edges(), graph(),   permutation(),
            word(),     updates(),  knapsack(), prefixed_lists()};
}

}  // namespace shapes
}  // namespace bycatch::shrink
