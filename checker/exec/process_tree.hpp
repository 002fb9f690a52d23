#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

namespace bycatch::exec {

struct Usage {
    double cpu_seconds = 0;         ///< Of all descendants, the finished ones included.
    std::int64_t memory_bytes = 0;  ///< Of the largest.
    bool asleep = true;             ///< No thread is running or ready to.
};

/// The descendants of one process, as /proc shows them. Not every kernel lists children there,
/// so this reads each process's parent, and remembers the strangers.
class ProcessTree {
  public:
    explicit ProcessTree(pid_t root) : root_(root) {}

    Usage usage();
    /// Returns how many there were.
    std::size_t signal_descendants(int signal);

  private:
    struct Member;
    std::vector<Member> descendants();

    pid_t root_;
    std::set<pid_t> strangers_;
};

}  // namespace bycatch::exec
