#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

namespace bycatch::exec {

struct Usage {
    double cpu_seconds = 0;         ///< The total of all descendants, finished ones included.
    std::int64_t memory_bytes = 0;  ///< The resident memory of the largest descendant.
    bool asleep = true;             ///< No thread is running or runnable.
};

/// The descendants of one process, as /proc shows them. Not every kernel lists children there, so
/// this class reads each process's parent, and remembers unrelated processes to skip them later.
class ProcessTree {
  public:
    explicit ProcessTree(pid_t root) : root_(root) {}

    Usage usage();
    /// Whether all descendants sleep, and one of them until the root's stdin has data.
    bool reads_stdin();
    bool has_closed_stdout();
    /// Returns the number of processes signalled.
    std::size_t signal_descendants(int signal);

  private:
    struct Member;
    std::vector<Member> descendants();

    pid_t root_;
    std::set<pid_t> unrelated_;
};

}  // namespace bycatch::exec
