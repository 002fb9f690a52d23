#pragma once

// What a traced program tells of one run. It writes this to protocol::kSideFile as it exits: first
// its work, and then a record for each site, in the order in which it first reached them.
// hosts/python/bycatch_tracing.py repeats this layout.

#include <cstdint>
#include <vector>

namespace bycatch::exec {

struct ProfileRecord {
    std::uint64_t site;
    /// How often a branch was taken, or a comparison was equal.
    std::int64_t count;
    /// A comparison's closest operands that differed. Both are 0 if there were none.
    std::int64_t left;
    std::int64_t right;
};

/// The size of the difference between two numbers, which may not fit their own type.
inline std::uint64_t distance_between(std::int64_t left, std::int64_t right) {
    return left < right ? static_cast<std::uint64_t>(right) - left
                        : static_cast<std::uint64_t>(left) - right;
}

struct Profile {
    /// The basic blocks that were run, which the machine's load does not change. 0 if not traced.
    std::int64_t work = 0;
    std::vector<ProfileRecord> records;
};

}  // namespace bycatch::exec
