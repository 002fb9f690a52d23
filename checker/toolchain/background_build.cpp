#include "checker/toolchain/background_build.hpp"

#include <utility>

#include "base/system/cores.hpp"
#include "base/system/interrupt.hpp"

namespace bycatch::toolchain {

BackgroundBuild::BackgroundBuild(std::function<exec::Program()> build, bool starts_now)
    : build_(std::move(build)) {
    if (starts_now) start();
}

void BackgroundBuild::start() {
    if (program_.valid()) return;
    std::packaged_task<exec::Program(std::stop_token)> task([this](std::stop_token token) {
        const CancelledBy cancellation(std::move(token));
        lower_priority_of_thread();
        return build_();
    });
    program_ = task.get_future();
    builder_ = std::jthread(std::move(task));
}

exec::Program BackgroundBuild::wait() const {
    return !program_.valid() || builder_.get_stop_token().stop_requested() ? build_()
                                                                           : program_.get();
}

}  // namespace bycatch::toolchain
