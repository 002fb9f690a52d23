#include "checker/exec/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/strings.hpp"

namespace bycatch::exec {

namespace {

std::string start_of_file(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return "";
    std::array<char, 1024> buffer{};
    const ssize_t size = read(file, buffer.data(), buffer.size());
    close(file);
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

}  // namespace

struct ProcessTree::Member {
    pid_t id = 0;
    pid_t parent = 0;
    bool awake = false;
    std::int64_t threads = 0;
    std::int64_t clock_ticks = 0;
    std::int64_t resident_pages = 0;

    static std::optional<Member> read_from(const std::string& folder, pid_t id) {
        const std::string content = start_of_file(folder + "/" + std::to_string(id) + "/stat");
        const std::string_view line = content;

        // Fields are numbered as in proc(5). The second, the name, may hold spaces and brackets.
        const auto fields = text::tokens(line.substr(line.rfind(')') + 1));
        if (fields.size() < 22) return std::nullopt;
        const auto field = [&](int number) { return text::parse(fields[number - 3]).value_or(0); };
        return Member{.id = id,
                      .parent = static_cast<pid_t>(field(4)),
                      .awake = fields[0] == "R" || fields[0] == "D",
                      .threads = field(20),
                      .clock_ticks = field(14) + field(15) + field(16) + field(17),
                      .resident_pages = field(24)};
    }
};

namespace {

std::vector<pid_t> numbered_entries(const std::string& folder) {
    std::vector<pid_t> numbers;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
        if (const auto number = text::parse<pid_t>(entry->d_name)) numbers.push_back(*number);
    }
    return numbers;
}

bool is_same_file(const std::string& one, const std::string& other) {
    struct stat first {};
    struct stat second {};
    return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
           first.st_ino == second.st_ino && first.st_dev == second.st_dev;
}

/// A thread's file `syscall` holds the number and the arguments of the call that it is blocked in.
bool is_blocked_on(const std::string& pipe, const std::string& process, pid_t thread) {
    const std::string line =
        start_of_file(process + "/task/" + std::to_string(thread) + "/syscall");
    const auto fields = text::tokens(line);
    constexpr std::size_t kTimeoutField = 4;
    if (fields.size() <= kTimeoutField) return false;
    const std::int64_t call = text::parse(fields[0]).value_or(-1);
    if (call == SYS_read || call == SYS_readv) {
        const auto descriptor = std::strtol(std::string(fields[1]).c_str(), nullptr, 0);
        return is_same_file(process + "/fd/" + std::to_string(descriptor), pipe);
    }
#ifdef SYS_epoll_wait
    const bool polls = call == SYS_epoll_wait || call == SYS_epoll_pwait;
#else
    const bool polls = call == SYS_epoll_pwait;
#endif
    // Node's main thread polls, and has no timeout unless a timer is set.
    return polls && process.ends_with("/" + std::to_string(thread)) &&
           fields[kTimeoutField].ends_with("ffffffff") &&
           start_of_file(process + "/comm").starts_with("node");
}

}  // namespace

std::vector<ProcessTree::Member> ProcessTree::descendants() {
    std::multimap<pid_t, Member> by_parent;
    for (const pid_t id : numbered_entries("/proc")) {
        if (unrelated_.contains(id)) continue;
        const auto member = Member::read_from("/proc", id);
        if (!member) continue;
        // A process is surely unrelated only if its parent is: a parent may die during the scan.
        if (id != root_ && (member->parent == 0 || unrelated_.contains(member->parent)))
            unrelated_.insert(id);
        by_parent.emplace(member->parent, *member);
    }
    std::vector<Member> found;
    const auto adopt_children_of = [&](pid_t parent) {
        const auto [first, last] = by_parent.equal_range(parent);
        for (auto child = first; child != last; ++child) found.push_back(child->second);
    };
    adopt_children_of(root_);
    for (std::size_t next = 0; next < found.size();) adopt_children_of(found[next++].id);
    return found;
}

Usage ProcessTree::usage() {
    static const auto ticks_a_second = static_cast<double>(sysconf(_SC_CLK_TCK));
    Usage usage;
    for (const Member& member : descendants()) {
        usage.cpu_seconds += static_cast<double>(member.clock_ticks) / ticks_a_second;
        usage.memory_bytes = std::max(usage.memory_bytes, member.resident_pages * getpagesize());
        usage.asleep = usage.asleep && !member.awake;
        if (!usage.asleep || member.threads == 1) continue;
        const std::string tasks = "/proc/" + std::to_string(member.id) + "/task";
        for (const pid_t id : numbered_entries(tasks)) {
            const auto thread = Member::read_from(tasks, id);
            usage.asleep = usage.asleep && !(thread && thread->awake);
        }
    }
    return usage;
}

bool ProcessTree::reads_stdin() {
    const std::string pipe = "/proc/" + std::to_string(root_) + "/fd/0";
    if (!usage().asleep) return false;
    for (const Member& member : descendants()) {
        const std::string process = "/proc/" + std::to_string(member.id);
        for (const pid_t thread : numbered_entries(process + "/task")) {
            if (is_blocked_on(pipe, process, thread)) return true;
        }
    }
    return false;
}

bool ProcessTree::has_closed_stdout() {
    return std::ranges::any_of(descendants(), [](const Member& member) {
        const std::vector<pid_t> open =
            numbered_entries("/proc/" + std::to_string(member.id) + "/fd");
        return !open.empty() && std::ranges::count(open, STDOUT_FILENO) == 0;
    });
}

std::size_t ProcessTree::signal_descendants(int signal) {
    const std::vector<Member> members = descendants();
    for (const Member& member : members) kill(member.id, signal);
    return members.size();
}

}  // namespace bycatch::exec
