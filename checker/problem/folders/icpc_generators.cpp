// generators/generators.yaml, as BAPCtools defines it.

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "checker/problem/folders/icpc.hpp"

namespace bycatch::folders {
namespace {

constexpr std::string_view kKeysOfAGroup =
    "data include test_group.yaml testdata.yaml solution random_salt retries generators version "
    "visualizer parallel gitignore_generated type";
constexpr std::string_view kKeysOfAnEntry =
    "generate copy count match solution random_salt retries visualizer type in ans out yaml "
    "interaction hint desc png jpg jpeg svg pdf in.statement ans.statement in.download "
    "ans.download";

/// Rewrites `{seed:N}` as `{seed}`, and fills in `{count}` and `{name}`.
std::string with_placeholders_filled(std::string word, const std::string& count) {
    for (std::size_t at = 0; (at = word.find("{seed:", at)) != std::string::npos; ++at) {
        if (const std::size_t end = word.find('}', at); end != std::string::npos)
            word.replace(at, end - at, "{seed");
    }
    return text::replace_all(text::replace_all(word, "{count}", count), "{name}", "testcase");
}

/// `count` is a list, a range such as `2..=5`, or the end of a range from 1.
std::vector<std::string> values_of(const Yaml& count) {
    constexpr std::int64_t kMostValues = 100;  // BAPCtools allows no more.
    if (!count) return {"1"};
    if (!count.is_text()) return count.words();
    const std::string range = count.text();
    const std::size_t dots = range.find("..=");
    const auto first = dots == std::string::npos ? 1 : text::parse(range.substr(0, dots));
    const auto last = text::parse(dots == std::string::npos ? range : range.substr(dots + 3));
    if (!first || !last) throw Error(count.where() + " must be a number, a list or a range");
    std::vector<std::string> values;
    for (std::int64_t value = *first; value <= *last && std::ssize(values) < kMostValues; ++value)
        values.push_back(std::to_string(value));
    return values;
}

class GeneratorsFile {
  public:
    GeneratorsFile(const Contents& contents, ProblemFolder& folder)
        : contents_(contents),
          folder_(folder),
          top_(Yaml::load(contents, "generators/generators.yaml")),
          wants_tests_(std::ranges::all_of(folder.spec.tests, &FixedTest::is_sample)) {}

    std::optional<TestSettings> read(const TestSettings& settings) {
        read_group(top_, settings, 0);
        folder_.spec.generators = a_few_of(std::move(calls_));
        folder_.spec.invents_seeds = true;
        prefer_solution();
        return last_settings_;
    }

  private:
    void read_group(const Yaml& group, const TestSettings& outer, int depth) {
        // YAML aliases can form a cycle or expand exponentially, so the walk is bounded.
        constexpr int kDeepest = 20;
        constexpr int kMostEntries = 20'000;
        group.warn_of_keys_other_than(kKeysOfAGroup, folder_);
        const TestSettings settings =
            outer.with(group["testdata.yaml"], folder_).with(group["test_group.yaml"], folder_);
        const Yaml data = group["data"];
        // In the list form of `data`, each item is a map of its own.
        for (const Yaml& entries : data.is_map() ? std::vector{data} : data.children()) {
            for (const auto& [name, entry] : entries.entries()) {
                if (depth > kDeepest || ++entries_ > kMostEntries)
                    throw Error(data.where() + " is nested too deeply, or has too many entries");
                if (depth == 0) top_group_ = name;
                if (!holds_tests(top_group_)) continue;
                if (entry.is_map() &&
                    (entry["data"] || entry["include"] || entry["test_group.yaml"])) {
                    read_group(entry, settings, depth + 1);
                    continue;
                }
                if (top_group_ == "secret") last_settings_ = settings;
                read_test(entry, settings);
            }
        }
    }

    void read_test(const Yaml& entry, const TestSettings& group) {
        if (!entry.is_map()) return read_command(entry, {"1"}, group);
        entry.warn_of_keys_other_than(kKeysOfAnEntry, folder_);
        const TestSettings settings =
            entry["yaml"].is_map() ? group.with(entry["yaml"], folder_) : group;
        if (entry["generate"])
            return read_command(entry["generate"], values_of(entry["count"]), settings);
        FixedTest test;
        if (entry["in"].is_text()) {
            test.text = entry["in"].text();
            test.name = "the test at " + entry["in"].where();
        } else if (entry["copy"] && contents_.has_file(resolved(entry["copy"].text() + ".in"))) {
            test.input_file = contents_.path_of(resolved(entry["copy"].text() + ".in"));
            const Path answer = resolved(entry["copy"].text() + ".ans");
            if (contents_.has_file(answer)) test.answer_file = contents_.path_of(answer);
        } else {
            return;
        }
        if (entry["ans"].is_text()) test.answer_text = entry["ans"].text();
        add_test(std::move(test), settings);
    }

    void add_test(FixedTest test, const TestSettings& settings) {
        settings.apply_to(test, folder_.spec);
        if (wants_tests_) folder_.spec.tests.push_back(std::move(test));
    }

    void read_command(const Yaml& command, const std::vector<std::string>& counts,
                      const TestSettings& settings) {
        const exec::Command words = command.is_text() ? command.words() : exec::Command();
        if (words.empty()) return;
        const Yaml files = top_["generators"][words.front()];
        const std::string name =
            files.children().empty() ? words.front() : files.children().front().text();
        std::vector<std::string> unused;
        const std::optional<ProgramSpec> generator = contents_.program(resolved(name), unused);
        if (!generator) {
            if (std::ranges::count(folder_.unused, unused.front()) == 0)
                folder_.unused.push_back(unused.front());
            return;
        }
        for (const std::string& count : counts) {
            ProgramSpec call = *generator;
            for (const std::string& word : std::span(words).subspan(1))
                call.arguments.push_back(with_placeholders_filled(word, count));
            if (text::contains(command.text(), "{seed")) {
                calls_.push_back(std::move(call));
            } else {
                add_test({.printer = std::move(call)}, settings);
            }
        }
    }

    /// The solution that makes the package's answers makes those of new cases too.
    void prefer_solution() {
        const exec::Command words = top_["solution"].words();
        if (words.empty()) return;
        if (auto program = contents_.program(resolved(words.front()), folder_.unused)) {
            program->arguments.assign(words.begin() + 1, words.end());
            folder_.spec.references.push_back(std::move(*program));
        }
    }

    /// A leading slash stands for the problem's own folder.
    static Path resolved(const std::string& name) {
        return name.starts_with('/') ? Path(name).relative_path() : "generators" / Path(name);
    }

    const Contents& contents_;
    ProblemFolder& folder_;
    Yaml top_;
    bool wants_tests_;  ///< True if data/ holds only samples.
    int entries_ = 0;
    std::string top_group_;
    std::optional<TestSettings> last_settings_;
    std::vector<ProgramSpec> calls_;
};

}  // namespace

std::optional<TestSettings> add_icpc_generators(const Contents& contents, const TestSettings& top,
                                                ProblemFolder& folder) {
    return GeneratorsFile(contents, folder).read(top);
}

}  // namespace bycatch::folders
