#include "tests/end_to_end/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

namespace bycatch::e2e {
namespace {

std::string contents_of(const Descriptor& file) {
    std::string bytes;
    std::array<char, 1U << 16U> chunk{};
    for (;;) {
        const auto offset = static_cast<off_t>(bytes.size());
        const ssize_t count = pread(file.number(), chunk.data(), chunk.size(), offset);
        if (count <= 0) return bytes;
        bytes.append(chunk.data(), count);
    }
}

Words environment_with(const std::map<std::string, std::string>& changes) {
    Words entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
    }
    for (const auto& [name, value] : changes) {
        if (!value.empty()) entries.emplace_back(name).append("=").append(value);
    }
    return entries;
}

std::vector<char*> pointers_to(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// Reaps the children that have ended; true if none is left.
bool reap_children() {
    pid_t reaped = 0;
    do {
        reaped = waitpid(-1, nullptr, WNOHANG);
    } while (reaped > 0);
    return reaped < 0;
}

std::map<pid_t, std::string> own_children() {
    std::map<pid_t, std::string> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        std::string line;  // "ID (NAME) STATE PARENT ..."
        std::getline(std::ifstream(entry.path() / "stat"), line);
        const std::size_t name_end = line.rfind(')');
        if (name_end == std::string::npos) continue;
        char state = 0;
        pid_t parent = 0;
        std::istringstream(line.substr(name_end + 1)) >> state >> parent;
        if (parent == getpid()) children[std::stoi(line)] = line.substr(0, name_end + 1);
    }
    return children;
}

}  // namespace

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    constexpr std::size_t kShown = 4000;
    stream << "\n$";
    for (const std::string& word : outcome.command) stream << ' ' << word;
    return stream << "\nstatus " << outcome.status << "\nstdout: " << outcome.out.substr(0, kShown)
                  << "\nstderr: " << outcome.err.substr(0, kShown);
}

Descriptor::Descriptor(int number) : number_(number) {
    if (number < 0) throw std::system_error(errno, std::generic_category(), "no descriptor");
}

Descriptor::~Descriptor() { close(number_); }

Process::Process(const Launch& launch)
    : command_(launch.command),
      out_(memfd_create("stdout", MFD_CLOEXEC)),
      err_(memfd_create("stderr", MFD_CLOEXEC)) {
    const Descriptor input(memfd_create("stdin", MFD_CLOEXEC));
    if (pwrite(input.number(), launch.input.data(), launch.input.size(), 0) < 0) {
        throw std::system_error(errno, std::generic_category(), "pwrite");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
    posix_spawn_file_actions_adddup2(&actions, input.number(), STDIN_FILENO);
    if (launch.terminal.empty()) {
        posix_spawn_file_actions_adddup2(&actions, out_.number(), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, err_.number(), STDERR_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, launch.terminal.c_str(),
                                         O_WRONLY | O_NOCTTY, 0);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }

    // A suite started in the background inherits an ignored SIGINT, and one under nohup SIGHUP.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    Words environment = environment_with(launch.environment);
    const int error = posix_spawnp(&id_, command_.at(0).c_str(), &actions, &attributes,
                                   pointers_to(command_).data(), pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), command_[0]);
}

Process::~Process() {
    if (has_ended()) return;
    send(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::send(int signal) {
    if (!has_ended()) kill(id_, signal);
}

bool Process::has_ended() {
    int raw = 0;
    if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    }
    return status_.has_value();
}

Outcome Process::wait() {
    const bool ended = eventually([this] { return has_ended(); });
    Outcome outcome{command_, status_.value_or(-SIGKILL), contents_of(out_), contents_of(err_)};
    if (ended) return outcome;
    std::ostringstream message;
    message << "the process did not end:" << outcome;
    throw std::runtime_error(message.str());
}

bool eventually(const std::function<bool()>& condition, int deadline_seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(deadline_seconds);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

void adopt_orphans() {
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) {
        throw std::system_error(errno, std::generic_category(), "prctl");
    }
}

Words leftover_processes() {
    constexpr int kPatienceSeconds = 10;
    Words names;
    // After its report, bycatch may precompile a header in a process with its own name.
    eventually([] {
        reap_children();
        return std::ranges::none_of(own_children(),
                                    [](auto& child) { return child.second == "bycatch"; });
    });
    if (eventually(reap_children, kPatienceSeconds)) return names;
    // Killing a child hands its own children to us, so repeat.
    while (!reap_children()) {
        for (const auto& [id, name] : own_children()) {
            names.push_back(name);
            kill(id, SIGKILL);
            waitpid(id, nullptr, 0);
        }
    }
    return names;
}

bool is_on_path(const std::string& tool) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path == nullptr ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((std::filesystem::path(folder) / tool).c_str(), X_OK) == 0) return true;
    }
    return false;
}

}  // namespace bycatch::e2e
