#pragma once

#include <functional>
#include <future>
#include <thread>

#include "checker/exec/program.hpp"

namespace bycatch::toolchain {

/// A build that can run on a thread of its own, at low priority. Destruction cancels it.
class BackgroundBuild {
  public:
    explicit BackgroundBuild(std::function<exec::Program()> build, bool starts_now = true);

    /// Does nothing after the first call.
    void start();
    /// Cancels the background build to free its core. A later `wait` builds the program itself.
    void postpone() { builder_.request_stop(); }
    /// Throws the build's Error.
    exec::Program wait() const;

  private:
    std::function<exec::Program()> build_;
    std::shared_future<exec::Program> program_;
    std::jthread builder_;
};

}  // namespace bycatch::toolchain
