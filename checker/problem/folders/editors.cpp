// The files in which an editor keeps all the tests of one source.

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/problem/folders/samples.hpp"

namespace bycatch::folders {
namespace {

using Json = nlohmann::json;

Json json_in(const Path& file) { return Json::parse(text::decode(read_file(file))); }

/// An editor stores an answer that was left out as an empty one.
void add_test(const Path& file, const std::string& input, const std::string& answer,
              ProblemFolder& folder) {
    if (text::trim(input).empty() && text::trim(answer).empty()) return;
    std::vector<FixedTest>& tests = folder.spec.tests;
    const auto is_from_file = [&](const FixedTest& test) {
        return test.name.ends_with(" of " + file.string());
    };
    tests.push_back(
        {.text = input,
         .answer_text = text::trim(answer).empty() ? std::nullopt : std::optional(answer),
         .name = fmt::format("test {} of {}", std::ranges::count_if(tests, is_from_file) + 1,
                             file.string()),
         .is_sample = true});
}

void read_cph(const Path& file, ProblemFolder& folder) {
    constexpr double kMillisecondsASecond = 1'000;
    const Json problem = json_in(file);
    for (const Json& test : problem.at("tests"))
        add_test(file, test.at("input"), test.value("output", ""), folder);
    // For a problem that the user made by hand, the limits are CPH's defaults and not a judge's.
    const bool has_limits = !problem.value("local", false);
    if (const double limit = problem.value("timeLimit", 0.0); has_limits && limit > 0)
        folder.spec.seconds = limit / kMillisecondsASecond;
    if (const double limit = problem.value("memoryLimit", 0.0); has_limits && limit >= 1)
        folder.spec.megabytes = std::llround(limit);
    folder.is_interactive = problem.value("interactive", false);
    const std::string checker = problem.value("customCheckerPath", "");
    if (checker.empty()) return;
    folder.has_several_answers = true;
    const Path moved = file.parent_path().parent_path() / Path(checker).filename();
    for (const Path& path : {Path(checker), moved}) {
        if (!folder.spec.checker && is_file(path)) folder.spec.checker = {path};
    }
}

void read_fast_olympic_coding(const Path& file, ProblemFolder& folder) {
    for (const Json& test : json_in(file).get<std::vector<Json>>()) {
        // Several accepted answers show that comparing with one of them would be unfair.
        const auto answers = test.value("correct_answers", std::vector<std::string>());
        const bool has_one = !answers.empty() && std::ranges::all_of(answers, [&](auto& answer) {
            return text::same_tokens(answer, answers.front());
        });
        add_test(file, test.at("test"), has_one ? answers.front() : "", folder);
    }
}

/// Its keys are numbers, which JSON's are not, so the map is read as a list of keys and values.
void read_competitest(const Path& file, ProblemFolder& folder) {
    constexpr std::uint8_t kShortMap = 0x80;
    constexpr std::uint8_t kMostInAShortMap = 0x0f;
    constexpr std::uint8_t kLongMap = 0xde;
    constexpr std::uint8_t kLongList = 0xdc;
    const std::string text = read_file(file);
    std::vector<std::uint8_t> bytes(text.begin(), text.end());
    const bool is_short = !bytes.empty() && (bytes[0] & ~kMostInAShortMap) == kShortMap;
    if (is_short || (bytes.size() > 2 && bytes[0] == kLongMap)) {
        const unsigned items = 2 * (is_short ? bytes[0] - kShortMap : 256 * bytes[1] + bytes[2]);
        bytes.erase(bytes.begin(), bytes.begin() + (is_short ? 1 : 3));
        bytes.insert(bytes.begin(), {kLongList, static_cast<std::uint8_t>(items / 256),
                                     static_cast<std::uint8_t>(items)});
    }
    for (const Json& test : Json::from_msgpack(bytes).get<std::vector<Json>>()) {
        const auto field = [&](const char* key) {
            const Json value = test.value(key, Json(""));
            return value.is_binary()
                       ? std::string(value.get_binary().begin(), value.get_binary().end())
                       : value.get<std::string>();
        };
        if (test.is_object()) add_test(file, field("input"), field("output"), folder);
    }
}

/// CPH's name holds a hash of the source's path, so a moved folder may have several for one source.
Path cph_file_of(const Contents& contents, const Path& program) {
    const std::string start = "." + program.filename().string() + "_";
    std::vector<Path> files;
    for (const Path& name : contents.list(".cph", /*with_hidden=*/true)) {
        if (name.filename().string().starts_with(start) && name.extension() == ".prob")
            files.push_back(name);
    }
    if (files.size() < 2) return files.empty() ? "" : files.front();
    std::vector<std::string> names;
    for (const Path& name : files) {
        std::error_code ignored;
        const Json source = json_in(contents.path_of(name)).value("srcPath", Json(""));
        if (std::filesystem::equivalent(source.get<std::string>(), program, ignored)) return name;
        names.push_back(contents.shown(name));
    }
    throw Error("CPH has several problems for " + program.string() + ": " +
                text::join(names, ", ") + ". Delete those that are out of date");
}

}  // namespace

void add_editors_files(const Contents& contents, const Path& program, ProblemFolder& folder) {
    Path name = ".cph";
    const auto read_with = [&](const Path& file, void (*read)(const Path&, ProblemFolder&)) {
        name = file;
        if (!name.empty() && contents.has_file(name)) read(contents.path_of(name), folder);
    };
    try {
        read_with(cph_file_of(contents, program), read_cph);
        read_with(program.stem().string() + ".testcases", read_competitest);
        // Windows allows no colon in a name.
        for (const char* ending : {":tests", "__tests"})
            read_with(program.filename().string() + ending, read_fast_olympic_coding);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw Error(contents.shown(name) + " is not as the editor saves it: " +
                    text::excerpt(cause.substr(cause.find(' ') + 1), 200));
    }
}

}  // namespace bycatch::folders
