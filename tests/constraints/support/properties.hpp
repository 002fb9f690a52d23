#pragma once

// What must hold for every constraints file. The property test and the fuzzer share it.

#include <string>

#include "base/strings.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"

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
    const auto again =
        generator.replay(Lane::main, {.seed = 1, .forced_choices = recording->choices});
    if (!again || again->input != input || again->choices != recording->choices)
        return "its choices replay to another input";
    return "";
}

/// Empty if any bytes are either refused with a place, or give valid inputs. After a line `---`
/// they hold an input, which is read.
inline std::string file_fault(std::string_view bytes) {
    constexpr int kMostValuesFuzzed = 300;  // Larger inputs would only slow the search.
    constexpr int kCaseFuzzed = 100;
    constexpr std::string_view kSeparator = "\n---\n";
    const std::size_t split = std::min(bytes.find(kSeparator), bytes.size());
    const std::string_view given = bytes.substr(std::min(split + kSeparator.size(), bytes.size()));
    try {
        Model model = parse(bytes.substr(0, split), "f");
        read_input(model, given, Detail::labels);
        if (fewest_values(model) > kMostValuesFuzzed) return "";
        Generator generator(std::move(model));
        generator.read(Lane::main, given);
        const std::string input = generator.generate(1, kCaseFuzzed).input;
        if (read_input(generator.model(), input).fault) return "this is invalid:\n" + input;
        const auto recording = generator.read(Lane::main, input);
        return !recording || text::same_tokens(recording->input, input)
                   ? ""
                   : "this is misread:\n" + input;
    } catch (const Error& error) {
        return std::string_view(error.what()).starts_with("f:") ? "" : "an error has no place";
    }
}

}  // namespace bycatch::constraints
