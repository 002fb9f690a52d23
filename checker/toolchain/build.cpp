#include "checker/toolchain/build.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/cores.hpp"
#include "base/unicode.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/cxx/preprocess.hpp"
#include "checker/toolchain/cxx/visual_studio.hpp"
#include "checker/toolchain/files/literals.hpp"
#include "checker/toolchain/files/local_files.hpp"
#include "checker/toolchain/files/neighbours.hpp"
#include "checker/toolchain/files/substitution.hpp"
#include "checker/toolchain/languages/identify.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

void warn_of_local_files(Program& program) {
    for (const exec::LocalFile& file : program.local_files) {
        if (file.optional || file.name.empty()) continue;
        program.add_line_to_remove(file.line);
        const std::string outcome = !file.can_be_given() ? "bycatch cannot put a file there"
                                    : file.written       ? "bycatch takes that file for its output"
                                                   : "bycatch gives it the case under that name";
        program.warnings.push_back(
            fmt::format("{}:{}: {} '{}' in place of {}; {}. Remove that line before submitting",
                        program.name, file.line, file.written ? "writes" : "reads", file.name,
                        file.written ? "stdout" : "stdin", outcome));
    }
}

/// Where the judge names files, a solution that opens them is right to, however it spells the name.
void give_judges_files(const Workpiece& work, Program& program) {
    const Environment& environment = work.options.environment;
    for (const bool written : {false, true}) {
        const std::string& name = written ? environment.output_file : environment.input_file;
        if (name.empty()) continue;
        const auto opened = std::erase_if(program.local_files, [&](const exec::LocalFile& file) {
            return file.name.empty() || file.name == name;
        });
        // The name may be put together from its parts, as in `TASK ".in"`.
        const auto ends_it = [&](const Token& token) {
            return token.kind == Token::Kind::literal &&
                   token.text.ends_with(Path(name).extension().string());
        };
        if (opened == 0 && !work.options.is_tool && work.companions.empty() &&
            std::ranges::none_of(work.tokens, ends_it))
            throw Error(fmt::format("{} does not open {}, which the judge has in place of {}",
                                    program.name, name, written ? "stdout" : "stdin"));
        program.local_files.push_back(
            {.name = name, .written = written, .optional = true, .replaces_stdin = !written});
    }
}

const std::string& usual_tool_of(const Language& language) {
    const auto found = std::ranges::find_if(
        language.tools, [](auto& tool) { return find_executable(tool).has_value(); });
    return found == language.tools.end() ? language.tools.front() : *found;
}

Program build_as(const Language& language, const Sources& sources, const BuildOptions& options) {
    const std::string& file = sources.main;
    const std::string& chosen_tool = language.interpreted ? options.interpreter : options.compiler;
    Workpiece work{
        .language = language,
        .options = options,
        .path = std::filesystem::absolute(file),
        .code = decode_source(read_file(file)),
        .tool = require_tool(chosen_tool.empty() ? usual_tool_of(language) : chosen_tool, language),
        .flags = language.flags + options.flags,
        .companions = sources.companions};
    const Environment& environment = options.environment;
    work.code = text::replace_each(work.code, environment.constants);
    if (language.recipe == build_c_family) {
        for (const std::string& macro : environment.macros) work.flags.push_back("-D" + macro);
    }
    work.tokens = tokenize(work.code, language.comments);
    // Preprocessing costs a process, so it is done only where the result can matter.
    if (language.recipe == build_c_family &&
        (may_open_files(work.tokens) || !find_visual_studio_forms(work.tokens).empty())) {
        work.tokens = preprocessed_tokens(work);
    }

    Program program{.name = file,
                    .is_traced = options.instrumentation == Instrumentation::tracing,
                    .environment = {"LC_ALL=C.UTF-8"},
                    .local_files = find_local_files(work.tokens),
                    .out_of_memory_messages = language.memory_messages,
                    .allowance = language.leeway.applied_to(options.allowance),
                    .literals = literals_in(work.tokens)};
    if (!options.reads_case_input && writes_files(work.tokens)) {
        // Written files are not linked to stdout, since a generator may write the answer too.
        program.output_may_be_a_file = true;
        std::erase_if(program.local_files, [](const auto& local) { return local.written; });
    }
    if (options.reads_case_input) give_judges_files(work, program);
    if (may_use_neighbours(work, program)) program.neighbours = neighbours_of(work);
    if (options.adapt) options.adapt(work, program);
    language.recipe(work, program);
    settle_local_files(work, program);
    warn_of_local_files(program);
    return program;
}

Program executable(const std::string& file, const exec::Allowance& allowance) {
    if (!is_executable(file))
        throw Error(text::printable(file) + " is a program, but lacks the right to run (chmod +x)");
    const Path path = std::filesystem::absolute(file);
    return {.name = file,
            .cold = {path},
            .environment = {node_options()},
            .neighbours = neighbours_named_in(path),
            .out_of_memory_messages = messages_of_any_language(&Language::memory_messages),
            .allowance = allowance};
}

Program build_sources(const Sources& sources, const BuildOptions& options) {
    if (sources.has_scripts) return build_by_script(sources.main, options.allowance);
    if (sources.languages.empty()) return executable(sources.main, options.allowance);
    std::exception_ptr likeliest_error;
    for (const Language* language : sources.languages) {
        try {
            const bool pypy = options.pypy && language->name == "python";
            return build_as(pypy ? language_named("pypy") : *language, sources, options);
        } catch (const Error&) {
            if (!likeliest_error) likeliest_error = std::current_exception();
        }
    }
    std::rethrow_exception(likeliest_error);
}

}  // namespace

Program build(const std::string& file, const BuildOptions& options) {
    const Sources sources = identify(file, options);
    const auto copy = copy_with_constants(file, sources.main, options.environment.constants);
    if (!copy) return build_sources(sources, options);
    Program program = build_sources(identify(copy->program, options), options);
    program.name = sources.main;
    program.leases.push_back(copy->entry.lease);
    return program;
}

bool may_be_instrumented(const std::string& file, const BuildOptions& options,
                         Instrumentation instrumentation) {
    const std::vector<const Language*> candidates = identify_if_possible(file, options).languages;
    return !candidates.empty() &&
           std::ranges::count(candidates.front()->instrumentations, instrumentation) > 0;
}

std::unique_ptr<BackgroundBuild> start_build(const std::string& file, BuildOptions options,
                                             Instrumentation instrumentation) {
    options.instrumentation = instrumentation;
    if (!may_be_instrumented(file, options, options.instrumentation)) return nullptr;
    return std::make_unique<BackgroundBuild>([=] { return build(file, options); });
}

Command split_words(std::string_view line) {
    Command words;
    bool in_word = false;
    char quote = '\0';
    for (const char c : line) {
        if (quote == '\0' && text::is_space(c)) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        if (c == quote) {
            quote = '\0';
        } else if (quote == '\0' && (c == '"' || c == '\'')) {
            quote = c;
        } else {
            words.back() += c;
        }
    }
    if (quote != '\0') throw Error("a quote is not closed in: " + text::printable(line));
    return words;
}

Program program_from_command(const std::string& line, const exec::Allowance& allowance) {
    Command words = split_words(line);
    if (words.empty()) throw Error("--command is empty");
    const auto found = find_executable(words[0]);
    if (!found)
        throw Error("--command: no executable '" + text::printable(words[0]) + "' was found");

    Program program{.name = line,
                    .environment = {node_options()},
                    .in_callers_folder = true,
                    .out_of_memory_messages = messages_of_any_language(&Language::memory_messages),
                    .allowance = allowance};
    // The tool `java` matches by the language's name, and `python3.12` without its version.
    const std::string tool = Path(words[0]).stem();
    for (const Language& language : languages()) {
        if (std::ranges::count(language.tools, tool) > 0 || tool == language.name)
            program.allowance = language.leeway.applied_to(allowance);
    }
    words[0] = *found;
    program.cold = std::move(words);
    return program;
}

BuildError with_advice(const BuildError& error, std::initializer_list<std::string_view> signs,
                       std::string_view advice) {
    std::vector<std::string> lines;
    for (const std::string_view line : text::lines(error.what())) {
        lines.emplace_back(line);
        if (exec::mentions_any(lines.back() + "\n", signs))
            lines.push_back("  " + std::string(advice));
    }
    return BuildError{text::join(lines, "\n")};
}

exec::Outcome run_build_step(const Command& command, const Program& program, const Command& idle) {
    constexpr exec::Limits kLimits{.seconds = 120, .megabytes = 4096};
    const CoreBinding any_core(allowed_cores());
    Program step = program;
    step.cold = command;
    step.warm.clear();
    step.is_traced = step.is_recorded = false;
    step.idle = idle;
    step.environment.emplace_back("LANGUAGE=");  // Errors are classified by their English words.
    step.local_files.clear();
    step.neighbours.clear();
    step.output_may_be_a_file = false;
    step.in_callers_folder = program.script.empty();
    exec::Outcome outcome = exec::ProcessRunner(step, kLimits, 1).run_fresh(Lane::main, {});
    if (outcome.succeeded()) return outcome;
    std::string message(text::trim(outcome.err + program.in_users_terms(outcome.out)));
    if (outcome.ending != exec::Ending::exited || message.empty()) {
        message +=
            (message.empty() ? "" : "\n") + command[0] + " " + describe_ending(outcome, kLimits);
    }
    throw BuildError(message);
}

std::string identity_of(const Path& tool) {
    const Path real = std::filesystem::canonical(tool);
    return fmt::format("{} {} {} {}", tool.string(), real.string(),
                       std::filesystem::file_size(real),
                       std::filesystem::last_write_time(real).time_since_epoch().count());
}

Path require_tool(const std::string& tool, const Language& language) {
    if (const auto found = find_executable(tool)) return *found;
    throw Error(fmt::format("{} was not found, and the language {} needs it. {}",
                            text::printable(tool), language.name, language.installation));
}

}  // namespace bycatch::toolchain
