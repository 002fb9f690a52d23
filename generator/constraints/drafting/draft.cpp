#include "generator/constraints/drafting/draft.hpp"

#include "generator/constraints/drafting/sketch.hpp"
#include "generator/constraints/read/reader.hpp"
#include "generator/constraints/syntax/parser.hpp"

namespace bycatch::constraints {
namespace {

constexpr std::string_view kDraftHeading =
    "# A draft from samples. The layout is a guess, and the bounds are only those seen:\n"
    "# replace them with the statement's, and add its other rules.\n";

std::string rules_for(const Sketch& sketch, const Field& field) {
    const std::string start = "  " + field.name + " ";
    if (!field.numbers)
        return start + "matches " +
               pattern_of(field.values, field.length ? sketch.fields[*field.length].name : "") +
               "\n";
    const Variable& numbers = *field.numbers;
    return (numbers.decimals > 0 ? start + decimals_of(numbers) + "\n  " : "  ") +
           number_text(numbers.range.low, numbers.decimals) + " <= " + field.name +
           " <= " + number_text(numbers.range.high, numbers.decimals) + "\n";
}

}  // namespace

std::optional<Model> model_accepting(const std::string& file,
                                     const std::vector<std::string>& samples) {
    try {
        Model model = parse(file, "the draft");
        const auto is_invalid = [&](const std::string& sample) {
            return read_input(model, sample).fault.has_value();
        };
        return std::ranges::any_of(samples, is_invalid) ? std::nullopt
                                                        : std::optional(std::move(model));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string draft(const std::vector<std::string>& samples) {
    const std::vector<Sample> split = split_samples(samples);
    for (const Outline& outline : find_outlines(split, 1)) {
        const Sketch sketch = sketch_of(split, outline, FixedArrays::if_long);
        std::string file =
            std::string(kDraftHeading) + sketch.with_names(sketch.layout) + "where\n";
        for (const Field& field : sketch.fields) file += rules_for(sketch, field);
        if (!model_accepting(file, samples)) continue;
        for (const std::string& guess : sketch.guesses) {
            const std::string rule = "  " + sketch.with_names(guess) + "\n";
            if (model_accepting(file + rule, samples)) file += rule;
        }
        return file;
    }
    throw Error("no layout fits these samples; are they inputs, in plain text?");
}

}  // namespace bycatch::constraints
