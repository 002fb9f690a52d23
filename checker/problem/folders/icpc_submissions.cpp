#include <fnmatch.h>

#include <algorithm>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/folders/icpc.hpp"

namespace bycatch::folders {
namespace {

constexpr std::string_view kWrongFolders =
    "wrong_answer run_time_error runtime_error time_limit_exceeded rejected brute_force "
    "partially_accepted";
constexpr std::string_view kKeysOfARule =
    "language entrypoint authors model_solution permitted required score message "
    "use_for_time_limit";

/// A pattern matches a submission or its folder. `{a,b}` is the shell's `@(a|b)`.
bool matches(std::string pattern, const Path& submission) {
    pattern = text::replace_all(text::replace_all(pattern, "{", "@("), "}", ")");
    std::ranges::replace(pattern, ',', '|');
    const auto is_match = [&](const Path& path) {
        return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0;
    };
    return is_match(submission) || is_match(submission.parent_path());
}

/// What submissions.yaml and the folder's name say of one submission.
struct Marks {
    bool is_right = false;
    bool is_wrong = false;
    std::string entry_point;
    std::string language;

    void read(const Yaml& rule, bool replaces_defaults) {
        const exec::Command permitted = rule["permitted"].words();
        if (!permitted.empty() && (replaces_defaults || permitted == exec::Command{"AC"}))
            is_right = permitted == exec::Command{"AC"};
        if (rule["required"] && replaces_defaults) is_wrong = false;
        is_wrong = is_wrong || requires_a_failure(rule);
        for (const Yaml& part : rule.children())
            is_wrong = is_wrong || (part.is_map() && requires_a_failure(part));
        if (rule["entrypoint"]) entry_point = rule["entrypoint"].text();
        if (rule["language"]) language = rule["language"].text();
    }

    /// DOMjudge lets a source list its verdicts, as in "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT".
    void read_source(const std::string& source) {
        constexpr std::string_view kMark = "@expected_results@:";
        const std::string lower = text::lowercase(source);
        const std::size_t at = lower.find(kMark);
        if (at == std::string::npos) return;
        std::string_view rest = std::string_view(lower).substr(at + kMark.size());
        const std::string_view verdicts = text::take_line(rest);
        const bool may_pass = exec::mentions_any(verdicts, {"correct", "accepted"});
        const bool may_fail = exec::mentions_any(verdicts, {"wrong", "limit", "error", "output"});
        if (!may_pass && !may_fail) return;
        is_right = !may_fail;
        is_wrong = !may_pass;
    }

    static bool requires_a_failure(const Yaml& rule) {
        return rule["required"] && std::ranges::count(rule["required"].words(), "AC") == 0;
    }
};

/// An entry point is a file's name, or a class's.
Path entry_of(const Contents& contents, const Path& folder, const std::string& entry_point) {
    for (const Path& file : contents.walk(folder)) {
        if (file.filename() == entry_point && file.extension() != ".cpp") return file;
        if (file.stem() == entry_point && file.extension() == ".java") return file;
    }
    return folder;
}

/// The name that bycatch has for one of the format's languages. Empty if it does not build that.
std::string own_name_of(const std::string& code) {
    if (code.starts_with("python3")) return "python";
    return text::is_among(code, "c cpp csharp go java javascript kotlin rust") ? code : "";
}

void add_submission(const Contents& contents, const Yaml& rules, const Path& name,
                    ProblemFolder& folder) {
    const Path inner = name.lexically_relative("submissions");
    const std::string place = inner.parent_path();
    Marks marks{place == "accepted", text::is_among(place, kWrongFolders)};
    for (const Path& file : contents.has_folder(name) ? contents.walk(name) : std::vector{name}) {
        if (is_source(file)) marks.read_source(read_file(contents.path_of(file)));
    }
    for (const std::string& pattern : rules.keys()) {
        if (matches(pattern, inner)) marks.read(rules[pattern], pattern == place);
    }
    const std::string language = own_name_of(marks.language);
    const bool is_foreign = language.empty() && !marks.language.empty();
    if (marks.is_right == marks.is_wrong || is_foreign) {
        folder.unused.push_back(name.string() + (is_foreign ? " (" + marks.language + ")"
                                                            : " (neither right nor wrong)"));
        return;
    }
    const Path start =
        marks.entry_point.empty() ? name : entry_of(contents, name, marks.entry_point);
    if (!language.empty() && contents.has_file(start)) {
        folder.solutions.push_back(
            {{.file = contents.path_of(start), .language = language}, marks.is_right});
    } else if (auto program = contents.program(start, folder.unused)) {
        folder.solutions.push_back({*program, marks.is_right});
    }
}

}  // namespace

void add_icpc_submissions(const Contents& contents, ProblemFolder& folder) {
    const Yaml rules = Yaml::load(contents, "submissions/submissions.yaml");
    for (const Yaml& rule : rules.children()) {
        // A key that holds a map is a pattern of tests.
        for (const auto& [key, value] : rule.entries()) {
            if (!value.is_map() && !text::is_among(key, kKeysOfARule))
                folder.warn_of_key(value.where());
        }
    }
    for (const Path& place : contents.list("submissions")) {
        for (const Path& name : contents.list(place)) {
            if (may_be_a_program(name)) add_submission(contents, rules, name, folder);
        }
    }
    // The reference runs on every case, so a compiled one comes first.
    std::ranges::stable_sort(folder.solutions, {}, [](const KnownSolution& solution) {
        const std::string extension = Path(solution.program.file).extension();
        return !solution.is_right ? 2 : text::is_among(extension, ".c .cc .cpp") ? 0 : 1;
    });
}

}  // namespace bycatch::folders
