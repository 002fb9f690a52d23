#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "base/system/interrupt.hpp"
#include "checker/exec/program.hpp"

namespace bycatch::exec {

/// A running bycatch-warden (warden/main.cpp). The destructor ends it and all its descendants.
class Warden {
  public:
    struct Setup {
        const Program& program;
        bool warm;
        const Path& scratch;
        std::int64_t megabytes;
        /// These become the warden's stdin, stdout, stderr, kRequests and kReplies.
        std::array<const Descriptor*, 5> descriptors;
        const Descriptor* side_file = nullptr;  ///< Becomes kSideFile, unless it is null.
    };

    explicit Warden(const Setup& setup);
    Warden(const Warden&) = delete;
    Warden& operator=(const Warden&) = delete;
    ~Warden();

    pid_t id() const { return id_; }

  private:
    Pipe lifeline_;
    pid_t id_ = 0;
    std::optional<StoppedWithUs> stopped_with_us_;
};

}  // namespace bycatch::exec
