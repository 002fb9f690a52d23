#include "checker/cli/options.hpp"

#include <set>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "checker/cli/option_table.hpp"

namespace bycatch::cli {
namespace {

namespace po = boost::program_options;

po::options_description description_of(const std::vector<Section>& table) {
    constexpr unsigned kWidth = 100;
    constexpr unsigned kHelpWidth = 60;
    po::options_description whole(kWidth, kHelpWidth);
    for (const Section& section : table) {
        po::options_description part(section.heading, kWidth, kHelpWidth);
        for (const Definition& definition : section.definitions) {
            if (definition.value == nullptr) {
                part.add_options()(definition.name, definition.help);
            } else {
                part.add_options()(definition.name,
                                   po::value<std::string>()->value_name(definition.value),
                                   definition.help);
            }
        }
        whole.add(part);
    }
    return whole;
}

std::vector<po::option> split_into_options(const std::vector<std::string>& arguments,
                                           const std::vector<Section>& table) {
    const po::options_description description = description_of(table);
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(arguments).options(description).style(style).run().options;
    } catch (const po::error& error) {
        throw Error(text::printable(error.what()) + "; see --help");
    }
}

const Definition* definition_named(std::string_view wanted, const std::vector<Section>& table) {
    for (const Section& section : table) {
        for (const Definition& definition : section.definitions) {
            const std::string_view name = definition.name;
            if (name.substr(0, name.find(',')) == wanted) return &definition;
        }
    }
    return nullptr;
}

}  // namespace

bool Options::tests_the_file(const std::string& file) const {
    return std::ranges::any_of(files, [&](const std::string& tested) {
        std::error_code ignored;
        return std::filesystem::equivalent(tested, file, ignored);
    });
}

bool Options::is_its_own_reference(const std::string& file) const {
    std::error_code ignored;
    return std::filesystem::equivalent(file, reference, ignored) && build.flags == tool_flags &&
           build.compiler.empty() && build.interpreter.empty() && !build.pypy;
}

Options parse_options(const std::vector<std::string>& arguments, unsigned groups,
                      BuiltInProblem& built_in) {
    const std::vector<Section> table = option_table(groups, built_in);
    Options options{.built_in = &built_in};
    std::set<std::string> seen;
    for (const po::option& option : split_into_options(arguments, table)) {
        const Argument given{option.string_key, option.value.empty() ? "" : option.value.front()};
        const Definition* definition = definition_named(given.name, table);
        if (definition == nullptr) {
            options.files.push_back(given.value);
            continue;
        }
        const bool repeated = !seen.insert(given.name).second && definition->value != nullptr;
        if (repeated && definition->use != Use::repeatable)
            throw Error("--" + given.name + " is given twice");
        definition->apply(options, given);
        if (definition->use != Use::replayed) continue;
        options.for_replay.push_back("--" + given.name);
        if (definition->value != nullptr) options.for_replay.push_back(given.value);
    }
    return options;
}

std::string describe_options(unsigned groups, BuiltInProblem& built_in) {
    std::ostringstream text;
    text << description_of(option_table(groups, built_in));
    if ((groups & kCases) != 0) text << "\n" << built_in.help();
    return text.str();
}

}  // namespace bycatch::cli
