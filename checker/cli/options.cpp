#include "checker/cli/options.hpp"

#include <set>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/positional_options.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/languages.hpp"

namespace bycatch::cli {
namespace {

namespace po = boost::program_options;

/// An option as it was given. Numbers are parsed here: Boost wraps -1 and accepts nan.
struct Argument {
    std::string name;
    std::string value;

    std::int64_t whole(std::int64_t low, std::int64_t high) const {
        return text::number_option("--" + name, value, low, high);
    }

    double real(double low) const {
        const auto number = text::parse<double>(value);
        if (number && *number >= low && *number <= 1e6) return *number;
        throw Error("--" + name + " needs a " + (low > 0 ? "positive " : "") +
                    "number up to 1000000, not '" + text::excerpt(value, 40) + "'");
    }

    const std::string& word() const {
        if (value.empty()) throw Error("--" + name + " is empty");
        return value;
    }
};

enum class Use : std::uint8_t { once, replayed, repeatable };

struct Definition {
    unsigned group;
    const char* name;
    const char* value;  ///< Null for a switch.
    const char* help;
    void (*apply)(Options&, const Argument&);
    Use use = Use::once;
};

constexpr unsigned kEvery = ~0U;
constexpr double kShortestTime = 1e-9;

void set_range(Options& options, const Argument& given) {
    options.ranges.set(given.name, given.value);
}

template <std::string Options::*Field>
void set_word(Options& options, const Argument& given) {
    options.*Field = given.word();
}

template <bool Options::*Field>
void switch_on(Options& options, const Argument& /*given*/) {
    options.*Field = true;
}

const std::vector<Definition>& definitions() {
    using O = Options&;
    using A = const Argument&;
    static const std::vector<Definition> table{
        {kInput, "input", "PATH", "the case, or - for stdin",
         [](O o, A a) { o.inputs.push_back(a.word()); }, Use::repeatable},
        {kSearch, "seed", "N", "0..2147483647 (default: random)",
         [](O o, A a) { o.seed = a.whole(0, kLargestSeed); }},
        {kSearch, "time", "SECONDS",
         "stop generating after this long; also buys a longer search for the smallest input",
         [](O o, A a) { o.settings.seconds = a.real(kShortestTime); }},
        {kCases, "cases", "N", "stop after this many cases (default: 3000, within 6 s)",
         [](O o, A a) { o.settings.cases = a.whole(1, kLargestSeed); }},
        {kCases, "profile", "P", "the kind of cases (default: mixed)",
         [](O o, A a) { o.profile = profile_named(a.value).name; }},
        {kCases, "rows", "A..B", "in place of the profile's", set_range},
        {kCases, "cols", "A..B", "likewise", set_range},
        {kCases, "sharks", "A..B", "likewise", set_range},
        {kCases, "speed", "A..B", "likewise", set_range},
        {kSaving, "no-saved", nullptr, "do not try the saved counterexamples first, as stress does",
         switch_on<&Options::no_saved>},
        {kPrograms, "command", "'CMD'", "one more program, split on spaces and quotes; no shell",
         [](O o, A a) { o.commands.push_back(a.word()); }, Use::repeatable},
        {kPrograms, "language", "L",
         "c, cpp, python, pypy, java, javascript or rust (default: by the extension, else the "
         "content)",
         [](O o, A a) { o.build.language = toolchain::language_named(a.value).name; },
         Use::replayed},
        {kPrograms, "pypy", nullptr, "run Python programs under PyPy",
         [](O o, A) { o.build.pypy = true; }, Use::replayed},
        {kPrograms, "compiler", "PATH", "in place of gcc, g++, javac or rustc",
         [](O o, A a) { o.build.compiler = a.word(); }, Use::replayed},
        {kPrograms, "interpreter", "PATH", "in place of python3, node or java",
         [](O o, A a) { o.build.interpreter = a.word(); }, Use::replayed},
        {kPrograms, "flags", "'FLAGS'", "added to the compiler's or the interpreter's",
         [](O o, A a) { o.build.flags = toolchain::split_words(a.value); }, Use::replayed},
        {kPrograms, "time-limit", "SECONDS",
         "CPU time for a case; with it, any overrun is a timeout",
         [](O o, A a) { o.settings.time_limit = a.real(kShortestTime); }, Use::replayed},
        {kPrograms, "memory-limit", "MB", "for a case (default: the judge's for the language)",
         [](O o, A a) { o.settings.megabytes = o.build.megabytes = a.whole(4, 1'000'000); },
         Use::replayed},
        {kPrograms, "cold", nullptr, "a fresh process for every case", switch_on<&Options::cold>,
         Use::replayed},
        {kPrograms, "no-sanitize", nullptr, "skip the pass under ASan and UBSan",
         switch_on<&Options::no_sanitize>, Use::replayed},
        {kPrograms, "jobs", "N",
         "cases at once (default: the cores); never changes a counterexample",
         [](O o, A a) { o.jobs = static_cast<int>(a.whole(1, 256)); }},
        {kOwnProblem, "reference", "FILE", "a correct solution of another problem",
         set_word<&Options::reference>, Use::replayed},
        {kOwnProblem, "generator", "FILE", "prints an input for the seed in its first argument",
         set_word<&Options::generator>},
        {kOwnProblem, "generator-args", "'ARGS'", "its further arguments",
         [](O o, A a) { o.generator_arguments = toolchain::split_words(a.value); }},
        {kOwnProblem, "validator", "FILE", "exits with 0 if stdin is a valid input",
         set_word<&Options::validator>, Use::replayed},
        {kOwnProblem, "output-checker", "FILE",
         "judges outputs, as in testlib: INPUT OUTPUT ANSWER", set_word<&Options::output_checker>,
         Use::replayed},
        {kOwnProblem, "tolerance", "E", "numbers agree within this absolute or relative error",
         [](O o, A a) { o.tolerance = a.real(0); }, Use::replayed},
        {kSaving, "out", "DIR", "where failures are saved (default: bycatch-out)",
         set_word<&Options::out>, Use::replayed},
        {kDrawing, "seconds", "A..B", "the seconds to draw (default: up to 20 that tell the most)",
         [](O o, A a) {
             o.seconds_drawn = parse_range(a.name, a.value, {1, kReadable.side});
         }},
        {kEvery, "json", nullptr, "one JSON object on stdout, in place of the text",
         switch_on<&Options::json>},
        {kEvery, "help,h", nullptr, "this text", switch_on<&Options::help>},
    };
    return table;
}

bool applies(const Definition& definition, unsigned groups) {
    return definition.group == kEvery || (definition.group & groups) != 0;
}

po::options_description description_for(unsigned groups) {
    po::options_description description("Options", 100, 60);
    for (const Definition& definition : definitions()) {
        if (!applies(definition, groups)) continue;
        if (definition.value == nullptr) {
            description.add_options()(definition.name, definition.help);
        } else {
            description.add_options()(definition.name,
                                      po::value<std::string>()->value_name(definition.value),
                                      definition.help);
        }
    }
    return description;
}

std::vector<po::option> split_into_options(const std::vector<std::string>& arguments,
                                           unsigned groups) {
    const po::options_description description = description_for(groups);
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(arguments).options(description).style(style).run().options;
    } catch (const po::error& error) {
        throw Error(text::printable(error.what()) + "; see --help");
    }
}

}  // namespace

Options parse_options(const std::vector<std::string>& arguments, unsigned groups) {
    Options options;
    std::set<std::string> seen;
    for (const po::option& option : split_into_options(arguments, groups)) {
        const Argument given{option.string_key, option.value.empty() ? "" : option.value.front()};
        if (option.position_key >= 0) options.files.push_back(given.value);
        for (const Definition& definition : definitions()) {
            if (given.name != std::string_view(definition.name)
                                  .substr(0, std::string_view(definition.name).find(',')))
                continue;
            const bool repeated = !seen.insert(given.name).second && definition.value != nullptr;
            if (repeated && definition.use != Use::repeatable)
                throw Error("--" + given.name + " is given twice");
            definition.apply(options, given);
            if (definition.use != Use::replayed) continue;
            options.for_replay.push_back("--" + given.name);
            if (definition.value != nullptr) options.for_replay.push_back(given.value);
        }
    }
    return options;
}

std::string describe_options(unsigned groups) {
    std::ostringstream text;
    text << description_for(groups);
    return text.str();
}

}  // namespace bycatch::cli
