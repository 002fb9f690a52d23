#include "checker/shrink/oracle.hpp"

#include <algorithm>
#include <utility>

namespace bycatch::shrink {

Oracle::Oracle(WorkerPool& pool, Test test, Budget budget, Listener on_progress, const Clock& clock)
    : pool_(pool),
      test_(std::move(test)),
      budget_(budget),
      on_progress_(std::move(on_progress)),
      stopwatch_(clock) {}

std::size_t Oracle::first_failing(const std::vector<std::string>& inputs) {
    const auto affordable =
        static_cast<std::size_t>(std::clamp<std::int64_t>(runs_left(), 0, std::ssize(inputs)));
    std::vector<Answer> answers(affordable, Answer::invalid);
    const std::size_t stop = pool_.find_first(affordable, [&](Lane lane, std::size_t index) {
        if (exhausted()) return true;
        answers[index] = test_(lane, inputs[index]);
        return answers[index] == Answer::fails;
    });
    const bool failed = stop < affordable && answers[stop] == Answer::fails;
    for (std::size_t index = 0; index < stop; ++index) {
        ++(answers[index] == Answer::invalid ? attempts_ : runs_);
        ruled_out_.insert(std::hash<std::string>()(inputs[index]));
    }
    runs_ += failed ? 1 : 0;
    return failed ? stop : inputs.size();
}

bool Oracle::is_ruled_out(const std::string& input) const {
    return ruled_out_.contains(std::hash<std::string>()(input));
}

bool Oracle::exhausted() const {
    return given_up_ || runs_left() <= 0 || attempts_ >= budget_.attempts || out_of_time();
}

}  // namespace bycatch::shrink
