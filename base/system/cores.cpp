#include "base/system/cores.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/system/files.hpp"

namespace bycatch {
namespace {

/// A cgroup's quota in cores. Version 2 keeps quota and period in one file, and version 1 in two.
std::optional<int> quota_of(const Path& group) {
    const std::string content = read_if_present(group / "cpu.max") +
                                read_if_present(group / "cpu.cfs_quota_us") + " " +
                                read_if_present(group / "cpu.cfs_period_us");
    std::string_view rest = content;
    const std::int64_t quota = text::parse(text::take_token(rest)).value_or(0);
    const std::int64_t period = text::parse(text::take_token(rest)).value_or(0);
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>((quota + period - 1) / period);
}

}  // namespace

const std::vector<int>& allowed_cores() {
    static const std::vector<int> cores = [] {
        cpu_set_t allowed{};
        sched_getaffinity(0, sizeof allowed, &allowed);
        std::vector<int> found;
        for (int core = 0; core < CPU_SETSIZE; ++core) {
            if (CPU_ISSET(core, &allowed)) found.push_back(core);
        }
        std::rotate(found.begin(), std::ranges::find(found, sched_getcpu()), found.end());
        return found;
    }();
    return cores;
}

std::optional<int> cores_by_quota(std::string_view groups, const Path& hierarchies) {
    std::optional<int> least;
    for (const std::string_view line : text::lines(groups)) {  // NUMBER:CONTROLLERS:PATH
        const std::size_t first = line.find(':');
        const std::size_t second = line.find(':', first + 1);
        if (second == std::string_view::npos) continue;
        const std::string controllers(line.substr(first + 1, second - first - 1));
        if (!controllers.empty() && !text::contains("," + controllers + ",", ",cpu,")) continue;
        for (Path group = line.substr(second + 1);; group = group.parent_path()) {
            const auto cores = quota_of(hierarchies / controllers / group.relative_path());
            if (cores && (!least || cores < least)) least = cores;
            if (!group.has_relative_path()) break;
        }
    }
    return least;
}

int available_cores() {
    const int cores = std::max(1, static_cast<int>(allowed_cores().size()));
    const auto quota = cores_by_quota(read_if_present("/proc/self/cgroup"), "/sys/fs/cgroup");
    return std::min(cores, quota.value_or(cores));
}

void lower_priority_of_thread() {
    constexpr int kNiceness = 15;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

CoreBinding::CoreBinding(const std::vector<int>& cores) {
    sched_getaffinity(0, sizeof before_, &before_);
    cpu_set_t wanted{};
    for (const int core : cores) CPU_SET(core, &wanted);
    sched_setaffinity(0, sizeof wanted, &wanted);
}

CoreBinding::~CoreBinding() { sched_setaffinity(0, sizeof before_, &before_); }

}  // namespace bycatch
