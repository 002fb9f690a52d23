#include "checker/problem/recording/choice_logs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace bycatch::recording {
namespace {

/// Reads a piece at a time, since a record is several times as large as its input.
std::vector<choices::Choice> choices_in(const MemoryFile& record) {
    constexpr std::size_t kChoicesAtOnce = 1'024;
    const int file = record.descriptor().number();
    struct stat status {};
    fstat(file, &status);
    std::vector<choices::Choice> made;
    made.reserve(status.st_size / wire::kChoiceBytes);
    std::array<char, kChoicesAtOnce * wire::kChoiceBytes> piece;
    for (off_t at = 0; at < status.st_size; at += piece.size()) {
        const ssize_t count = pread(file, piece.data(), piece.size(), at);
        if (count < 0) throw_errno("cannot read a record of choices");
        wire::decode_record({piece.data(), static_cast<std::size_t>(count)}, made);
    }
    return made;
}

}  // namespace

LoggedRun ChoiceLogs::run(exec::Runner& runner, Lane lane, exec::Job job, wire::Task task,
                          const choices::ReplayRequest& request, double seconds) const {
    const MemoryFile& record = records_[static_cast<std::size_t>(lane)];
    const std::string instructions =
        wire::encode_instructions(task, request, record.descriptor().path_for_children());
    job.attachments = {instructions};
    record.fill("");
    exec::Outcome outcome = runner.run(lane, job, seconds);
    const bool has_record = outcome.ending == exec::Ending::exited;
    LoggedRun run{std::move(outcome),
                  has_record ? choices_in(record) : std::vector<choices::Choice>()};
    record.fill("");
    return run;
}

std::string plain_instructions(std::int64_t seed) {
    return wire::encode_instructions(wire::Task::plain, {.seed = seed}, "");
}

}  // namespace bycatch::recording
