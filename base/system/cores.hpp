#pragma once

#include <sched.h>

#include <vector>

namespace bycatch {

/// The cores that this process may use, by its affinity and its container's quota.
int available_cores();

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
