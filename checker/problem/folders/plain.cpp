// A plain folder, in which file names give the roles. This covers testcase.ac's FORMAT.en.md.

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/problem/folders/yaml.hpp"

namespace bycatch::folders {
namespace {

bool starts_with_any(const Path& file, std::string_view prefixes) {
    const std::string name = text::lowercase(file.filename().string());
    const auto each = text::tokens(prefixes);
    return std::ranges::any_of(each, [&](auto prefix) { return name.starts_with(prefix); });
}

/// The possible names of an input's answer file, or nothing if `name` is not an input.
std::optional<std::vector<std::string>> answer_names_of(const std::string& name) {
    if (is_code(name) || text::contains(name, ".out") || text::contains(name, ".ans"))
        return std::nullopt;
    const std::size_t dot = name.find(".in");
    const std::string after = dot == std::string::npos ? "" : name.substr(dot + 3);
    if (dot != std::string::npos && (after.empty() || !text::is_letter(after[0])))
        return std::vector<std::string>{name.substr(0, dot) + ".out" + after,
                                        name.substr(0, dot) + ".ans" + after};
    if (name.starts_with("testcase")) return std::vector<std::string>();

    // An input.txt without a number is a scratch file, and its output.txt may well be wrong.
    const std::size_t number = name.find_first_of("0123456789_-");
    const std::string stem = name.substr(0, number);
    if (number == std::string::npos || (stem != "in" && stem != "input")) return std::nullopt;
    const std::string rest = name.substr(number);
    return std::vector<std::string>{"ans" + rest, "answer" + rest, "out" + rest, "output" + rest};
}

class PlainLoader {
  public:
    explicit PlainLoader(const Contents& contents)
        : contents_(contents), metadata_(Yaml::load(contents, "metadata.yaml")) {}

    ProblemFolder load() {
        // An accepted solution reaches larger inputs than a brute force does.
        for (const char* prefixes : {"correct", "accepted ref", "brute naive slow"}) {
            for (const ProgramSpec& program : programs(prefixes))
                folder_.solutions.push_back({program, true});
        }
        for (const ProgramSpec& program : programs("rejected wrong"))
            folder_.solutions.push_back({program, false});
        if (!programs("interactor").empty()) contents_.refuse_as_unsupported("an interactive");

        ProblemSpec& spec = folder_.spec;
        spec.generators = programs("gen");
        spec.validators = programs("validat");
        if (const auto checkers = programs("check"); !checkers.empty())
            spec.checker = checkers.front();
        if (contents_.has_file("constraints.txt"))
            spec.constraints = contents_.path_of("constraints.txt");
        for (const char* place : {"", "samples", "sample", "tests", "testcases", "data"})
            add_tests_in(place);
        add_printed_tests();
        apply_metadata();
        return std::move(folder_);
    }

  private:
    std::vector<ProgramSpec> programs(std::string_view prefixes) {
        std::vector<ProgramSpec> found;
        for (const Path& name : contents_.list()) {
            if (!starts_with_any(name, prefixes) || !is_code(name)) continue;
            if (auto program = contents_.program(name, folder_.unused))
                found.push_back(tagged(*program, name));
        }
        return found;
    }

    /// Applies the program's language tag from metadata.yaml, such as cpp14 or pypy3.
    ProgramSpec tagged(ProgramSpec program, const Path& name) const {
        std::string tag = metadata_["codes"][name].text();
        if (tag.empty() && metadata_ && name.extension() == ".cpp") tag = "cpp23";
        if (tag.starts_with("cpp")) program.standard = "gnu++" + tag.substr(3);
        if (tag == "c99" || tag == "c11") program.standard = "gnu" + tag.substr(1);
        if (tag == "pypy3") program.language = "pypy";
        return program;
    }

    std::string first_present(const Path& place, const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            if (contents_.has_file(place / name)) return contents_.path_of(place / name);
        }
        return "";
    }

    void add_tests_in(const Path& place) {
        for (const Path& name : contents_.list(place)) {
            const auto answers = answer_names_of(name.filename());
            if (!answers || !contents_.has_file(name)) continue;
            folder_.spec.tests.push_back({.input_file = contents_.path_of(name),
                                          .answer_file = first_present(place, *answers),
                                          .is_sample = name.string().starts_with("sample")});
        }
    }

    void add_printed_tests() {
        for (const ProgramSpec& printer : programs("singlegen")) {
            const std::string answer = Path(printer.file).filename().string() + ".out";
            folder_.spec.tests.push_back(
                {.answer_file = first_present("", {answer}), .printer = printer});
        }
    }

    void apply_metadata() {
        constexpr double kMillisecondsASecond = 1'000;
        ProblemSpec& spec = folder_.spec;
        if (const auto limit = metadata_["timeLimitMs"].positive())
            spec.seconds = *limit / kMillisecondsASecond;
        if (const auto limit = metadata_["memoryLimitMb"].positive())
            spec.megabytes = std::llround(*limit);
        if (metadata_["outputOnly"].is_true()) spec.tests.push_back({.text = ""});
        folder_.has_several_answers = metadata_["isSpecialJudge"].is_true();
        spec.trims_outputs = static_cast<bool>(metadata_);
        if (metadata_) spec.convention = CheckerConvention::testlib;
    }

    const Contents& contents_;
    Yaml metadata_;
    ProblemFolder folder_{
        .kind = "a plain folder",
        .place_of_reference = "a right solution named correct.* or brute.*",
        .place_of_inputs = "a generator named gen.*, a constraints.txt, or tests named *.in"};
};

}  // namespace

ProblemFolder load_plain_folder(const Contents& contents) { return PlainLoader(contents).load(); }

}  // namespace bycatch::folders
