#pragma once

#include <sched.h>

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace bycatch {

/// The cores that this process may use, by its affinity and its container's quota.
int available_cores();

/// For good. The calling thread, and the processes that it starts, then get what others leave.
void lower_priority_of_thread();

/// The least CPU quota of these control groups, listed as in /proc/self/cgroup, and their parents.
std::optional<int> cores_by_quota(std::string_view groups,
                                  const std::filesystem::path& hierarchies);

/// The numbers of the cores in its affinity, starting with the one that it is on.
const std::vector<int>& allowed_cores();

/// While it lives, the calling thread, and each process that it starts, keeps to these cores.
class CoreBinding {
  public:
    explicit CoreBinding(const std::vector<int>& cores);
    CoreBinding(const CoreBinding&) = delete;
    CoreBinding& operator=(const CoreBinding&) = delete;
    ~CoreBinding();

  private:
    cpu_set_t before_{};
};

}  // namespace bycatch
