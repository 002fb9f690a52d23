#pragma once

// What must hold for every constraints file. The property test and the fuzzer share it.

#include <string>

#include "generator/constraints/generator.hpp"

namespace bycatch::constraints {

/// Empty if the input is valid, and reads back as choices that replay to the very same.
inline std::string round_trip_fault(Generator& generator, const std::string& input) {
    const Reading reading = read_input(generator.model(), input, Detail::labels);
    if (reading.fault) return "it is invalid: " + *reading.fault;
    const auto recording = generator.read(Lane::main, input);
    if (!recording) return "it cannot be read as choices";
    if (recording->input != input) return "it is read as\n" + recording->input;
    if (reading.labels.size() != recording->choices.size())
        return "its labels and choices differ in number";
    for (const choices::Choice& choice : recording->choices) {
        if (choice.value < choice.low || choice.value > choice.high)
            return "a choice is out of its range";
    }
    const auto again = generator.replay(Lane::main, {.seed = 1, .wishes = recording->choices});
    if (!again || again->input != input || again->choices != recording->choices)
        return "its choices replay to another input";
    return "";
}

}  // namespace bycatch::constraints
