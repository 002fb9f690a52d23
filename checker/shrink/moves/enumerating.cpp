// This move tries every shorter input over a few values. It seldom finds a failure, but it lets the
// report state that no such input fails.

#include <mutex>

#include "checker/shrink/moves/moves.hpp"
#include "generator/choices/enumeration.hpp"

namespace bycatch::shrink {
namespace {

/// True if no input of the box fails, and a box of more values would hold further inputs.
bool try_box(Subject& subject, std::size_t values) {
    const Oracle& oracle = subject.oracle();
    const std::int64_t longest = subject.length() - 1;
    const auto fits = [&](const Recording& made) {
        return subject.order.length(made.input) <= longest;
    };
    // Counting the steps that are still waiting shows early that a box cannot be finished.
    const auto most_steps = static_cast<std::size_t>(std::max<std::int64_t>(1, oracle.runs_left()));
    choices::Enumeration box(subject.best().producer, {values, fits, most_steps});
    std::mutex mutex;
    std::unordered_set<std::string> inputs;
    std::size_t taken = 0;
    for (std::size_t known = 0; (known = box.steps_after(Lane::main, taken)) > taken;) {
        if (known >= most_steps) return false;
        const std::size_t count = std::min(known - taken, oracle.affordable());
        const auto step = [&](Lane lane, std::size_t i) {
            std::optional<Recording> made = box.at(lane, taken + i);
            const std::lock_guard lock(mutex);
            if (made) inputs.insert(made->input);
            return made;
        };
        if (subject.try_batch(count, step) || oracle.exhausted()) return false;
        taken += count;
    }
    if (!box.is_complete()) return false;
    // The walk assumes that a wide choice which lengthens the input is a count. Only a producer
    // that names its lists makes that certain.
    const bool has_all_values = !box.left_out_values();
    subject.enumerated = {std::ssize(inputs), values, has_all_values,
                          has_all_values && subject.best().has_structure};
    return !has_all_values;
}

}  // namespace

void enumerate_shorter(Subject& subject) {
    if (!subject.best().producer || subject.bulk() > kSomeValues) return;
    for (std::size_t values = 2;
         values <= subject.oracle().affordable() && try_box(subject, values);)
        values += (values + 1) / 2;
}

}  // namespace bycatch::shrink
