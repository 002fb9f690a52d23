#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/problem/folders/icpc.hpp"

namespace bycatch::folders {
namespace {

/// Scores and feedback have no bearing on whether one test is passed.
constexpr std::string_view kKeysOfATest =
    "args input_validator_args input_validator_flags output_validator_args output_validator_flags "
    "input_visualizer_args output_visualizer_args visualizer_args answer_validator_args "
    "static_validator_args static_validation_score full_feedback hint description max_score "
    "score_aggregation require_pass scoring on_reject grading grader_flags accept_score "
    "reject_score range";

/// A setting is a list of arguments, a map from program name to arguments, or {name, flags}.
exec::Command arguments_for(const ProgramSpec& program, const Yaml& setting) {
    if (!setting.is_map()) return setting.words();
    const Path name = Path(program.file).filename();
    if (setting["flags"]) {
        const bool is_meant =
            !setting["name"] || name.stem() == Path(setting["name"].text()).stem();
        return is_meant ? setting["flags"].words() : exec::Command();
    }
    return (setting[name] ? setting[name] : setting[name.stem()]).words();
}

}  // namespace

TestSettings::TestSettings(const Yaml& problem) : layers_{std::make_shared<Yaml>(problem)} {}

TestSettings TestSettings::with(const Yaml& layer, ProblemFolder& folder) const {
    if (!layer) return *this;
    if (!layer["args"].words().empty())
        throw Error(layer["args"].where() + " gives a solution arguments, which is not supported");
    if (layer["grading"].text() == "custom")
        throw Error(layer["grading"].where() + " asks for a custom grader, which is not supported");
    for (const std::string& flag : layer["grader_flags"].words()) {
        if (!folder.has_scores && text::is_among(flag, "always_accept accept_if_any_accepted"))
            throw Error(layer["grader_flags"].where() + " has " + flag +
                        ", which is not supported");
    }
    layer.warn_of_keys_other_than(kKeysOfATest, folder);
    TestSettings inner = *this;
    inner.layers_.push_back(std::make_shared<Yaml>(layer));
    return inner;
}

TestSettings TestSettings::within(const Contents& contents, const Path& group,
                                  const std::optional<Yaml>& entry, ProblemFolder& folder) const {
    TestSettings inner = *this;
    for (const char* file : {"testdata.yaml", "test_group.yaml"}) {
        inner = inner.with(Yaml::load(contents, group / file), folder);
        if (entry) inner = inner.with((*entry)[file], folder);
    }
    return inner;
}

Yaml TestSettings::innermost(const std::string& stem) const {
    for (std::size_t index = layers_.size(); index-- > 0;) {
        for (const char* ending : {"_args", "_flags"}) {
            if ((*layers_[index])[stem + ending]) return (*layers_[index])[stem + ending];
        }
    }
    return (*layers_.front())[stem + "_args"];
}

exec::Command TestSettings::input_validator_arguments(const ProgramSpec& validator) const {
    return arguments_for(validator, innermost("input_validator"));
}

exec::Command TestSettings::output_validator_arguments(const ProgramSpec& validator) const {
    exec::Command flags = (*layers_.front())["validator_flags"].words();
    for (std::string& flag : arguments_for(validator, innermost("output_validator")))
        flags.push_back(std::move(flag));
    return flags;
}

exec::Command TestSettings::judge_arguments(const ProblemSpec& spec) const {
    return output_validator_arguments(spec.interactor ? spec.interactor : spec.checker);
}

bool TestSettings::ignores_samples() const {
    return std::ranges::count(innermost("grader").words(), "ignore_sample") > 0;
}

void TestSettings::apply_to(FixedTest& test, ProblemSpec& spec) const {
    const exec::Command flags = judge_arguments(spec);
    spec.has_rules_by_group |= static_cast<bool>(innermost("input_validator"));
    test.judging = {flags,
                    spec.interactor || spec.checker ? Comparison() : default_comparison(flags)};
}

Comparison default_comparison(const exec::Command& flags) {
    Comparison how{.ignores_case = true};
    for (std::size_t at = 0; at < flags.size(); ++at) {
        const std::string& flag = flags[at];
        if (flag == "case_sensitive") {
            how.ignores_case = false;
        } else if (flag == "space_change_sensitive") {
            how.spacing = Spacing::every_byte;
        } else if (text::is_among(
                       flag, "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
            const std::string value = ++at < flags.size() ? flags[at] : "";
            const double error = text::parse<double>(value) == 0 ? 0 : positive_number(value, flag);
            if (flag != "float_relative_tolerance") how.absolute_error = error;
            if (flag != "float_absolute_tolerance") how.relative_error = error;
        } else {
            throw Error("the package gives the default output validator the flag '" +
                        text::excerpt(flag, 40) + "', which that does not have");
        }
    }
    return how;
}

bool holds_tests(const std::string& group) {
    return !group.starts_with("invalid_") && !group.starts_with("valid_") &&
           !text::is_among(group, "bad testing_tool_test");
}

}  // namespace bycatch::folders
