#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.hpp"
#include "checker/exec/profile.hpp"

namespace bycatch::exec {

struct Limits {
    double seconds = 1;  ///< CPU time. The limits on sleep and on wall time are derived from it.
    std::int64_t megabytes = 512;
    std::size_t output_bytes = 4 * kMebibyte;
};

class Host;

/// One run's input.
struct Job {
    std::string_view input;
    std::string argument;  ///< Replaces protocol::kArgumentSlot in the command.
    /// The program can read each of these in its folder, as the file attachment_name(index).
    std::vector<std::string_view> attachments;
    /// Gives the program an empty folder, kFeedbackFolder, to write in.
    bool wants_feedback = false;
    /// If set, stdin is a pipe, and this is called to drive the case once it has started. It is
    /// called again if the case must be repeated in a fresh process. See dialogue.hpp.
    std::function<void(Host&)> converse;
};

inline constexpr const char* kFeedbackFolder = "feedback/";

inline std::string attachment_name(std::size_t index) {
    return "attached-" + std::to_string(index);
}

enum class Ending : std::uint8_t {
    exited,
    signalled,
    thread_threw,  ///< The runtime printed the exception, and still exited with 0.
    overran,
    slept,
    deadlocked,  ///< In a dialogue, both sides waited for input.
    flooded,     ///< In a dialogue, it passed the output limit. A judge's pipe would block it.
    memory_limit,
    output_limit
};

struct Outcome {
    Ending ending = Ending::exited;
    int code = 0;  ///< The exit status or the signal.
    std::string out;
    std::string err;       ///< A long stderr keeps only its start and its end.
    std::string feedback;  ///< The files written in kFeedbackFolder, concatenated.
    double cpu_seconds = 0;
    double wall_seconds = 0;
    double peak_megabytes = 0;
    bool warm = false;
    bool first_on_host = false;  ///< The first case on a warm host pays for the runtime's loading.
    bool read_input = true;      ///< Known only for a fresh process.
    bool read_last_attachment = false;  ///< Known only in a dialogue.
    Profile profile;

    bool succeeded() const { return ending == Ending::exited && code == 0; }
    bool timed_out() const {
        return ending == Ending::overran || ending == Ending::slept ||
               ending == Ending::deadlocked || ending == Ending::flooded;
    }
};

/// How a run ended, as a phrase: "was killed by SIGSEGV (Segmentation fault)".
std::string describe_ending(const Outcome& outcome, const Limits& limits);

/// Tells two crashes apart, as far as their runs show: by the signal or the status, the kind of
/// error and its line. It holds no value from the input, and no file's name.
std::string signature_of(const Outcome& outcome);

}  // namespace bycatch::exec
