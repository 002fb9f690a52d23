#pragma once

#include <sched.h>

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace bycatch {

/// How many cores this process may use, given its affinity and its container's quota.
int available_cores();

/// Permanently raises the niceness of the calling thread, and of the processes that it starts.
void lower_priority_of_thread();

/// The lowest CPU quota, in cores, of these cgroups (as in /proc/self/cgroup) and their parents.
std::optional<int> cores_by_quota(std::string_view groups,
                                  const std::filesystem::path& hierarchies);

/// The cores in this process's affinity mask at the first call, starting with the one then in use.
const std::vector<int>& allowed_cores();

/// Pins the calling thread to these cores for a scope. Processes started meanwhile inherit them.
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
