#include "checker/cli/problems.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "checker/custom/custom_problem.hpp"
#include "checker/fishing/fishing_problem.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/source.hpp"

namespace bycatch::cli {
namespace {

void refuse_what_does_not_fit(const Options& options) {
    if (options.has_own_problem() && !options.has_programs())
        throw Error("with another problem than the built-in one, a PROGRAM is needed");
    if (!options.has_own_problem() && (!options.validator.empty() || options.tolerance)) {
        throw Error(
            "--validator and --tolerance are for another problem than the built-in one; add "
            "--reference");
    }
    if (options.tolerance && !options.output_checker.empty())
        throw Error("--tolerance has no effect beside --output-checker");
    if (options.generator.empty() && !options.generator_arguments.empty())
        throw Error("--generator-args needs --generator");
    if (!options.generator.empty() && (options.ranges.any() || options.profile != "mixed")) {
        throw Error(
            "--profile and the ranges steer the built-in generator, and cannot go with "
            "--generator");
    }
}

/// A file's content, and that of the files beside it that it imports or includes.
void add_with_imports(const Path& file, std::vector<std::string>& parts) {
    const std::string content = read_if_present(file);
    if (content.empty() || std::count(parts.begin(), parts.end(), content) > 0) return;
    parts.push_back(content);
    for (const std::string_view line : text::lines(content)) {
        if (!text::contains(line, "import ") && !text::contains(line, "#include")) continue;
        for (const toolchain::Token& token :
             toolchain::tokenize(line, toolchain::Comments::slashes)) {
            const bool is_header = token.kind == toolchain::Token::Kind::literal;
            const Path named = file.parent_path() / (is_header ? token.text : token.text + ".py");
            if (is_file(named)) add_with_imports(named, parts);
        }
    }
}

/// What decides which inputs are valid. People keep the same file names from one problem to the
/// next, so it is the content that counts.
std::string identity_of(const Options& options) {
    std::vector<std::string> parts = options.generator_arguments;
    for (const std::string& file :
         {options.generator.empty() ? options.reference : options.generator, options.validator}) {
        add_with_imports(file, parts);
    }
    return toolchain::fingerprint(parts);
}

}  // namespace

std::unique_ptr<Problem> make_problem(const Options& options, std::int64_t seed,
                                      bool comparing_solvers, WorkerPool& pool) {
    refuse_what_does_not_fit(options);
    struct Part {
        const char* role;
        const std::string& file;
        exec::Program program;
    };
    std::array<Part, 4> parts{{{"generator", options.generator},
                               {"reference", options.reference},
                               {"validator", options.validator},
                               {"output checker", options.output_checker}}};
    pool.find_first(parts.size(), [&](Lane, std::size_t index) {
        Part& part = parts.at(index);
        if (!part.file.empty()) part.program = custom::Tool::build(part.role, part.file);
        return false;
    });
    auto& [generator_part, reference, validator, output_checker] = parts;
    output_checker.program.add_arguments(
        {exec::attachment_name(0), exec::attachment_name(1), exec::attachment_name(2)});

    custom::ToolOptions tool_options{.lanes = pool.lanes(), .cold = options.cold};
    tool_options.seconds =
        std::max(tool_options.seconds, 5 * options.settings.time_limit.value_or(0));
    const auto tool = [&](const Part& part) {
        return part.file.empty()
                   ? nullptr
                   : std::make_unique<custom::Tool>(part.role, part.program, tool_options);
    };
    std::shared_ptr<custom::UserGenerator> generator;
    if (!options.generator.empty()) {
        generator = std::make_shared<custom::UserGenerator>(
            generator_part.program, options.generator_arguments, seed, tool_options);
    }
    if (options.has_own_problem()) {
        return std::make_unique<custom::CustomProblem>(
            custom::CustomProblem::Tools{generator, tool(reference), tool(validator),
                                         tool(output_checker)},
            options.tolerance, identity_of(options));
    }
    fishing::FishingProblem::Options built_in{seed, options.profile, options.ranges,
                                              comparing_solvers};
    if (generator) {
        built_in.foreign_generator = [generator](Lane lane, std::int64_t number) {
            return generator->generate(lane, number);
        };
        built_in.foreign_warnings = [generator] { return generator->warnings(); };
    }
    return std::make_unique<fishing::FishingProblem>(std::move(built_in), pool.lanes());
}

}  // namespace bycatch::cli
