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

/// In the list form of `data`, each item is a map of its own.
std::vector<std::pair<std::string, Yaml>> entries_of(const Yaml& group) {
    const Yaml data = group["data"];
    std::vector<std::pair<std::string, Yaml>> entries;
    for (const Yaml& item : data.is_map() ? std::vector{data} : data.children())
        std::ranges::move(item.entries(), std::back_inserter(entries));
    return entries;
}

bool is_group(const Yaml& entry) {
    return entry.is_map() && (entry["data"] || entry["include"] || entry["test_group.yaml"]);
}

/// BAPCtools may put a number before an entry's key, and a count after it.
bool is_made_by(std::string_view name, const std::string& key, const Yaml& entry) {
    const auto is_the_key = [&](std::string_view rest) {
        return rest == key || (entry.is_map() && entry["count"] && rest.starts_with(key + "-") &&
                               text::parse(rest.substr(key.size() + 1)));
    };
    if (is_the_key(name)) return true;
    if (text::take_while(name, text::is_digit).empty()) return false;
    return key.empty() ? is_the_key(name) : name.starts_with('-') && is_the_key(name.substr(1));
}

class GeneratorsFile {
  public:
    GeneratorsFile(const Contents& contents, const Yaml& top, ProblemFolder& folder)
        : contents_(contents), folder_(folder), top_(top) {}

    std::optional<TestSettings> read(const TestSettings& settings) {
        read_group(top_, {.place = "data", .settings = settings});
        add_generators();
        return for_new_cases_;
    }

  private:
    /// Where an entry stands, and what it inherits.
    struct Scope {
        Path place;
        std::vector<std::string> keys;  ///< From the outermost group to the entry's own.
        TestSettings settings;
        exec::Command solution;
        bool is_in_data = false;  ///< The test has been generated already.
    };

    void read_group(const Yaml& group, Scope scope) {
        // YAML aliases can form a cycle or expand exponentially, so the walk is bounded.
        constexpr std::size_t kDeepest = 20;
        constexpr int kMostEntries = 20'000;
        group.warn_of_keys_other_than(kKeysOfAGroup, folder_);
        scope.settings = scope.settings.within(contents_, scope.place, group, folder_);
        if (group["solution"]) scope.solution = group["solution"].words();
        if (scope.keys.empty()) solution_ = scope.solution;
        std::vector<Path> files = contents_.list(scope.place);
        for (const auto& named : entries_of(group)) {
            const Yaml& entry = named.second;
            if (scope.keys.size() > kDeepest || ++entries_ > kMostEntries)
                throw Error(group["data"].where() +
                            " is nested too deeply, or has too many entries");
            Scope inner = scope;
            inner.keys.push_back(named.first);
            if (!holds_tests(inner.keys.front())) continue;
            const bool is_a_group = is_group(entry);
            const auto made = std::ranges::find_if(files, [&](const Path& file) {
                return is_a_group ? is_made_by(file.filename().string(), named.first, entry)
                                  : file.extension() == ".in" &&
                                        is_made_by(file.stem().string(), named.first, entry);
            });
            inner.is_in_data = made != files.end();
            inner.place = inner.is_in_data ? *made : scope.place / named.first;
            if (inner.is_in_data) files.erase(made);  // A key may be empty, or come twice.
            is_a_group ? read_group(entry, inner) : read_test(entry, inner);
        }
        for (const std::string& key : group["include"].words()) include(key, scope);
    }

    void read_test(const Yaml& entry, Scope scope) {
        if (scope.keys.front() == "secret") for_new_cases_ = scope.settings;
        if (!entry.is_map()) return read_command(entry, {"1"}, {}, scope);
        entry.warn_of_keys_other_than(kKeysOfAnEntry, folder_);
        if (entry["copy"].is_text())
            scope.settings = scope.settings.with(
                Yaml::load(contents_, resolved(entry["copy"].text() + ".yaml")), folder_);
        if (entry["yaml"].is_map()) scope.settings = scope.settings.with(entry["yaml"], folder_);
        if (entry["solution"]) scope.solution = entry["solution"].words();
        FixedTest test;
        if (entry["ans"].is_text()) test.answer_text = entry["ans"].text();
        if (entry["generate"])
            return read_command(entry["generate"], values_of(entry["count"]), test, scope);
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
        add_test(std::move(test), scope);
    }

    void add_test(FixedTest test, const Scope& scope) {
        if (scope.is_in_data) return;
        scope.settings.apply_to(test, folder_.spec);
        test.is_sample = scope.keys.front() == "sample";
        tests_.emplace_back(test, scope.keys);
        folder_.spec.tests.push_back(std::move(test));
    }

    /// An included test is judged again, if this group judges in another way.
    void include(const std::string& key, const Scope& group) {
        for (auto [test, keys] : tests_) {
            if (std::ranges::count(keys, key) == 0 || !test.judging ||
                test.judging->arguments == group.settings.judge_arguments(folder_.spec))
                continue;
            test.name = test.title() + ", included in " + group.place.string();
            group.settings.apply_to(test, folder_.spec);
            folder_.spec.tests.push_back(std::move(test));
        }
    }

    std::optional<ProgramSpec> generator_named(const std::string& name) {
        std::vector<Path> files;
        for (const Yaml& file : top_["generators"][name].children())
            files.push_back(resolved(file.text()));
        if (files.empty()) files = {resolved(name)};
        std::vector<std::string> unused;
        std::optional<ProgramSpec> generator;
        // BAPCtools copies them into one folder, so they may name each other without a path.
        if (std::ranges::any_of(files, [&](const Path& file) {
                return file.parent_path() != files.front().parent_path();
            })) {
            unused.push_back("the generator " + name + " (its files lie in several folders)");
        } else {
            generator = contents_.program(files.front(), unused);
        }
        if (!generator && std::ranges::count(folder_.unused, unused.front()) == 0)
            folder_.unused.push_back(unused.front());
        return generator;
    }

    /// `test` has what the entry says beside its command.
    void read_command(const Yaml& command, const std::vector<std::string>& counts, FixedTest test,
                      const Scope& scope) {
        const exec::Command words = command.is_text() ? command.words() : exec::Command();
        if (words.empty()) return;
        const std::optional<ProgramSpec> generator = generator_named(words.front());
        if (!generator) return;
        for (const std::string& count : counts) {
            test.printer = *generator;
            for (const std::string& word : std::span(words).subspan(1))
                test.printer.arguments.push_back(with_placeholders_filled(word, count));
            if (text::contains(command.text(), "{seed")) {
                calls_.emplace_back(test.printer, scope);
            } else {
                add_test(test, scope);
            }
        }
    }

    /// All new cases are judged alike, so a command that is judged otherwise gives only one test.
    void add_generators() {
        const auto is_usual = [&](const std::pair<ProgramSpec, Scope>& call) {
            return for_new_cases_ && call.second.settings.judge_arguments(folder_.spec) ==
                                         for_new_cases_->judge_arguments(folder_.spec);
        };
        if (!calls_.empty() && std::ranges::none_of(calls_, is_usual))
            for_new_cases_ = calls_.back().second.settings;
        const auto missing =
            std::ranges::count_if(calls_, [](const auto& call) { return !call.second.is_in_data; });
        if (missing > 0)
            folder_.unused.push_back(text::counted(missing, "test") +
                                     " with a seed that data/ lacks (new seeds are used)");
        std::vector<ProgramSpec> generators;
        for (auto& call : calls_) {
            if (is_usual(call)) {
                generators.push_back(call.first);
                solution_ = call.second.solution;
                continue;
            }
            for (std::string& word : call.first.arguments)
                word = text::replace_all(word, "{seed}", "1");
            add_test({.printer = call.first}, call.second);
        }
        folder_.spec.generators = a_few_of(std::move(generators));
        folder_.spec.invents_seeds = true;
        prefer_solution();
    }

    /// The solution that makes the package's answers makes those of new cases too.
    void prefer_solution() {
        if (solution_.empty()) return;
        if (auto program = contents_.program(resolved(solution_.front()), folder_.unused)) {
            program->arguments.assign(solution_.begin() + 1, solution_.end());
            folder_.spec.references.push_back(std::move(*program));
        }
    }

    /// A leading slash stands for the problem's own folder.
    static Path resolved(const std::string& name) {
        return name.starts_with('/') ? Path(name).relative_path() : "generators" / Path(name);
    }

    const Contents& contents_;
    ProblemFolder& folder_;
    const Yaml& top_;
    int entries_ = 0;
    exec::Command solution_;
    std::optional<TestSettings> for_new_cases_;
    std::vector<std::pair<FixedTest, std::vector<std::string>>> tests_;  ///< Each with its keys.
    std::vector<std::pair<ProgramSpec, Scope>> calls_;  ///< The commands that take a seed.
};

}  // namespace

std::optional<Yaml> entry_for(const Yaml& generators, const Path& group) {
    if (group == "data") return generators;
    const std::optional<Yaml> outer = entry_for(generators, group.parent_path());
    if (!outer) return std::nullopt;
    for (const auto& [key, entry] : entries_of(*outer)) {
        if (is_group(entry) && is_made_by(group.filename().string(), key, entry)) return entry;
    }
    return std::nullopt;
}

std::optional<TestSettings> add_icpc_generators(const Contents& contents, const Yaml& generators,
                                                const TestSettings& top, ProblemFolder& folder) {
    return GeneratorsFile(contents, generators, folder).read(top);
}

}  // namespace bycatch::folders
