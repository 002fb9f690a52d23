// bycatch-warden MODE SCRATCH STACK_BYTES COMMAND...
//
// The warden stands between bycatch and a program, and adopts every orphan below it. When the
// lifeline closes, even because bycatch was killed, the warden kills its descendants and removes
// SCRATCH. From SIGTSTP to SIGCONT it keeps them stopped. It is started with every signal blocked.
// It must stay small, because a child's reported peak memory starts from its parent's.
//
//   each   start COMMAND afresh for each request (protocol.hpp)
//   once   start COMMAND once: a warm host, which answers the requests itself

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>

#include "checker/exec/process_tree.hpp"
#include "checker/exec/protocol.hpp"

namespace bycatch::exec {
namespace {

using namespace protocol;

void set_soft_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

void end_descendants() {
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        ProcessTree(getpid()).signal_descendants(SIGKILL);
        usleep(500);
    }
}

void stop_descendants() {
    // A process may fork just before it is stopped, so repeat until no new ones are found.
    ProcessTree tree(getpid());
    for (std::size_t before = 0, now = 0; (now = tree.signal_descendants(SIGSTOP)) > before;)
        before = now;
}

void remove_folder(const char* path) {
    const auto remove_entry = [](const char* entry, const struct stat*, int, FTW*) {
        std::remove(entry);
        return 0;
    };
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

class Warden {
  public:
    explicit Warden(char** command) : command_(command) {
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        sigset_t signals;
        sigemptyset(&signals);
        for (const int signal : {SIGCHLD, SIGTSTP, SIGCONT}) sigaddset(&signals, signal);
        signals_ = signalfd(-1, &signals, SFD_CLOEXEC);
        fcntl(kLifeline, F_SETFD, FD_CLOEXEC);
    }

    void start_once() { await(start(/*adopts_orphans=*/true)); }

    void start_for_each_request() {
        fcntl(kRequests, F_SETFD, FD_CLOEXEC);
        fcntl(kReplies, F_SETFD, FD_CLOEXEC);
        char** argument = command_;
        while (*argument != nullptr && *argument != kArgumentSlot) ++argument;
        Request request{};
        for (std::optional reply = Reply{}; reply; reply = await(start(/*adopts_orphans=*/false))) {
            end_descendants();
            if (write(kReplies, &*reply, sizeof(Reply)) < 0) return;
            if (!wait_for(kRequests) || read(kRequests, request.data(), request.size()) <= 0)
                return;
            if (*argument != nullptr) *argument = request.data();
        }
    }

  private:
    pid_t start(bool adopts_orphans) {
        sigset_t none;
        sigemptyset(&none);
        // posix_spawn cannot make a subreaper, and fork would copy page tables for nothing.
        const pid_t child = vfork();  // NOLINT(clang-analyzer-security.insecureAPI.vfork)
        if (child != 0) return child;
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // The program must die if the warden is killed.
        if (adopts_orphans) prctl(PR_SET_CHILD_SUBREAPER, 1);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execv(command_[0], command_);
        dprintf(STDERR_FILENO, "%s%s: %s\n", kCannotStart, command_[0], std::strerror(errno));
        _exit(127);
    }

    /// False if the lifeline closes before `descriptor` can be read.
    static bool wait_for(int descriptor) {
        std::array<pollfd, 2> events{{{descriptor, POLLIN, 0}, {kLifeline, POLLIN, 0}}};
        return poll(events.data(), events.size(), -1) > 0 && events[1].revents == 0;
    }

    std::optional<Reply> await(pid_t child) const {
        signalfd_siginfo arrived{};
        while (child > 0 && wait_for(signals_) && read(signals_, &arrived, sizeof arrived) > 0) {
            if (arrived.ssi_signo == SIGTSTP) stop_descendants();
            if (arrived.ssi_signo == SIGCONT) ProcessTree(getpid()).signal_descendants(SIGCONT);
            int status = 0;
            rusage usage{};
            if (wait4(child, &status, WNOHANG, &usage) == child) return reply_from(status, usage);
        }
        return std::nullopt;
    }

    char** command_;
    int signals_;
};

}  // namespace
}  // namespace bycatch::exec

int main(int argc, char** argv) {
    using namespace bycatch::exec;
    if (argc < 5 || fcntl(protocol::kLifeline, F_GETFD) < 0) {
        std::fputs("bycatch-warden is a part of bycatch, and is not run by hand\n", stderr);
        return 2;
    }
    set_soft_limit(RLIMIT_CORE, 0);
    set_soft_limit(RLIMIT_STACK, std::strtoull(argv[3], nullptr, 10));
    // Older ASan runtimes crash at start where the kernel randomises addresses widely. And a
    // traced program may compare addresses, which must not guide one run otherwise than the next.
    if (std::getenv("ASAN_OPTIONS") != nullptr || std::getenv("BYCATCH_TRACED") != nullptr)
        personality(ADDR_NO_RANDOMIZE);
    Warden warden(argv + 4);
    if (std::string_view(argv[1]) == "each") {
        warden.start_for_each_request();
    } else {
        warden.start_once();
    }
    end_descendants();
    remove_folder(argv[2]);
    return 0;
}
