#include "checker/cli/recognition.hpp"

#include <algorithm>

#include "checker/cli/inputs.hpp"
#include "checker/problem/producers/generator_program.hpp"

namespace bycatch::cli {

bool are_samples_of_another_problem(const Options& options) {
    const std::vector<Path> files = input_files(options);
    const auto has_answer = [](const Path& file) { return answer_file_of(file).has_value(); };
    if (!options.has_programs() || std::ranges::none_of(files, has_answer)) return false;
    const auto recognised = std::ranges::count_if(files, [&](const Path& file) {
        // Stdin can be read only once.
        return file != "-" &&
               options.built_in->recognises(read_file(file),
                                            read_if_present(answer_file_of(file).value_or("")));
    });
    return options.says_how_to_compare() || 2 * recognised < std::ssize(files);
}

bool is_generator_of_another_problem(const Options& options,
                                     const std::vector<ProgramSpec>& generators,
                                     const ToolOptions& tools) {
    constexpr int kSeeds = 5;
    if (generators.empty() || !options.has_programs()) return false;
    GeneratorProgram generator(generators.front(), tools);
    int recognised = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        Case made{.origin = "generator seed " + std::to_string(seed), .trace = {.seed = seed}};
        generator.generate(Lane::main, made);
        if (options.built_in->recognises(made.input, "")) ++recognised;
    }
    return 2 * recognised < kSeeds;
}

}  // namespace bycatch::cli
