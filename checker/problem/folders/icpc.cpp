// The problem package format of the ICPC and Kattis, in its legacy and its later versions.

#include <algorithm>
#include <cmath>
#include <set>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/problem/folders/yaml.hpp"

namespace bycatch::folders {
namespace {

/// What the format's default output validator does with these arguments.
Comparison default_comparison(const exec::Command& flags, const std::string& where) {
    Comparison how{.ignores_case = true};
    for (std::size_t at = 0; at < flags.size(); ++at) {
        const std::string& flag = flags[at];
        if (flag == "case_sensitive") how.ignores_case = false;
        if (flag == "space_change_sensitive") how.exact = true;
        if (!flag.starts_with("float_")) continue;
        const std::string value = ++at < flags.size() ? flags[at] : "";
        const double error =
            text::parse<double>(value) == 0 ? 0 : positive_number(value, where + ": " += flag);
        if (flag != "float_relative_tolerance") how.absolute_error = error;
        if (flag != "float_absolute_tolerance") how.relative_error = error;
    }
    return how;
}

class IcpcLoader {
  public:
    explicit IcpcLoader(const Contents& contents)
        : contents_(contents), problem_(Yaml::load(contents, "problem.yaml")) {}

    ProblemFolder load() {
        read_type();
        add_solutions();
        add_tests();
        add_validators();
        add_judging();
        add_limits();
        add_icpc_generators(contents_, folder_);
        if (contents_.has_folder("include"))
            folder_.unused.emplace_back("include (code for submissions is not added)");
        if (problem_["constants"])
            folder_.unused.emplace_back("constants (they are not filled in)");
        return std::move(folder_);
    }

  private:
    void read_type() {
        for (const char* key : {"type", "validation"}) {
            for (const std::string& word : problem_[key].words()) {
                if (word == "interactive") folder_.is_interactive = true;
                if (word == "multi-pass" || word == "submit-answer")
                    contents_.refuse_as_unsupported("a " + word);
            }
        }
    }

    std::vector<ProgramSpec> programs_in(const Path& place) {
        std::vector<ProgramSpec> found;
        for (const Path& name : contents_.list(place)) {
            if (!is_code(name) && !contents_.has_folder(name)) continue;
            if (auto program = contents_.program(name, folder_.unused)) found.push_back(*program);
        }
        return found;
    }

    void add_solutions() {
        std::vector<ProgramSpec> accepted = programs_in("submissions/accepted");
        // The reference runs on every case, so a compiled one comes first.
        std::stable_partition(accepted.begin(), accepted.end(), [](const ProgramSpec& program) {
            return Path(program.file).extension().string().starts_with(".c");
        });
        for (const ProgramSpec& program : accepted) folder_.solutions.push_back({program, true});
        constexpr std::string_view kWrong =
            "wrong_answer run_time_error runtime_error time_limit_exceeded rejected brute_force "
            "partially_accepted";
        for (const Path& place : contents_.list("submissions")) {
            if (place.filename() == "accepted" || !contents_.has_folder(place)) continue;
            if (!text::is_among(place.filename().string(), kWrong)) {
                folder_.unused.push_back(place.string() + " (neither right nor wrong)");
                continue;
            }
            for (const ProgramSpec& program : programs_in(place))
                folder_.solutions.push_back({program, false});
        }
    }

    /// A test is often linked into several groups, and is then run once.
    void add_tests() {
        std::set<Path> seen;
        for (const Path& name : contents_.walk("data")) {
            const std::string group = *std::next(name.begin());
            const bool is_a_test = name.extension() == ".in" && !group.starts_with("invalid_") &&
                                   !group.starts_with("valid_") && group != "bad";
            if (!is_a_test || !contents_.has_file(name)) continue;
            if (!seen.insert(std::filesystem::canonical(contents_.path_of(name))).second) continue;
            const Path answer = Path(name).replace_extension(".ans");
            folder_.spec.tests.push_back(
                {.input_file = contents_.path_of(name),
                 .answer_file = contents_.has_file(answer) ? contents_.path_of(answer) : "",
                 .is_sample = group == "sample"});
        }
    }

    /// Looks a setting up in the last group of secret tests, which has the full constraints, and
    /// then in the enclosing groups.
    Yaml group_setting(const std::string& stem) const {
        std::vector<Path> places{"data/secret", "data"};
        const std::vector<Path> groups = contents_.list("data/secret");
        const auto last = std::find_if(groups.rbegin(), groups.rend(), [&](const Path& group) {
            return contents_.has_folder(group);
        });
        if (last != groups.rend()) places.insert(places.begin(), *last);
        for (const Path& place : places) {
            for (const char* file : {"test_group.yaml", "testdata.yaml"}) {
                const Yaml settings = Yaml::load(contents_, place / file);
                for (const char* ending : {"_args", "_flags"}) {
                    if (settings[stem + ending]) return settings[stem + ending];
                }
            }
        }
        return problem_[stem + "_args"];
    }

    /// A setting is a list of arguments, a map from program name to arguments, or {name, flags}.
    static exec::Command arguments_for(const ProgramSpec& program, const Yaml& setting) {
        if (!setting.is_map()) return setting.words();
        const Path name = Path(program.file).filename();
        if (setting["flags"]) {
            const bool is_meant =
                !setting["name"] || name.stem() == Path(setting["name"].text()).stem();
            return is_meant ? setting["flags"].words() : exec::Command();
        }
        return (setting[name] ? setting[name] : setting[name.stem()]).words();
    }

    void add_validators() {
        const Yaml setting = group_setting("input_validator");
        for (FixedTest& test : folder_.spec.tests) test.has_own_rules = static_cast<bool>(setting);
        for (const char* place : {"input_validators", "input_format_validators"}) {
            for (ProgramSpec& validator : programs_in(place)) {
                validator.arguments = arguments_for(validator, setting);
                folder_.spec.validators.push_back(std::move(validator));
            }
        }
    }

    std::optional<ProgramSpec> output_validator() {
        const exec::Command validation = problem_["validation"].words();
        const bool is_legacy_custom = !validation.empty() && validation.front() == "custom";
        const std::vector<Path> inside = contents_.list("output_validator");
        folder_.has_several_answers = is_legacy_custom || !inside.empty();
        if (std::ranges::any_of(inside, is_code) || contents_.has_file("output_validator/run") ||
            contents_.has_file("output_validator/build"))
            return contents_.program("output_validator", folder_.unused);
        if (!validation.empty() && !is_legacy_custom) return std::nullopt;
        for (const char* place : {"output_validator", "output_validators"}) {
            if (const auto found = programs_in(place); !found.empty()) return found.front();
        }
        return std::nullopt;
    }

    void add_judging() {
        ProblemSpec& spec = folder_.spec;
        spec.checker = output_validator().value_or(ProgramSpec());
        spec.convention = CheckerConvention::icpc;
        exec::Command flags = problem_["validator_flags"].words();
        for (std::string& flag : arguments_for(spec.checker, group_setting("output_validator")))
            flags.push_back(std::move(flag));
        spec.checker.arguments = flags;
        if (folder_.is_interactive) spec.interactor = std::exchange(spec.checker, {});
        if (!spec.checker && !spec.interactor)
            spec.comparison = default_comparison(flags, contents_.shown("problem.yaml"));
    }

    void add_limits() {
        constexpr double kUsualMegabytes = 2048;
        ProblemSpec& spec = folder_.spec;
        spec.megabytes =
            std::llround(problem_["limits"]["memory"].positive().value_or(kUsualMegabytes));
        spec.seconds = problem_["limits"]["time_limit"].positive();
        if (!spec.seconds && contents_.has_file(".timelimit"))
            spec.seconds = positive_number(contents_.read_metadata(".timelimit"),
                                           contents_.shown(".timelimit"));
    }

    const Contents& contents_;
    Yaml problem_;
    ProblemFolder folder_{.kind = "an ICPC package",
                          .place_of_reference = "a solution in submissions/accepted",
                          .place_of_inputs = "tests in data/, or generators/generators.yaml"};
};

}  // namespace

bool is_icpc_package(const Contents& contents) {
    return contents.has_file("problem.yaml") || contents.has_folder("submissions/accepted");
}

ProblemFolder load_icpc_package(const Contents& contents) { return IcpcLoader(contents).load(); }

}  // namespace bycatch::folders
