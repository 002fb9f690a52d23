#include "checker/exec/input_pipe.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace bycatch::exec {

void InputPipe::reopen() {
    unsent_.resize(unread());
    if (!unsent_.empty() && read(pipe_.read_end.number(), unsent_.data(), unsent_.size()) < 0)
        throw_errno("cannot empty a pipe");
    unsent_.clear();
    sent_ = 0;
    is_ending_ = false;
    pipe_.write_end = Descriptor(
        open(pipe_.read_end.path_for_children().c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC),
        "reopen a pipe");
}

void InputPipe::send(std::string_view bytes) {
    if (is_ending_) return;
    unsent_.append(bytes);
    flush();
}

void InputPipe::flush() {
    if (backlog() > 0) {
        const ssize_t count = write(pipe_.write_end.number(), unsent_.data() + sent_, backlog());
        if (count > 0) sent_ += count;
    }
    if (2 * sent_ >= unsent_.size()) unsent_.erase(0, std::exchange(sent_, 0));
    if (is_ending_ && backlog() == 0) pipe_.write_end.close();
}

void InputPipe::end() {
    is_ending_ = true;
    flush();
}

bool InputPipe::is_drained() const { return !is_ending_ && backlog() == 0 && unread() == 0; }

std::size_t InputPipe::unread() const {
    int bytes = 0;
    ioctl(pipe_.read_end.number(), FIONREAD, &bytes);
    return bytes;
}

}  // namespace bycatch::exec
