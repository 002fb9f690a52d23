#include "checker/exec/outcome.hpp"

#include <cstring>

#include <fmt/format.h>

namespace bycatch::exec {

std::string describe_ending(const Outcome& outcome, const Limits& limits) {
    switch (outcome.ending) {
        case Ending::signalled: {
            const char* name = sigabbrev_np(outcome.code);
            if (name == nullptr) return fmt::format("was killed by signal {}", outcome.code);
            return fmt::format("was killed by SIG{} ({})", name, sigdescr_np(outcome.code));
        }
        case Ending::thread_threw:
            return "had an uncaught exception in a thread";
        case Ending::overran:
            return fmt::format("did not finish within {:g} s of CPU time", limits.seconds);
        case Ending::slept:
            return fmt::format("did not finish within {:g} s: it sleeps or waits", limits.seconds);
        case Ending::memory_limit:
            return fmt::format("asked for more than {} MB of memory", limits.megabytes);
        case Ending::output_limit:
            return fmt::format("printed more than {} MiB", limits.output_bytes / kMebibyte);
        case Ending::exited:
            break;
    }
    return fmt::format("exited with status {}", outcome.code);
}

}  // namespace bycatch::exec
