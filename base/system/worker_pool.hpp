#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "base/lane.hpp"
#include "base/system/cores.hpp"

namespace bycatch {

/// Runs work on several lanes. The calling thread is lane 0, and each other lane has a thread.
class WorkerPool {
  public:
    explicit WorkerPool(int lanes);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    std::size_t lanes() const { return threads_.size() + 1; }

    /// Calls `work` on every lane and waits for all. Rethrows the first exception.
    void on_every_lane(const std::function<void(Lane)>& work);

    /// The lowest index below `count` for which `test` holds, or `count`. Tests run in parallel, so
    /// higher indices may run too. A test that throws counts as holding, and its exception is
    /// rethrown only if its index is the lowest, so the result never depends on scheduling.
    std::size_t find_first(std::size_t count, const std::function<bool(Lane, std::size_t)>& test);

  private:
    void serve(Lane lane);
    void do_share(Lane lane);

    CoreBinding main_binding_;
    std::mutex mutex_;
    std::condition_variable changed_;
    const std::function<void(Lane)>* work_ = nullptr;
    std::size_t round_ = 0;
    std::size_t busy_ = 0;
    bool closing_ = false;
    std::exception_ptr thrown_;
    std::vector<std::thread> threads_;
};

}  // namespace bycatch
