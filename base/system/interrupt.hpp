#pragma once

// Work stops by an exception, so that destructors end its processes and remove its files.

#include <sys/types.h>

#include <atomic>
#include <exception>
#include <stop_token>

namespace bycatch {

/// Not an Error, so that nothing mistakes it for a failure of the job.
struct Interrupted : std::exception {};

/// From now on INT, TERM and HUP interrupt the work, and Ctrl-Z stops the clock. A write to a
/// closed pipe, or past the limit on a file's size, fails with an error instead of a signal.
void catch_signals();
bool interrupted();

/// For a scope, makes `throw_if_cancelled` on the calling thread also obey `token`.
class CancelledBy {
  public:
    explicit CancelledBy(std::stop_token token);
    CancelledBy(const CancelledBy&) = delete;
    CancelledBy& operator=(const CancelledBy&) = delete;
    ~CancelledBy();
};

/// Throws Interrupted after a signal, or once this thread's token asks to stop.
void throw_if_cancelled();

/// For a scope, sends `process` SIGTSTP when Ctrl-Z stops bycatch, and SIGCONT when it resumes.
class StoppedWithUs {
  public:
    explicit StoppedWithUs(pid_t process);
    StoppedWithUs(const StoppedWithUs&) = delete;
    StoppedWithUs& operator=(const StoppedWithUs&) = delete;
    ~StoppedWithUs();

  private:
    std::atomic<pid_t>* slot_ = nullptr;
};

}  // namespace bycatch
