#include "checker/exec/outcome.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "base/strings.hpp"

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
        case Ending::deadlocked:
            return "waits for input, and so does the interactor";
        case Ending::flooded:
            return fmt::format("does not stop printing: it was ended after {} MiB",
                               limits.output_bytes / kMebibyte);
        case Ending::memory_limit:
            return fmt::format("asked for more than {} MB of memory", limits.megabytes);
        case Ending::output_limit:
            return fmt::format("printed more than {} MiB", limits.output_bytes / kMebibyte);
        case Ending::exited:
            break;
    }
    return fmt::format("exited with status {}", outcome.code);
}

std::string signature_of(const Outcome& outcome) {
    constexpr std::size_t kLongestLine = 400;
    std::string error;
    std::string place;
    for (std::string_view line : text::lines(outcome.err)) {
        line = text::trim(line.substr(0, kLongestLine));
        // Python lists the innermost frame last, and Java and Node list it first.
        if (const std::size_t at = line.find("\", line "); at != std::string_view::npos)
            place = line.substr(at);
        if (line.starts_with("at ") && place.empty()) place = line.substr(line.rfind(':') + 1);
        if (place.empty() && text::contains(line, ".go:"))
            place = text::tokens(line.substr(line.rfind(':'))).front();
        if (const std::size_t at = std::min(line.find("Assertion "), line.find("instance of '"));
            at != std::string_view::npos)
            error = line.substr(at);
        for (const std::string_view word : text::tokens(line)) {
            const std::string_view name = word.substr(0, word.find(':'));
            if (name.ends_with("Error") || name.ends_with("Exception")) error = name;
        }
    }
    return fmt::format("{} {} {} {}", static_cast<int>(outcome.ending), outcome.code, error, place);
}

}  // namespace bycatch::exec
