// A package of Codeforces's Polygon, which problem.xml describes.

#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch::folders {
namespace {

constexpr const char* kProblemXml = "problem.xml";

/// Fills in a pattern such as tests/%02d.a. The pattern is untrusted, so printf is not used.
std::string filled(const std::string& pattern, int number) {
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find('d', start);
    if (end == std::string::npos) return pattern;
    const int width =
        text::parse<std::uint8_t>(pattern.substr(start + 1, end - start - 1)).value_or(0);
    return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, std::max(width, 1),
                       pattern.substr(end + 1));
}

bool is_switch(std::string_view word) {
    const std::string_view dashes = text::take_while(word, [](char c) { return c == '-'; });
    return !dashes.empty() && !word.empty() && text::is_letter(word[0]) &&
           !text::contains(word, "=");
}

class PolygonLoader {
  public:
    explicit PolygonLoader(const Contents& contents) : contents_(contents) {
        const std::string xml = contents.read_metadata(kProblemXml);
        const pugi::xml_parse_result parsed = document_.load_buffer(xml.data(), xml.size());
        if (!parsed) {
            const auto line =
                1 + std::count(xml.begin(), xml.begin() + std::min(parsed.offset, std::ssize(xml)),
                               '\n');
            throw Error(fmt::format("{}:{}: this is not XML: {}", contents.shown(kProblemXml), line,
                                    parsed.description()));
        }
        problem_ = document_.child("problem");
        if (problem_.empty())
            throw Error(contents.shown(kProblemXml) + " has no <problem> element");
    }

    ProblemFolder load() {
        const pugi::xml_node assets = problem_.child("assets");
        if (problem_.child("judging").attribute("run-count").as_int(1) > 1)
            contents_.refuse("is a multi-pass problem");
        refuse_graders();
        read_file_names();
        const pugi::xml_node testset = main_testset();
        warn_of_children_other_than(assets, "checker interactor validator validators solutions");
        warn_of_children_other_than(problem_.child("judging"), "testset");
        warn_of_children_other_than(testset,
                                    "time-limit memory-limit test-count input-path-pattern "
                                    "output-path-pattern answer-path-pattern tests groups");
        ProblemSpec& spec = folder_.spec;
        add_solutions(assets.child("solutions"));
        add_limits(testset);
        add_tests(testset);
        for (const pugi::xml_node holder : {assets.child("validators"), assets}) {
            for (const pugi::xml_node node : holder.children("validator")) {
                auto validator = program_of(node);
                if (!validator) continue;
                validator->arguments = {"--testset", testset.attribute("name").as_string("tests")};
                // The last group has the full constraints.
                if (const std::string group =
                        testset.child("tests").last_child().attribute("group").value();
                    !group.empty())
                    validator->arguments.insert(validator->arguments.end(), {"--group", group});
                validator->accepting_status = 0;
                spec.validators.push_back(*validator);
            }
        }
        add_judges(assets);
        spec.convention = CheckerConvention::testlib;
        return std::move(folder_);
    }

  private:
    void warn_of_children_other_than(const pugi::xml_node& parent, std::string_view known) {
        for (const pugi::xml_node child : parent.children()) {
            if (!text::is_among(child.name(), known))
                folder_.warn_of_key(
                    fmt::format("{}: <{}>", contents_.shown(kProblemXml), child.name()));
        }
    }

    void add_judges(const pugi::xml_node& assets) {
        ProblemSpec& spec = folder_.spec;
        folder_.has_several_answers = !assets.child("checker").empty();
        if (folder_.has_several_answers)
            spec.checker = program_of(assets.child("checker")).value_or(ProgramSpec());
        folder_.is_interactive = !assets.child("interactor").empty();
        if (!folder_.is_interactive) return;
        if (folder_.has_several_answers && !spec.checker)
            contents_.refuse("judges each dialogue with " + folder_.unused.back());
        spec.interactor = program_of(assets.child("interactor")).value_or(ProgramSpec());
        // Beside an interactor, the checker may be a stub that is only a comment.
        if (spec.checker.file.ends_with(".cpp") &&
            !exec::mentions_any(read_file(spec.checker.file), {"main", "#include"}))
            spec.checker = {};
    }

    void refuse_graders() const {
        for (const pugi::xml_node file :
             problem_.child("files").child("resources").children("file")) {
            if (!file.child("assets").find_child_by_attribute("asset", "name", "solution").empty())
                contents_.refuse(fmt::format("builds each solution with the grader {}",
                                             file.attribute("path").value()));
        }
    }

    void read_file_names() {
        const auto name_of = [&](const char* attribute, std::string_view stream) {
            const std::string name = problem_.child("judging").attribute(attribute).value();
            return name == stream ? "" : name;
        };
        folder_.spec.environment.input_file = name_of("input-file", "stdin");
        folder_.spec.environment.output_file = name_of("output-file", "stdout");
    }

    pugi::xml_node main_testset() {
        const pugi::xml_node judging = problem_.child("judging");
        pugi::xml_node main = judging.find_child_by_attribute("testset", "name", "tests");
        if (main.empty()) main = judging.child("testset");
        for (const pugi::xml_node other : judging.children("testset")) {
            if (other != main)
                folder_.unused.push_back(
                    fmt::format("the testset {}", other.attribute("name").value()));
        }
        return main;
    }

    /// A source's `type` looks like cpp.g++17, cpp.gcc11-64-winlibs-g++20 or python.pypy3.
    std::optional<ProgramSpec> program_of(const pugi::xml_node& holder) {
        const pugi::xml_node source = holder.child("source");
        const std::string type = source.attribute("type").value();
        const std::string path = source.attribute("path").value();
        if (path.empty())
            throw Error(fmt::format("{}: a <{}> has no source path", contents_.shown(kProblemXml),
                                    holder.name()));
        if (type == "python.2" || type == "python.pypy2") {
            folder_.unused.push_back(path + " (Python 2)");
            return std::nullopt;
        }
        auto program = contents_.program(path, folder_.unused);
        if (!program) return program;
        if (type.starts_with("python.pypy")) program->language = "pypy";
        const std::size_t compiler = type.rfind("g++");
        if (compiler != std::string::npos && text::parse(type.substr(compiler + 3)))
            program->standard = "gnu++" + type.substr(compiler + 3);
        return program;
    }

    void add_solutions(const pugi::xml_node& solutions) {
        for (const pugi::xml_node node : solutions.children("solution")) {
            const std::string tag = node.attribute("tag").value();
            const auto program = program_of(node);
            if (!program) continue;
            std::vector<KnownSolution>& known = folder_.solutions;
            if (tag == "do-not-run" || tag == "failed" || tag.ends_with("-or-accepted")) {
                folder_.unused.push_back(
                    fmt::format("{} ({})", node.child("source").attribute("path").value(), tag));
            } else {
                known.insert(tag == "main" ? known.begin() : known.end(),
                             {*program, tag == "main" || tag == "accepted"});
            }
        }
    }

    void add_limits(const pugi::xml_node& testset) {
        constexpr double kMillisecondsASecond = 1'000;
        const auto number_in = [&](const char* name) {
            return positive_number(testset.child_value(name),
                                   fmt::format("{}: <{}>", contents_.shown(kProblemXml), name));
        };
        ProblemSpec& spec = folder_.spec;
        if (!testset.child("time-limit").empty())
            spec.seconds = number_in("time-limit") / kMillisecondsASecond;
        if (!testset.child("memory-limit").empty())
            spec.megabytes = std::llround(std::ceil(number_in("memory-limit") / kMebibyte));
    }

    /// A test's command, which names a generator without its extension.
    std::optional<ProgramSpec> call_of(const pugi::xml_node& test) {
        const exec::Command words = toolchain::split_words(test.attribute("cmd").value());
        // A generator of several tests writes them to files.
        if (words.empty() || !test.attribute("from-file").empty()) return std::nullopt;
        const auto [entry, is_new] = generators_.try_emplace(words.front());
        for (const pugi::xml_node node :
             problem_.child("files").child("executables").children("executable")) {
            if (is_new && Path(node.child("source").attribute("path").value()).stem() ==
                              Path(words.front()).stem())
                entry->second = program_of(node);
        }
        std::optional<ProgramSpec> call = entry->second;
        if (call) call->arguments.assign(words.begin() + 1, words.end());
        return call;
    }

    void add_tests(const pugi::xml_node& testset) {
        const auto present = [&](const char* pattern, int number) -> std::string {
            const std::string name = filled(testset.child_value(pattern), number);
            return contents_.has_file(name) ? contents_.path_of(name) : "";
        };
        std::vector<ProgramSpec> calls;
        int number = 0;
        for (const pugi::xml_node node : testset.child("tests").children("test")) {
            ++number;
            FixedTest test{.input_file = present("input-path-pattern", number),
                           .answer_file = present("answer-path-pattern", number),
                           .is_sample = node.attribute("sample").as_bool()};
            std::optional<ProgramSpec> call = call_of(node);
            // A regenerated input may differ from the original, so its answer file is dropped.
            if (call && test.input_file.empty()) test = {.printer = *call};
            folder_.spec.has_rules_by_group |= !node.attribute("group").empty();
            if (test.printer || !test.input_file.empty()) {
                folder_.spec.tests.push_back(test);
            } else {
                folder_.unused.push_back(fmt::format("test {} (its file is missing)", number));
            }
            if (!call) continue;
            // testlib hashes all arguments. It would take a seed after a switch for its value.
            exec::Command& words = call->arguments;
            if (!words.empty() && is_switch(words.back())) words.emplace_back("true");
            words.emplace_back("{seed}");
            calls.push_back(*call);
        }
        folder_.spec.generators = a_few_of(std::move(calls));
        folder_.spec.invents_seeds = true;
    }

    const Contents& contents_;
    pugi::xml_document document_;
    pugi::xml_node problem_;
    std::map<std::string, std::optional<ProgramSpec>> generators_;
    ProblemFolder folder_{.kind = "a Polygon package",
                          .place_of_reference = "a solution with the tag main to problem.xml",
                          .place_of_inputs = "tests to problem.xml",
                          .answer_extension = ".a"};
};

}  // namespace

bool is_polygon_package(const Contents& contents) { return contents.has_file(kProblemXml); }

ProblemFolder load_polygon_package(const Contents& contents) {
    return PolygonLoader(contents).load();
}

}  // namespace bycatch::folders
