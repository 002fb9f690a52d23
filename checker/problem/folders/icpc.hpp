#pragma once

// What the parts of the ICPC loader share. The keys are those of the format's legacy and 2025-09
// versions, with BAPCtools' additions.

#include "checker/problem/folders/yaml.hpp"

namespace bycatch::folders {

/// The settings of a test: its own file's, and those of the groups around it.
class TestSettings {
  public:
    explicit TestSettings(const Yaml& problem);

    /// Adds an inner layer. Throws Error if it asks for something that is not supported.
    TestSettings with(const Yaml& layer, ProblemFolder& folder) const;
    /// Adds a group's layers: the files in its folder, and its entry in generators.yaml.
    TestSettings within(const Contents& contents, const Path& group,
                        const std::optional<Yaml>& entry, ProblemFolder& folder) const;

    exec::Command input_validator_arguments(const ProgramSpec& validator) const;
    exec::Command output_validator_arguments(const ProgramSpec& validator) const;
    exec::Command judge_arguments(const ProblemSpec& spec) const;
    bool ignores_samples() const;
    /// Gives a test its way of judging, and notes in `spec` if its validators have flags.
    void apply_to(FixedTest& test, ProblemSpec& spec) const;

  private:
    Yaml innermost(const std::string& stem) const;

    // A yaml-cpp node that is assigned to changes its document, so layers are only ever shared.
    std::vector<std::shared_ptr<const Yaml>> layers_;
};

/// What the format's default output validator does with these arguments. Throws Error.
Comparison default_comparison(const exec::Command& flags);

/// Whether a folder in data/ holds tests for solutions, and not for the validators.
bool holds_tests(const std::string& group);

/// False for a note or a header. Whatever else lies among programs is run, or named as left out.
bool may_be_a_program(const Path& name);

/// The programs in a folder of the package.
std::vector<ProgramSpec> programs_in(const Contents& contents, const Path& place,
                                     ProblemFolder& folder);

void add_icpc_submissions(const Contents& contents, ProblemFolder& folder);

/// The entry of generators.yaml for a group's folder, such as data/secret/2-large.
std::optional<Yaml> entry_for(const Yaml& generators, const Path& group);

/// Adds what generators.yaml makes and data/ lacks. Returns the settings for new cases, if it has
/// secret tests.
std::optional<TestSettings> add_icpc_generators(const Contents& contents, const Yaml& generators,
                                                const TestSettings& top, ProblemFolder& folder);

}  // namespace bycatch::folders
