// A problem of Library Checker, as its generate.py reads one.

#include <toml++/toml.h>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/toolchain/cache.hpp"

namespace bycatch::folders {
namespace {

constexpr const char* kInfo = "info.toml";
constexpr std::string_view kKeys = "title timelimit forum tests solutions params checker verifier";

toml::table parsed(const Contents& contents) {
    try {
        return toml::parse(contents.read_metadata(kInfo));
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: this is not TOML: {}", contents.shown(kInfo),
                                error.source().begin.line, text::printable(error.description())));
    }
}

std::string as_macros(const toml::table* parameters) {
    std::string header;
    if (parameters == nullptr) return header;
    for (const auto& [name, value] : *parameters) {
        header += fmt::format(
            "#define {} {}\n", name.str(),
            value.is_integer() ? fmt::format("(long long){}", value.value_or(std::int64_t{0}))
            : value.is_floating_point() ? fmt::format("{:#}", value.value_or(0.0))
                                        : fmt::format("\"{}\"", value.value_or("")));
    }
    return header;
}

class LibraryCheckerLoader {
  public:
    explicit LibraryCheckerLoader(const Contents& contents)
        : contents_(contents), info_(parsed(contents)) {}

    ProblemFolder load() {
        constexpr std::int64_t kMegabytes = 1024;
        for (const auto& [key, value] : info_) {
            if (!text::is_among(key.str(), kKeys))
                folder_.warn_of_key(contents_.shown(kInfo) + ": " + std::string(key.str()));
        }
        ProblemSpec& spec = folder_.spec;
        if (info_.contains("timelimit"))
            spec.seconds = positive_number(fmt::format("{}", info_["timelimit"].value_or(0.0)),
                                           contents_.shown(kInfo) + ": timelimit");
        spec.megabytes = kMegabytes;
        spec.convention = CheckerConvention::testlib;
        if (const std::string name = info_["checker"].value_or("checker.cpp");
            contents_.has_file(name))
            spec.checker = contents_.program(name, folder_.unused).value_or(ProgramSpec());
        if (auto verifier =
                contents_.program(info_["verifier"].value_or("verifier.cpp"), folder_.unused)) {
            verifier->accepting_status = 0;
            spec.validators.push_back(std::move(*verifier));
        }
        add_solutions();
        add_tests();
        add_headers();
        return std::move(folder_);
    }

  private:
    std::vector<const toml::table*> tables(const char* key) const {
        std::vector<const toml::table*> found;
        if (const toml::array* list = info_[key].as_array()) {
            for (const toml::node& item : *list) {
                if (item.is_table()) found.push_back(item.as_table());
            }
        }
        return found;
    }

    void add_solutions() {
        if (auto correct = contents_.program("sol/correct.cpp", folder_.unused))
            folder_.solutions.push_back({*correct, true});
        for (const toml::table* solution : tables("solutions")) {
            const Path name = Path("sol") / (*solution)["name"].value_or("");
            const auto says = [&](const char* key) { return (*solution)[key].value_or(false); };
            const bool is_wrong =
                (*solution)["expect"].value_or(std::string("AC")) != "AC" || says("wrong");
            if (says("function")) {
                folder_.unused.push_back(name.string() + " (it needs the grader)");
            } else if (!is_wrong && (says("allow_tle") || says("allow_re") || says("allow_wa"))) {
                folder_.unused.push_back(name.string() + " (neither right nor wrong)");
            } else if (auto program = contents_.program(name, folder_.unused);
                       program && name != "sol/correct.cpp") {
                folder_.solutions.push_back({*program, !is_wrong});
            }
        }
    }

    /// Test `i` of a generator is what it prints for the argument `i`.
    void add_tests() {
        constexpr std::int64_t kMostOfOne = 1'000;
        constexpr std::size_t kMostGenerators = 3;
        ProblemSpec& spec = folder_.spec;
        std::vector<const toml::table*> tests = tables("tests");
        // Large tests take seconds each, so those that are named small come first.
        const auto rank = [](const toml::table* test) {
            const std::string name = (*test)["name"].value_or("");
            return text::contains(name, "small") ? 0 : name.starts_with("random") ? 1 : 2;
        };
        std::ranges::stable_sort(tests, {}, rank);
        for (const toml::table* test : tests) {
            const Path name = Path("gen") / (*test)["name"].value_or("");
            const std::int64_t count =
                std::min((*test)["number"].value_or(std::int64_t{0}), kMostOfOne);
            const bool is_stored = name.extension() == ".in";
            const auto generator =
                is_stored ? std::nullopt : contents_.program(name, folder_.unused);
            for (std::int64_t index = 0; index < count; ++index) {
                if (is_stored) {
                    spec.tests.push_back({.input_file = contents_.path_of(fmt::format(
                                              "gen/{}_{:02}.in", name.stem().string(), index)),
                                          .is_sample = name.stem() == "example"});
                } else if (generator) {
                    spec.tests.push_back({.printer = {generator->file, {std::to_string(index)}}});
                }
            }
            if (generator && spec.generators.size() < kMostGenerators)
                spec.generators.push_back(*generator);
        }
        spec.invents_seeds = true;
    }

    /// Nothing is written in the folder, so params.h goes to the cache. Sources in gen/ include it
    /// as "../params.h", which a subfolder in the search path answers.
    void add_headers() {
        const std::string header = as_macros(info_["params"].as_table());
        const toolchain::CacheEntry entry =
            toolchain::cached({"params.h", header}, [&](const Path& folder) {
                write_file(folder / "params.h", header);
                make_folder(folder / "gen");
                return toolchain::Dependencies();
            });
        toolchain::Environment& environment = folder_.spec.environment;
        environment.lease = entry.lease;
        environment.include_folders = {
            entry.folder, entry.folder / "gen",
            std::filesystem::canonical(contents_.path_of("")).parent_path().parent_path() /
                "common"};
    }

    const Contents& contents_;
    toml::table info_;
    ProblemFolder folder_{.kind = "a problem of Library Checker",
                          .place_of_reference = "sol/correct.cpp",
                          .place_of_inputs = "tests to info.toml"};
};

}  // namespace

bool is_library_checker_problem(const Contents& contents) {
    return contents.has_file(kInfo) && contents.has_folder("gen");
}

ProblemFolder load_library_checker_problem(const Contents& contents) {
    return LibraryCheckerLoader(contents).load();
}

}  // namespace bycatch::folders
