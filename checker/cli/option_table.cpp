#include "checker/cli/option_table.hpp"

#include "base/random.hpp"
#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::cli {
namespace {

using O = Options&;
using A = const Argument&;

constexpr unsigned kEvery = ~0U;
constexpr double kShortestTime = 1e-9;

template <std::string Options::*Field>
void set_word(Options& options, const Argument& given) {
    options.*Field = given.word();
}

template <bool Options::*Field>
void switch_on(Options& options, const Argument& /*given*/) {
    options.*Field = true;
}

Section problem_options() {
    return {
        "The problem",
        {
            {kInput, "input", "PATH", "the case, or - for stdin",
             [](O o, A a) { o.inputs.push_back(a.word()); }, Use::repeatable},
            {kOwnProblem, "problem", "FOLDER",
             "take all below from a plain, ICPC or Polygon folder",
             set_word<&Options::problem_folder>, Use::replayed},
            {kOwnProblem, "reference", "FILE", "a correct solution", set_word<&Options::reference>,
             Use::replayed},
            {kOwnProblem | kConstraints, "constraints", "FILE",
             "the input's layout and limits; it generates, validates and shrinks",
             set_word<&Options::constraints>, Use::replayed},
            {kStatement, "statement", "FILE",
             "its statement as text, Markdown, TeX or HTML, or - for stdin",
             set_word<&Options::statement>},
            {kOwnProblem, "generator", "FILE",
             "prints an input for the seed in its first argument; several take turns",
             [](O o, A a) { o.generators.push_back(a.word()); }, Use::repeatable},
            {kOwnProblem, "generator-args", "'ARGS'",
             "its further arguments, in which {seed} places the seed; once for all, or once for "
             "each",
             [](O o, A a) { o.generator_arguments.push_back(toolchain::split_words(a.value)); },
             Use::repeatable},
            {kOwnProblem, "validator", "FILE",
             "exits with 0 if stdin is a valid input; one for testlib also generates",
             set_word<&Options::validator>, Use::replayed},
            {kOwnProblem, "validator-args", "'ARGS'", "its arguments",
             [](O o, A a) { o.validator_arguments = toolchain::split_words(a.value); },
             Use::replayed},
            {kOwnProblem, "tool-flags", "'FLAGS'", "for building the reference and the other tools",
             [](O o, A a) { o.tool_flags = toolchain::split_words(a.value); }, Use::replayed},
        }};
}

Section judging_options() {
    return {
        "Judging",
        {
            {kOwnProblem, "output-checker", "FILE",
             "judges outputs, with testlib's or ICPC's arguments",
             set_word<&Options::output_checker>, Use::replayed},
            {kOwnProblem, "interactor", "FILE",
             "the judge's side of an interactive problem, in either of those conventions",
             set_word<&Options::interactor>, Use::replayed},
            {kOwnProblem, "tolerance", "E", "numbers agree within this absolute or relative error",
             [](O o, A a) { o.tolerance = a.real(0); }, Use::replayed},
            {kOwnProblem, "ignore-case", nullptr, "Yes agrees with YES",
             switch_on<&Options::ignore_case>, Use::replayed},
            {kOwnProblem, "exact", nullptr, "spaces and line breaks must agree too",
             switch_on<&Options::exact>, Use::replayed},
            {kPrograms, "time-limit", "SECONDS",
             "CPU time for a case; with it, any overrun is a timeout (default: the problem's, else "
             "2, and more for slower languages)",
             [](O o, A a) { o.settings.time_limit = a.real(kShortestTime); }, Use::replayed},
            {kPrograms, "memory-limit", "MB",
             "for a case (default: the problem's, else 512, likewise)",
             [](O o, A a) { o.settings.megabytes = o.build.megabytes = a.whole(4, 1'000'000); },
             Use::replayed},
        }};
}

Section search_options() {
    return {"The search",
            {
                {kSearch, "seed", "N", "0..2147483647 (default: random)",
                 [](O o, A a) { o.seed = a.whole(0, kLargestSeed); }},
                {kCases, "cases", "N",
                 "stop generating after this many cases (default: as many as about 9 s allow)",
                 [](O o, A a) { o.settings.cases = a.whole(1, kLargestSeed); }},
                {kSearch, "time", "SECONDS",
                 "generate for this long, with no cap on the cases; also buys a longer search for "
                 "the smallest input",
                 [](O o, A a) { o.settings.seconds = a.real(kShortestTime); }},
                {kPrograms, "jobs", "N",
                 "cases at once (default: the cores); never changes a counterexample",
                 [](O o, A a) { o.jobs = static_cast<int>(a.whole(1, 256)); }},
                {kSaving, "no-saved", nullptr,
                 "do not try the saved counterexamples first, as stress does",
                 switch_on<&Options::no_saved>},
                {kWatch, "watch", nullptr, "run again whenever a program or a tool is saved",
                 switch_on<&Options::watch>},
                {kPrograms, "no-sanitize", nullptr, "skip the checks under ASan and UBSan",
                 switch_on<&Options::no_sanitize>, Use::replayed},
            }};
}

Section program_options() {
    return {"Building and running the programs",
            {
                {kPrograms, "command", "'CMD'",
                 "one more program, split on spaces and quotes; no shell",
                 [](O o, A a) { o.commands.push_back(a.word()); }, Use::repeatable},
                {kPrograms, "language", "L",
                 "c, cpp, python, pypy, java, kotlin, javascript, rust, go or csharp (default: by "
                 "the extension, else "
                 "the content)",
                 [](O o, A a) { o.build.language = toolchain::language_named(a.value).name; },
                 Use::replayed},
                {kPrograms, "pypy", nullptr, "run Python programs under PyPy",
                 [](O o, A) { o.build.pypy = true; }, Use::replayed},
                {kPrograms, "compiler", "PATH", "in place of g++, javac or the like",
                 [](O o, A a) { o.build.compiler = a.word(); }, Use::replayed},
                {kPrograms, "interpreter", "PATH", "in place of python3, node or java",
                 [](O o, A a) { o.build.interpreter = a.word(); }, Use::replayed},
                {kPrograms, "flags", "'FLAGS'", "added to the compiler's or the interpreter's",
                 [](O o, A a) { o.build.flags = toolchain::split_words(a.value); }, Use::replayed},
                {kPrograms, "cold", nullptr, "a fresh process for every case",
                 switch_on<&Options::cold>, Use::replayed},
            }};
}

Section output_options() {
    return {"Output",
            {
                {kSaving, "out", "DIR", "where failures are saved (default: bycatch-out)",
                 set_word<&Options::out>, Use::replayed},
                {kEvery, "json", nullptr, "one JSON object on stdout, in place of the text",
                 switch_on<&Options::json>},
                {kEvery, "help,h", nullptr, "this text", switch_on<&Options::help>},
            }};
}

Section built_in_options(BuiltInProblem& built_in) {
    Section section{"The built-in problem"};
    for (const BuiltInProblem::Option& option : built_in.options()) {
        const bool generates = option.purpose == BuiltInProblem::Option::Purpose::generating;
        section.definitions.push_back({generates ? kCases : kDrawing, option.name, option.value,
                                       option.help, [generates, set = option.set](O o, A a) {
                                           const bool changes_anything = set(a.value);
                                           if (generates && changes_anything)
                                               o.built_in_option = "--" + a.name;
                                       }});
    }
    return section;
}

}  // namespace

std::vector<Section> option_table(unsigned groups, BuiltInProblem& built_in) {
    std::vector<Section> table{problem_options(), judging_options(), search_options(),
                               program_options(), output_options(),  built_in_options(built_in)};
    for (Section& section : table) {
        std::erase_if(section.definitions, [&](const Definition& definition) {
            return definition.group != kEvery && (definition.group & groups) == 0;
        });
    }
    std::erase_if(table, [](const Section& section) { return section.definitions.empty(); });
    return table;
}

}  // namespace bycatch::cli
