#pragma once

// Starts real processes, without a shell, and keeps track of everything that they start.

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace bycatch::e2e {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more);

struct Launch {
    Words command;
    std::filesystem::path folder;
    std::map<std::string, std::string> environment;  ///< On top of ours; "" unsets.
    std::string input;
    std::string terminal;  ///< If set, this device is stdout and stderr.
};

struct Outcome {
    Words command;
    int status = 0;  ///< The exit status, or minus the signal: dying of SIGINT is not exit 130.
    std::string out;
    std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

class Descriptor {
  public:
    /// Takes the result of a system call, and throws if that failed.
    explicit Descriptor(int number);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

  private:
    int number_;
};

class Process {
  public:
    explicit Process(const Launch& launch);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send(int signal);
    bool has_ended();
    /// Throws if the process does not end.
    Outcome wait();

  private:
    Words command_;
    Descriptor out_;
    Descriptor err_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// Polls until `condition` holds. The deadline only keeps a broken product from hanging the suite.
bool eventually(const std::function<bool()>& condition, int deadline_seconds = 180);

/// Makes this process the parent of its orphaned descendants, so that none can escape unseen.
void adopt_orphans();
/// The names of the descendants that do not end by themselves. They are killed.
Words leftover_processes();

bool is_on_path(const std::string& tool);

}  // namespace bycatch::e2e
