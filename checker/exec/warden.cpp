#include "checker/exec/warden.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "checker/exec/machine.hpp"
#include "checker/exec/protocol.hpp"

namespace bycatch::exec {
namespace {

std::vector<char*> as_c_array(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](auto& word) { return word.data(); });
    return pointers;
}

std::vector<std::string> environment_for(const Warden::Setup& setup) {
    std::vector<std::string> entries = setup.program.environment;
    if (setup.warm) entries.emplace_back(protocol::kWarmMarker);
    if (setup.program.is_traced) entries.emplace_back(protocol::kTracedMarker);
    // The sanitizers have their own handler of segmentation faults.
    const auto is_for_asan = [](const std::string& entry) { return entry.starts_with("ASAN_"); };
    if (Caps::of_this_process().cut_the_stack(setup.megabytes) &&
        std::ranges::none_of(entries, is_for_asan)) {
        entries.emplace_back(protocol::kCappedStackMarker);
    }
    entries.push_back("TMPDIR=" + setup.scratch.string());
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string_view entry = *inherited;
        const std::string_view name = entry.substr(0, entry.find('=') + 1);
        const auto overrides = [&](const std::string& ours) { return ours.starts_with(name); };
        if (std::ranges::none_of(entries, overrides)) entries.emplace_back(entry);
    }
    return entries;
}

Command command_for(const Warden::Setup& setup) {
    Command command{resource("bycatch-warden"), setup.warm ? "once" : "each", setup.scratch,
                    std::to_string(stack_bytes_for(setup.megabytes))};
    const Command& program = setup.warm ? setup.program.warm : setup.program.cold;
    command.insert(command.end(), program.begin(), program.end());
    return command;
}

}  // namespace

Warden::Warden(const Setup& setup) {
    Command command = command_for(setup);
    std::vector<std::string> environment = environment_for(setup);

    // Each source is first copied above the target numbers, so that no dup2 overwrites a later one.
    std::vector<Descriptor> sources;
    const auto add_source = [&](const Descriptor& source) {
        sources.emplace_back(fcntl(source.number(), F_DUPFD_CLOEXEC, protocol::kLifeline + 1),
                             "copy a descriptor");
    };
    for (const Descriptor* descriptor : setup.descriptors) add_source(*descriptor);
    add_source(lifeline_.read_end);
    if (setup.side_file != nullptr) add_source(*setup.side_file);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; target <= protocol::kLifeline; ++target)
        posix_spawn_file_actions_adddup2(&actions, sources[target].number(), target);
    if (setup.side_file != nullptr)
        posix_spawn_file_actions_adddup2(&actions, sources.back().number(), protocol::kSideFile);
    if (!setup.program.in_callers_folder)
        posix_spawn_file_actions_addchdir_np(&actions, setup.scratch.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setsigmask(&attributes, &every_signal);  // Only the lifeline ends the warden.
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    const int error = posix_spawn(&id_, command[0].c_str(), &actions, &attributes,
                                  as_c_array(command).data(), as_c_array(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    if (error != 0) throw_errno("cannot start " + command[0]);
    stopped_with_us_.emplace(id_);
    lifeline_.read_end.close();
}

Warden::~Warden() {
    lifeline_.write_end.close();
    stopped_with_us_.reset();
    waitpid(id_, nullptr, 0);
}

}  // namespace bycatch::exec
