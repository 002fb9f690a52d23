#include <algorithm>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/problem/folders/yaml.hpp"

namespace bycatch::folders {
namespace {

/// Rewrites `{seed:N}` as `{seed}`, and fills `{count}` and `{name}` with fixed values.
std::string with_placeholders_filled(std::string word) {
    for (std::size_t at = 0; (at = word.find("{seed:", at)) != std::string::npos; ++at) {
        if (const std::size_t end = word.find('}', at); end != std::string::npos)
            word.replace(at, end - at, "{seed");
    }
    return text::replace_all(text::replace_all(word, "{count}", "1"), "{name}", "testcase");
}

class GeneratorsFile {
  public:
    GeneratorsFile(const Contents& contents, ProblemFolder& folder)
        : contents_(contents),
          folder_(folder),
          top_(Yaml::load(contents, "generators/generators.yaml")) {}

    void read() {
        const std::vector<FixedTest>& tests = folder_.spec.tests;
        wants_tests_ =
            std::ranges::all_of(tests, [](const FixedTest& test) { return test.is_sample; });
        read_group(top_, 0);
        folder_.spec.generators = a_few_of(std::move(calls_));
        folder_.spec.invents_seeds = true;
    }

  private:
    void read_group(const Yaml& group, int depth) {
        // YAML aliases can form a cycle or expand exponentially, so the walk is bounded.
        constexpr int kDeepest = 20;
        constexpr int kMostEntries = 20'000;
        const Yaml data = group["data"];
        for (const Yaml& item : data.children()) {
            // In the list form of `data`, each item is a map with a single entry.
            for (const Yaml& entry : data.is_map() ? std::vector{item} : item.children()) {
                if (depth > kDeepest || ++entries_ > kMostEntries)
                    throw Error(data.where() + " is nested too deeply, or has too many entries");
                if (entry.is_map() && entry["data"]) {
                    read_group(entry, depth + 1);
                } else if (entry.is_map()) {
                    read_test(entry);
                } else {
                    read_command(entry);
                }
            }
        }
    }

    void read_test(const Yaml& entry) {
        if (entry["generate"]) return read_command(entry["generate"]);
        if (!wants_tests_) return;
        if (entry["in"].is_text()) folder_.spec.tests.push_back({.text = entry["in"].text()});
        if (!entry["copy"]) return;
        const Path copied = resolved(entry["copy"].text() + ".in");
        if (contents_.has_file(copied))
            folder_.spec.tests.push_back({.input_file = contents_.path_of(copied)});
    }

    void read_command(const Yaml& command) {
        const exec::Command words = command.is_text() ? command.words() : exec::Command();
        if (words.empty()) return;
        const Yaml files = top_["generators"][words.front()];
        const std::string name =
            files.children().empty() ? words.front() : files.children().front().text();
        std::vector<std::string> unused;
        std::optional<ProgramSpec> call = contents_.program(resolved(name), unused);
        if (!call) {
            if (std::ranges::count(folder_.unused, unused.front()) == 0)
                folder_.unused.push_back(unused.front());
            return;
        }
        std::transform(words.begin() + 1, words.end(), std::back_inserter(call->arguments),
                       with_placeholders_filled);
        if (text::contains(command.text(), "{seed")) {
            calls_.push_back(*call);
        } else if (wants_tests_) {
            folder_.spec.tests.push_back({.printer = *call});
        }
    }

    /// A leading slash stands for the problem's own folder.
    static Path resolved(const std::string& name) {
        return name.starts_with('/') ? Path(name).relative_path() : "generators" / Path(name);
    }

    const Contents& contents_;
    ProblemFolder& folder_;
    Yaml top_;
    bool wants_tests_ = false;  ///< True if data/ holds only samples.
    int entries_ = 0;
    std::vector<ProgramSpec> calls_;
};

}  // namespace

void add_icpc_generators(const Contents& contents, ProblemFolder& folder) {
    GeneratorsFile(contents, folder).read();
}

}  // namespace bycatch::folders
