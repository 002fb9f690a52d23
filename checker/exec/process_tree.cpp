#include "checker/exec/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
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

struct ProcessTree::Member {
    pid_t id = 0;
    pid_t parent = 0;
    bool awake = false;
    std::int64_t threads = 0;
    std::int64_t clock_ticks = 0;
    std::int64_t resident_pages = 0;

    static std::optional<Member> read_from(const std::string& folder, pid_t id) {
        const int file =
            open((folder + "/" + std::to_string(id) + "/stat").c_str(), O_RDONLY | O_CLOEXEC);
        if (file < 0) return std::nullopt;
        std::array<char, 1024> buffer{};
        const ssize_t size = read(file, buffer.data(), buffer.size());
        close(file);
        const std::string_view line(buffer.data(), std::max<ssize_t>(size, 0));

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

std::size_t ProcessTree::signal_descendants(int signal) {
    const std::vector<Member> members = descendants();
    for (const Member& member : members) kill(member.id, signal);
    return members.size();
}

}  // namespace bycatch::exec
