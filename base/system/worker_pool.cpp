#include "base/system/worker_pool.hpp"

#include <atomic>
#include <utility>

namespace bycatch {
namespace {

/// Pins a lane and its hosts to one core: they alternate, and a wake-up across cores costs more
/// than a small case. Unless there is one lane a core, none is pinned, as other runs may be active.
std::vector<int> cores_for(int lane, int lanes) {
    const std::vector<int>& cores = allowed_cores();
    return lanes == std::ssize(cores) ? std::vector{cores[lane]} : cores;
}

}  // namespace

WorkerPool::WorkerPool(int lanes) : main_binding_(cores_for(0, lanes)) {
    for (int lane = 1; lane < lanes; ++lane) {
        threads_.emplace_back([this, lane, lanes] {
            const CoreBinding binding(cores_for(lane, lanes));
            serve(static_cast<Lane>(lane));
        });
    }
}

WorkerPool::~WorkerPool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::on_every_lane(const std::function<void(Lane)>& work) {
    {
        const std::lock_guard lock(mutex_);
        work_ = &work;
        busy_ = lanes();
        ++round_;
    }
    changed_.notify_all();
    do_share(Lane::main);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return busy_ == 0; });
    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
}

std::size_t WorkerPool::find_first(std::size_t count,
                                   const std::function<bool(Lane, std::size_t)>& test) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first = count;
    std::exception_ptr thrown_by_first;
    std::mutex mutex;
    const std::function<void(Lane)> search = [&](Lane lane) {
        for (std::size_t index = next++; index < first; index = next++) {
            std::exception_ptr thrown;
            try {
                if (!test(lane, index)) continue;
            } catch (...) {
                thrown = std::current_exception();
            }
            const std::lock_guard lock(mutex);
            if (index > first) continue;
            first = index;
            thrown_by_first = thrown;
        }
    };
    if (count > 1) {
        on_every_lane(search);
    } else {
        search(Lane::main);
    }
    if (thrown_by_first) std::rethrow_exception(thrown_by_first);
    return first;
}

void WorkerPool::serve(Lane lane) {
    for (std::size_t rounds_served = 0;; ++rounds_served) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return closing_ || round_ > rounds_served; });
            if (closing_) return;
        }
        do_share(lane);
    }
}

void WorkerPool::do_share(Lane lane) {
    std::exception_ptr thrown;
    try {
        (*work_)(lane);
    } catch (...) {
        thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (!thrown_) thrown_ = thrown;
    if (--busy_ == 0) changed_.notify_all();
}

}  // namespace bycatch
