// The problem package format of the ICPC and Kattis, in its legacy and its later versions.

#include "checker/problem/folders/icpc.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <tuple>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/problem/judging/conventions.hpp"

namespace bycatch::folders {
namespace {

constexpr std::string_view kKeysOfAProblem =
    "problem_format_version type name uuid version credits author source source_url license "
    "rights_owner embargo_until limits keywords languages allow_file_writing constants validation "
    "validator_flags grading scoring input_validator_args output_validator_args";
constexpr std::string_view kKeysOfLimits =
    "time_limit memory output code time_multiplier time_safety_margin time_multipliers "
    "time_resolution compilation_time compilation_memory validation_time validation_memory "
    "validation_output validation_passes visualizer_time generator_time";
constexpr const char* kDomjudgeFile = "domjudge-problem.ini";
constexpr std::string_view kKeysOfDomjudge =
    "timelimit special_run special_compare name probid externalid short-name color points "
    "allow_submit allow_judge";

/// The keys and values of DOMjudge's file, without their quotes.
std::map<std::string, std::string> domjudge_settings(const Contents& contents) {
    namespace po = boost::program_options;
    std::map<std::string, std::string> settings;
    std::string lines;
    const std::string content =
        contents.has_file(kDomjudgeFile) ? contents.read_metadata(kDomjudgeFile) : "";
    for (const std::string_view line : text::lines(content)) {
        if (!text::trim(line).starts_with(';')) lines.append(line).append("\n");
    }
    try {
        std::istringstream stream(lines);
        const po::options_description any;
        for (const po::option& option : po::parse_config_file(stream, any, true).options) {
            std::string value = option.value.front();
            std::erase_if(value, [](char c) { return c == '\'' || c == '"'; });
            settings[option.string_key] = value;
        }
    } catch (const po::error& error) {
        throw Error(contents.shown(kDomjudgeFile) + ": " + error.what());
    }
    return settings;
}

class IcpcLoader {
  public:
    explicit IcpcLoader(Contents& contents)
        : contents_(contents), problem_(Yaml::load(contents, "problem.yaml")), top_(problem_) {
        add_constants();
        contents.substitute(folder_.spec.environment.constants);
    }

    ProblemFolder load() {
        problem_.warn_of_keys_other_than(kKeysOfAProblem, folder_);
        read_type();
        add_icpc_submissions(contents_, folder_);
        add_judges();
        const Yaml generators = Yaml::load(contents_, "generators/generators.yaml");
        const std::optional<TestSettings> of_tests = add_tests(generators);
        const std::optional<TestSettings> of_generators =
            add_icpc_generators(contents_, generators, top_, folder_);
        // The last group of secret tests has the full constraints, so new cases are held to its
        // rules.
        apply_to_new_cases(of_generators ? *of_generators
                           : of_tests    ? *of_tests
                                         : settings_of("data/secret", generators));
        drop_ignored_samples(settings_of("data", generators));
        add_limits();
        return std::move(folder_);
    }

  private:
    void add_constants() {
        const Yaml constants = problem_["constants"];
        std::map<std::string, std::string>& values = folder_.spec.environment.constants;
        for (const std::string& name : constants.keys()) {
            const Yaml constant = constants[name];
            values["{{" + name + "}}"] = values["{{" + name + ".value}}"] =
                constant.is_map() ? constant["value"].text() : constant.text();
            for (const std::string& variant : constant.keys())
                values[text::join({"{{", name, ".", variant, "}}"}, "")] = constant[variant].text();
        }
    }

    void read_type() {
        for (const char* key : {"type", "validation"}) {
            for (const std::string& word : problem_[key].words()) {
                if (word == "interactive") {
                    folder_.is_interactive = true;
                } else if (word == "scoring" || word == "score") {
                    folder_.has_scores = true;
                    folder_.unused.emplace_back("scores (a test is passed or failed)");
                } else if (!text::is_among(word, "pass-fail default custom")) {
                    contents_.refuse("is a " + word + " problem");
                }
            }
        }
        if (problem_["languages"] && problem_["languages"].words() != exec::Command{"all"})
            folder_.unused.emplace_back("the list of allowed languages");
        if (!contents_.walk("include").empty())
            contents_.refuse("adds the code in include/ to each solution");
        if (contents_.has_folder("static_validator")) contents_.refuse("has a static_validator");
    }

    TestSettings settings_of(const Path& group, const Yaml& generators) {
        const TestSettings outer =
            group == "data" ? top_ : settings_of(group.parent_path(), generators);
        return outer.within(contents_, group, entry_for(generators, group), folder_);
    }

    /// Returns the settings of the last secret test's group, if there is such a test.
    std::optional<TestSettings> add_tests(const Yaml& generators) {
        std::map<Path, TestSettings> groups;
        std::set<std::tuple<Path, Path, exec::Command>> seen;
        std::optional<TestSettings> last;
        for (const Path& name : contents_.walk("data")) {
            const std::string top = *std::next(name.begin());
            if (name.extension() != ".in" || !holds_tests(top) || !contents_.has_file(name))
                continue;
            const auto beside = [&](const char* extension) {
                return Path(name).replace_extension(extension);
            };
            if (contents_.has_folder(beside(".files")))
                contents_.refuse("gives solutions the files in " + beside(".files").string());
            if (!groups.contains(name.parent_path()))
                groups.emplace(name.parent_path(), settings_of(name.parent_path(), generators));
            const TestSettings& group = groups.at(name.parent_path());
            if (top == "secret") last = group;

            FixedTest test{.input_file = contents_.path_of(name),
                           .answer_file = contents_.has_file(beside(".ans"))
                                              ? contents_.path_of(beside(".ans"))
                                              : "",
                           .is_sample = top == "sample"};
            group.with(Yaml::load(contents_, beside(".yaml")), folder_)
                .apply_to(test, folder_.spec);
            // A test is often linked into several groups, and is then run once.
            if (seen.emplace(std::filesystem::canonical(test.input_file),
                             std::filesystem::weakly_canonical(test.answer_file),
                             test.judging.value_or(TestJudging()).arguments)
                    .second)
                folder_.spec.tests.push_back(std::move(test));
        }
        return last;
    }

    void add_judges() {
        ProblemSpec& spec = folder_.spec;
        spec.convention = CheckerConvention::icpc;
        const exec::Command validation = problem_["validation"].words();
        const bool is_legacy_custom = !validation.empty() && validation.front() == "custom";
        const std::vector<Path> inside = contents_.list("output_validator");
        folder_.has_several_answers = is_legacy_custom || !inside.empty();

        const std::size_t unused_before = folder_.unused.size();
        std::vector<ProgramSpec> judges;
        const auto is_program = [](const Path& file) {
            return is_code(file) || file.filename() == "run" || file.filename() == "build";
        };
        if (std::ranges::any_of(inside, is_program)) {
            if (auto judge = contents_.program("output_validator", folder_.unused))
                judges = {*judge};
        } else if (validation.empty() && is_legacy() && problem_ && !folder_.is_interactive &&
                   inside.empty()) {
            if (!contents_.list("output_validators").empty())
                folder_.warnings.insert(
                    "output_validators/ is not used, since problem.yaml does not say "
                    "'validation: custom'");
        } else if (validation.empty() || is_legacy_custom) {
            judges = programs_in(
                contents_, inside.empty() ? "output_validators" : "output_validator", folder_);
        }
        // Any one of them may reject, so all must run or none.
        if (folder_.unused.size() > unused_before) folder_.has_several_answers = true;
        if (judges.empty() || folder_.unused.size() > unused_before) return;
        if (folder_.is_interactive && judges.size() > 1)
            contents_.refuse("has several interactors");
        (folder_.is_interactive ? spec.interactor : spec.checker) = judges.front();
        spec.further_checkers.assign(judges.begin() + 1, judges.end());
    }

    /// Whether the package is of the first version, in which `validation` says how to judge.
    bool is_legacy() const {
        const std::string version = problem_["problem_format_version"].text();
        return version.empty() || version.starts_with("legacy");
    }

    void apply_to_new_cases(const TestSettings& settings) {
        ProblemSpec& spec = folder_.spec;
        for (const char* place : {"input_validators", "input_format_validators"}) {
            for (ProgramSpec& validator : programs_in(contents_, place, folder_)) {
                validator.arguments = settings.input_validator_arguments(validator);
                validator.accepting_status = kIcpcAccepted;
                spec.has_rules_by_group |= !validator.arguments.empty();
                spec.validators.push_back(std::move(validator));
            }
        }
        ProgramSpec& judge = spec.interactor ? spec.interactor : spec.checker;
        judge.arguments = settings.output_validator_arguments(judge);
        for (ProgramSpec& checker : spec.further_checkers)
            checker.arguments = settings.output_validator_arguments(checker);
        if (!judge) spec.comparison = default_comparison(judge.arguments);
        for (FixedTest& test : spec.tests) {
            if (test.judging && test.judging->arguments == judge.arguments) test.judging.reset();
        }
    }

    void drop_ignored_samples(const TestSettings& top) {
        if (top.ignores_samples() &&
            std::erase_if(folder_.spec.tests, std::mem_fn(&FixedTest::is_sample)) > 0)
            folder_.unused.emplace_back("the samples (ignore_sample)");
    }

    /// Judges allow 8 MiB, but a package with longer answers was made for one that allows more.
    double usual_output() const {
        double megabytes = 8;
        for (const FixedTest& test : folder_.spec.tests) {
            if (test.answer_file.empty()) continue;
            const std::uintmax_t bytes = std::filesystem::file_size(test.answer_file);
            megabytes = std::max(megabytes, 2 * static_cast<double>(bytes) / kMebibyte);
        }
        return megabytes;
    }

    void add_limits() {
        constexpr double kUsualMegabytes = 2048;
        ProblemSpec& spec = folder_.spec;
        const Yaml limits = problem_["limits"];
        limits.warn_of_keys_other_than(kKeysOfLimits, folder_);
        if (limits["code"]) folder_.unused.emplace_back("the limit on a source's size");
        spec.megabytes = std::llround(limits["memory"].positive().value_or(kUsualMegabytes));
        spec.output_megabytes = std::llround(limits["output"].positive().value_or(usual_output()));
        spec.seconds = limits["time_limit"].positive();
        if (!spec.seconds && contents_.has_file(".timelimit"))
            spec.seconds = positive_number(contents_.read_metadata(".timelimit"),
                                           contents_.shown(".timelimit"));
        for (const auto& [key, value] : domjudge_settings(contents_)) {
            if (!text::is_among(key, kKeysOfDomjudge))
                folder_.warn_of_key(contents_.shown(kDomjudgeFile) + ": " + text::printable(key));
            if (key == "timelimit" && !spec.seconds)
                spec.seconds =
                    positive_number(value, contents_.shown(kDomjudgeFile) + ": timelimit");
            const bool has_that_program = spec.interactor || (spec.checker && key != "special_run");
            if (key.starts_with("special_") && !value.empty() && !has_that_program)
                contents_.refuse("names a program of DOMjudge's own as " + key);
        }
        if (spec.seconds) return;
        const Yaml multiplier = is_legacy() ? limits["time_multiplier"]
                                            : limits["time_multipliers"]["ac_to_time_limit"];
        spec.time_limit_rule = {.multiplier = multiplier.positive().value_or(is_legacy() ? 5 : 2),
                                .resolution = limits["time_resolution"].positive().value_or(1)};
    }

    const Contents& contents_;
    Yaml problem_;
    TestSettings top_;
    ProblemFolder folder_{.kind = "an ICPC package",
                          .place_of_reference = "a solution in submissions/accepted",
                          .place_of_inputs = "tests in data/, or generators/generators.yaml"};
};

}  // namespace

bool may_be_a_program(const Path& name) {
    return name.stem() != "README" &&
           !text::is_among(name.extension().string(), ".md .txt .yaml .pdf .h .hpp .class");
}

std::vector<ProgramSpec> programs_in(const Contents& contents, const Path& place,
                                     ProblemFolder& folder) {
    std::vector<ProgramSpec> found;
    for (const Path& name : contents.list(place)) {
        const bool is_script = contents.has_file(name) && !is_source(name) &&
                               read_start(contents.path_of(name), 2) == "#!";
        if (is_script) {
            found.push_back({contents.path_of(name)});
        } else if (may_be_a_program(name)) {
            if (auto program = contents.program(name, folder.unused)) found.push_back(*program);
        }
    }
    return found;
}

bool is_icpc_package(const Contents& contents) {
    return contents.has_file("problem.yaml") || contents.has_folder("submissions/accepted") ||
           (contents.has_file(kDomjudgeFile) && contents.has_folder("data/secret"));
}

ProblemFolder load_icpc_package(Contents& contents) { return IcpcLoader(contents).load(); }

}  // namespace bycatch::folders
