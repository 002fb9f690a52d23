#include "checker/shrink/oracle.hpp"

#include <algorithm>
#include <utility>

namespace bycatch::shrink {

Oracle::Oracle(run::Crew& crew, Test test, Budget budget, Listener on_failure)
    : crew_(crew), test_(std::move(test)), budget_(budget), on_failure_(std::move(on_failure)) {}

std::size_t Oracle::first_failing(const std::vector<std::string>& inputs) {
    const auto affordable =
        static_cast<std::size_t>(std::clamp<std::int64_t>(runs_left(), 0, std::ssize(inputs)));
    std::vector<Answer> answers(affordable, Answer::invalid);
    const std::size_t stop = crew_.find_first(affordable, [&](run::Lane lane, std::size_t index) {
        if (exhausted()) return true;
        answers[index] = test_(lane, inputs[index]);
        return answers[index] == Answer::fails;
    });
    const bool failed = stop < affordable && answers[stop] == Answer::fails;
    const std::size_t counted = stop + (failed ? 1 : 0);
    for (std::size_t index = 0; index < counted; ++index) {
        runs_ += answers[index] == Answer::invalid ? 0 : 1;
        tried_.insert(std::hash<std::string>()(inputs[index]));
    }
    if (!failed) return inputs.size();
    if (on_failure_) on_failure_(inputs[stop]);
    return stop;
}

bool Oracle::has_tried(const std::string& input) const {
    return tried_.contains(std::hash<std::string>()(input));
}

bool Oracle::exhausted() const {
    return given_up_ || runs_left() <= 0 || stopwatch_.seconds() > budget_.seconds;
}

}  // namespace bycatch::shrink
