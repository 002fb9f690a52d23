#include "base/system/cores.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/system/files.hpp"

namespace bycatch {

const std::vector<int>& allowed_cores() {
    static const std::vector<int> cores = [] {
        cpu_set_t allowed{};
        sched_getaffinity(0, sizeof allowed, &allowed);
        std::vector<int> found;
        for (int core = 0; core < CPU_SETSIZE; ++core) {
            if (CPU_ISSET(core, &allowed)) found.push_back(core);
        }
        std::rotate(found.begin(), std::find(found.begin(), found.end(), sched_getcpu()),
                    found.end());
        return found;
    }();
    return cores;
}

int available_cores() {
    const int cores = std::max(1, static_cast<int>(allowed_cores().size()));
    const std::string content = read_if_present("/sys/fs/cgroup/cpu.max");
    std::string_view rest = content;
    const auto quota = text::parse<int>(text::take_token(rest));
    const auto period = text::parse<int>(text::take_token(rest));
    return quota && period ? std::clamp((*quota + *period - 1) / *period, 1, cores) : cores;
}

CoreBinding::CoreBinding(const std::vector<int>& cores) {
    sched_getaffinity(0, sizeof before_, &before_);
    cpu_set_t wanted{};
    for (const int core : cores) CPU_SET(core, &wanted);
    sched_setaffinity(0, sizeof wanted, &wanted);
}

CoreBinding::~CoreBinding() { sched_setaffinity(0, sizeof before_, &before_); }

}  // namespace bycatch
