#pragma once

// Work stops by an exception, so that destructors end its processes and remove its files.

#include <exception>
#include <stop_token>

namespace bycatch {

/// Not an Error, so that nothing mistakes it for a failure of the job.
struct Interrupted : std::exception {};

/// From now on INT, TERM and HUP interrupt the work, and SIGPIPE is ignored.
void catch_signals();
bool interrupted();

/// Lets `token` interrupt the calling thread alone.
void cancel_thread_on(std::stop_token token);
/// Throws Interrupted after a signal, or once this thread's token asks to stop.
void throw_if_cancelled();

}  // namespace bycatch
