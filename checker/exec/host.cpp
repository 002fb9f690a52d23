#include "checker/exec/host.hpp"

#include <fcntl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"

namespace bycatch::exec {
namespace {

/// Appends what the pipe holds now. The program may go on writing, so reading stops at the pipe's
/// capacity, which depends on the machine and on the program.
void drain(const Pipe& pipe, std::string& bytes) {
    constexpr ssize_t kChunk = 1U << 16U;
    std::array<char, kChunk> chunk;
    const int from = pipe.read_end.number();
    for (ssize_t taken = 0;;) {
        const ssize_t count = read(from, chunk.data(), kChunk);
        if (count > 0) bytes.append(chunk.data(), count);
        taken += count;
        if (count < kChunk || taken >= fcntl(from, F_GETPIPE_SZ)) return;
    }
}

/// Cuts the middle out of a long stderr: a compiler's key error is first, and a traceback's last.
void keep_both_ends(std::string& bytes) {
    constexpr std::size_t kEnd = 16'384;
    if (bytes.size() > 3 * kEnd) bytes.replace(kEnd, bytes.size() - 2 * kEnd, "\n...\n");
}

/// Empties the file, so that a run which writes no profile does not inherit this one.
Profile take_profile(const MemoryFile& file) {
    constexpr off_t kMostBytes = 1U << 20U;
    const int number = file.descriptor().number();
    const off_t bytes = std::min(lseek(number, 0, SEEK_END), kMostBytes);
    Profile profile;
    profile.records.resize(std::max<off_t>(0, bytes) / sizeof(ProfileRecord));
    const std::array<iovec, 2> parts{
        {{&profile.work, sizeof profile.work},
         {profile.records.data(), profile.records.size() * sizeof(ProfileRecord)}}};
    if (preadv(number, parts.data(), parts.size(), 0) < 0 || ftruncate(number, 0) != 0)
        throw_errno("cannot read a profile");
    return profile;
}

}  // namespace

Host::Host(const Program& program, bool warm, std::int64_t megabytes, const Job& first_job)
    : program_(program), warm_(warm), batch_(warm && program.batch), ready_(batch_) {
    if (first_job.converse) talk_ = std::make_unique<InputPipe>();
    if (!program.script.empty()) scratch_.add_file(program.staged_name, program.script);
    for (const LocalFile& file : program.local_files) {
        if (!file.can_be_given()) continue;
        scratch_.add_link(file.name, file.written ? out_.write_end : input_.descriptor());
    }
    for (const auto& [name, original] : program.neighbours) scratch_.add_copy(name, original);
    const Descriptor* side_file =
        program.is_traced || program.is_recorded ? &attachment(0).descriptor() : nullptr;
    scratch_.tidy();
    const Descriptor* in = batch_  ? &requests_.read_end
                           : talk_ ? &talk_->read_end()
                                   : &input_.descriptor();
    warden_.emplace(Warden::Setup{
        program,
        warm,
        scratch_.path(),
        megabytes,
        {in, &out_.write_end, &err_.write_end, &requests_.read_end, &replies_.write_end},
        side_file});
    replies_.write_end.close();
    for (const Descriptor* ours : {&requests_.write_end, &out_.read_end, &err_.read_end})
        ours->stop_blocking();
}

std::optional<Outcome> Host::run(const Job& job, const Limits& limits) {
    usable_ = false;  // The host is usable again only if the case ends in an orderly way.
    throw_if_cancelled();
    if (!ready_ && !await_ready()) return std::nullopt;
    progress_ = Progress::running;
    hand_over(job);

    Limits enforced = limits;
    enforced.megabytes += program_.runtime_megabytes;
    limits_ = limits;
    monitor_ = std::make_unique<Monitor>(warden_->id(), enforced, talk_ != nullptr);
    bytes_said_ = 0;
    outcome_ = {.warm = warm_, .first_on_host = warm_ && !std::exchange(has_run_, true)};
    if (talk_) {
        job.converse(*this);
        if (is_running()) abandon(Ending::overran);
    } else {
        await_end();
    }
    if (progress_ == Progress::died) return std::nullopt;
    Outcome outcome = std::move(outcome_);
    if (program_.is_traced) outcome.profile = take_profile(attachment(0));
    if (job.wants_feedback) outcome.feedback = scratch_.take_files_in(kFeedbackFolder);
    if (program_.output_may_be_a_file && !talk_ && text::trim(outcome.out).empty())
        outcome.out = scratch_.take_written_file(limits.output_bytes + 1);
    if (outcome.out.size() > limits.output_bytes) outcome.ending = Ending::output_limit;
    if (outcome.err.starts_with(protocol::kCannotStart))
        throw Error(std::string(text::trim(outcome.err)));

    usable_ = progress_ == Progress::done && unfit_because_.empty() &&
              outcome.ending != Ending::output_limit;
    if (std::exchange(declined_, false)) return std::nullopt;
    monitor_->conclude(outcome, program_.out_of_memory_messages);
    if (!warm_ && !talk_) outcome.read_input = input_.was_read();
    if (talk_ && !job.attachments.empty())
        outcome.read_last_attachment = attachment(job.attachments.size() - 1).was_read();
    if (!outcome.err.empty())
        outcome.err = text::replace_all(outcome.err, scratch_.path().string() + "/", "");
    return outcome;
}

void Host::await_end() {
    progress_ = exchange(outcome_, /*patient=*/!batch_);
    while (is_running() && outcome_.out.size() <= limits_.output_bytes) {
        throw_if_cancelled();
        if (const auto broken = monitor_->check()) return abandon(*broken);
        progress_ = exchange(outcome_, /*patient=*/false);
    }
}

const MemoryFile& Host::attachment(std::size_t index) {
    if (index == attachments_.size())
        scratch_.add_link(attachment_name(index), attachments_.emplace_back().descriptor());
    return attachments_[index];
}

bool Host::await_ready() {
    constexpr double kLongestStart = 60;
    const Stopwatch stopwatch;
    Outcome start;
    Progress progress = Progress::running;
    while (progress == Progress::running && stopwatch.seconds() < kLongestStart) {
        throw_if_cancelled();
        progress = exchange(start, /*patient=*/false);
    }
    ready_ = progress == Progress::done;
    if (!ready_) {
        const auto lines = text::lines(text::trim(start.err));
        unfit_because_ =
            lines.empty() ? "its host did not start" : text::excerpt(lines.back(), 120);
    }
    return ready_;
}

void Host::hand_over(const Job& job) {
    if (batch_) {
        unsent_ = job.input;
        return;
    }
    for (std::size_t index = 0; index < job.attachments.size(); ++index)
        attachment(index).fill(job.attachments[index]);
    if (job.wants_feedback && !std::exchange(has_feedback_folder_, true))
        scratch_.add_folder(kFeedbackFolder);
    scratch_.tidy();
    input_.fill(job.input);
    if (!warm_) input_.watch();
    if (talk_) talk_->reopen();
    if (talk_ && !job.attachments.empty()) attachment(job.attachments.size() - 1).watch();
    protocol::Request request{};
    job.argument.copy(request.data(), request.size() - 1);
    requests_.write_end.write_all({request.data(), request.size()}, "send a request");
}

Host::Progress Host::exchange(Outcome& outcome, bool patient) {
    if (!unsent_.empty()) {
        const ssize_t sent = write(requests_.write_end.number(), unsent_.data(), unsent_.size());
        if (sent > 0) unsent_.remove_prefix(sent);
        // On a shared core the program has often answered by the time that `write` returns.
        if (unsent_.empty()) drain(out_, outcome.out);
        if (has_answered(outcome)) return Progress::done;
    }
    Events ready = events();
    // Most cases end at once, so waiting for the reply alone saves a wake-up for their output.
    if (patient) poll(ready.data(), 1, 2);
    poll(ready.data(), ready.size(), patient ? 0 : Monitor::kMillisecondsApart);
    return collect(ready, outcome);
}

Host::Events Host::events() const {
    if (!is_running()) return {{{-1}, {-1}, {-1}, {-1}}};
    const int room = talk_             ? talk_->awaiting_room()
                     : unsent_.empty() ? -1
                                       : requests_.write_end.number();
    return {{{replies_.read_end.number(), POLLIN, 0},
             {out_.read_end.number(), POLLIN, 0},
             {err_.read_end.number(), POLLIN, 0},
             {room, POLLOUT, 0}}};
}

Host::Progress Host::collect(const Events& ready, Outcome& outcome) {
    const auto& [reply, out, err, room] = ready;
    if (talk_ && room.revents != 0) talk_->flush();
    if (out.revents != 0) drain(out_, outcome.out);
    if (err.revents != 0) drain(err_, outcome.err);
    keep_both_ends(outcome.err);
    if (reply.revents != 0) return take_reply(outcome);
    return has_answered(outcome) ? Progress::done : Progress::running;
}

bool Host::has_answered(const Outcome& outcome) const {
    return batch_ && unsent_.empty() && outcome.out.ends_with('\n');
}

Host::Progress Host::take_reply(Outcome& outcome) {
    protocol::Reply reply{};
    if (read(replies_.read_end.number(), &reply, sizeof reply) != sizeof reply)
        return Progress::died;
    const auto status = static_cast<int>(reply.wait_status);
    outcome.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
    outcome.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    outcome.cpu_seconds = static_cast<double>(reply.cpu_microseconds) / 1e6;
    outcome.peak_megabytes = static_cast<double>(reply.peak_kibibytes) / 1024;
    if (reply.remark == protocol::Remark::left_behind)
        unfit_because_ = "it leaves a process or a thread behind";
    declined_ = reply.remark == protocol::Remark::not_modelled;
    return Progress::done;
}

}  // namespace bycatch::exec
