#pragma once

#include <mutex>
#include <string>

#include "base/system/console.hpp"
#include "base/system/stopwatch.hpp"

namespace bycatch::report {

/// One line on stderr that is redrawn in place, and erased at the end. A pipe gets nothing.
class StatusLine {
  public:
    StatusLine() = default;
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine();

    void set_subject(std::string subject);
    /// Shows a bar before the status, unless `step` is 0.
    void set_step(std::size_t step, std::size_t steps);
    /// Safe on any thread. If only numbers have changed, it redraws at most ten times a second.
    void show(const std::string& status);

  private:
    Console console_ = Console::of(stderr);
    std::mutex mutex_;
    std::string subject_;
    std::string bar_;
    std::string wording_;
    Stopwatch since_drawn_;
};

}  // namespace bycatch::report
