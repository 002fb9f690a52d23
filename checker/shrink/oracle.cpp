#include "checker/shrink/oracle.hpp"

#include <algorithm>
#include <utility>

namespace bycatch::shrink {

Oracle::Oracle(run::Crew& crew, Test fails, Budget budget, Listener on_failure)
    : crew_(crew), fails_(std::move(fails)), budget_(budget), on_failure_(std::move(on_failure)) {}

std::size_t Oracle::first_failing(const std::vector<std::string>& inputs) {
    const auto affordable =
        static_cast<std::size_t>(std::clamp<std::int64_t>(runs_left(), 0, std::ssize(inputs)));
    std::vector<std::uint8_t> was_run(affordable);
    const std::size_t stop = crew_.find_first(affordable, [&](run::Lane lane, std::size_t index) {
        if (exhausted()) return true;
        was_run[index] = 1;
        return fails_(lane, inputs[index]);
    });
    const bool failed = stop < affordable && was_run[stop] != 0;
    const std::size_t counted = stop + (failed ? 1 : 0);
    runs_ += static_cast<std::int64_t>(counted);
    for (std::size_t index = 0; index < counted; ++index) {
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
