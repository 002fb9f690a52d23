#include "checker/cli/recognition.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/problem/producers/generator_program.hpp"

namespace bycatch::cli {
namespace {

bool is_named(const std::string& file, std::initializer_list<const char*> signs) {
    const std::string name = text::lowercase(Path(file).stem().string());
    return std::ranges::any_of(
        signs, [&](const char* sign) { return name.starts_with(sign) || name.ends_with(sign); });
}

bool is_named_as_generator(const std::string& file) { return is_named(file, {"gen", "generator"}); }

/// Takes the first file that fits out of `files`, unless it is the only one.
std::string take_first(std::vector<std::string>& files, bool (*fits)(const std::string&)) {
    const auto found = std::ranges::find_if(files, fits);
    if (found == files.end() || files.size() == 1) return "";
    std::string file = *found;
    files.erase(found);
    return file;
}

}  // namespace

bool is_named_as_reference(const std::string& file) {
    return is_named(file, {"brute", "naive", "slow", "ref", "reference", "correct", "accepted"});
}

std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report) {
    if (files.empty()) return "";
    std::vector<std::string> programs = files;
    const std::string generator = take_first(programs, is_named_as_generator);
    const std::string reference = take_first(programs, is_named_as_reference);
    const bool all_fail_at_once = std::ranges::all_of(report.results, [](const Result& result) {
        return !result.counterexample || result.counterexample->smallest_scale.count == 0;
    });
    if (generator.empty() && !all_fail_at_once) return "";
    return "this was a test on the built-in problem. For another, use: bycatch stress " +
           programs.front() + " --reference " + (reference.empty() ? "BRUTE_FORCE" : reference) +
           (generator.empty() ? " --constraints FILE" : " --generator " + generator);
}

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
