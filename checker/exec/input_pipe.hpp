#pragma once

#include <string>
#include <string_view>

#include "base/system/descriptor.hpp"

namespace bycatch::exec {

/// The stdin of a program in a dialogue. One pipe serves case after case, since a warm host keeps
/// its descriptors: a case's input ends when the writing end closes, and the next case reopens it.
class InputPipe {
  public:
    const Descriptor& read_end() const { return pipe_.read_end; }

    /// Discards what the last case left unread.
    void reopen();
    /// Never blocks: what does not fit waits for `flush`.
    void send(std::string_view bytes);
    void flush();
    /// The program sees the end once it has read all that was sent.
    void end();

    /// The descriptor to poll for room, or -1 if nothing waits.
    int awaiting_room() const { return backlog() > 0 ? pipe_.write_end.number() : -1; }
    std::size_t backlog() const { return unsent_.size() - sent_; }
    /// Whether the program has read everything, and may be sent more.
    bool is_drained() const;

  private:
    std::size_t unread() const;

    Pipe pipe_;
    std::string unsent_;
    std::size_t sent_ = 0;
    bool is_ending_ = false;
};

}  // namespace bycatch::exec
