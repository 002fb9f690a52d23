#include "checker/report/case_folder.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "checker/report/dialogue.hpp"
#include "checker/report/html.hpp"
#include "checker/report/wording.hpp"

namespace bycatch::report {
namespace {

namespace fs = std::filesystem;

constexpr const char* kInput = "counterexample.in";
constexpr const char* kInteraction = "counterexample.interaction";
/// The input is written after its answer and taken away first, so the two never mismatch.
constexpr std::array kCaseFiles{"problem",    "original.in", "counterexample.ans",
                                kInteraction, "report.html", kInput};

/// This file names the program, unless the program lies beside --out and has the folder's name.
constexpr const char* kSource = "source";

Path home_of(const Path& folder) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(folder), ignored).parent_path().parent_path();
}

}  // namespace

CaseFolder::CaseFolder(Path path, const Path& source, Fingerprints fingerprints)
    : path_(std::move(path)), fingerprints_(std::move(fingerprints)) {
    std::error_code ignored;
    if (!source.empty())
        source_ =
            fs::weakly_canonical(fs::absolute(source), ignored).lexically_relative(home_of(path_));
}

bool CaseFolder::is_anothers() const {
    std::error_code ignored;
    if (source_.empty() || !fs::is_directory(path_, ignored)) return false;
    if (is_file(path_ / kSource))
        return read_if_present(path_ / kSource) != source_.string() + "\n";
    return source_ != path_.filename() && is_file(home_of(path_) / path_.filename());
}

void CaseFolder::note_source() const {
    if (!source_.empty() && source_ != path_.filename())
        write_file(path_ / kSource, source_.string() + "\n");
}

std::vector<std::pair<int, std::string>> CaseFolder::earlier_cases() const {
    std::vector<std::pair<int, std::string>> cases;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path_ / "earlier", ignored)) {
        const std::string name = entry.path().filename();
        const std::string digits = name.substr(0, name.find('-'));
        const auto number = text::parse<int>(digits);
        if (number && name == digits + "-" + kInput)
            cases.emplace_back(*number, "earlier/" + digits + "-");
    }
    std::sort(cases.rbegin(), cases.rend());
    return cases;
}

std::vector<std::string> CaseFolder::saved_fingerprints(const std::string& prefix) const {
    const std::string content = read_if_present(path_ / (prefix + "problem"));
    const auto lines = text::lines(content);
    return {lines.begin(), lines.end()};
}

bool CaseFolder::is_of_this_problem(const std::string& prefix) const {
    const std::vector<std::string> saved = saved_fingerprints(prefix);
    return saved == fingerprints_.parts || std::ranges::count(saved, fingerprints_.whole) > 0 ||
           std::ranges::find_first_of(saved, fingerprints_.parts) != saved.end();
}

std::vector<CaseFolder::SavedInput> CaseFolder::saved_inputs() const {
    std::vector<std::string> prefixes{""};
    for (const auto& [number, prefix] : earlier_cases()) prefixes.push_back(prefix);
    std::vector<SavedInput> inputs;
    for (const std::string& prefix : prefixes) {
        if (is_file(path_ / (prefix + kInput)) && is_of_this_problem(prefix))
            inputs.push_back({path_ / (prefix + kInput), prefix, saved_fingerprints(prefix)});
    }
    return inputs;
}

void CaseFolder::claim(const SavedInput& saved) const {
    std::vector<std::string> all = saved.fingerprints;
    for (const std::string& fingerprint : fingerprints_.parts) {
        if (std::ranges::count(all, fingerprint) == 0) all.push_back(fingerprint);
    }
    try {
        if (all != saved.fingerprints)
            write_file(path_ / (saved.prefix + "problem"), text::join(all, "\n") + "\n");
    } catch (const Error&) {
        return;  // A read-only folder can still be replayed from.
    }
}

void CaseFolder::archive_current() const {
    const auto earlier = earlier_cases();
    const bool is_there = std::ranges::any_of(earlier, [&](const auto& entry) {
        const auto same = [&](const char* name) {
            return read_if_present(path_ / (entry.second + name)) == read_if_present(path_ / name);
        };
        return same(kInput) && same("original.in") && same("problem");
    });
    if (!is_there) {
        const std::string prefix =
            "earlier/" + std::to_string(earlier.empty() ? 1 : earlier.front().first + 1) + "-";
        make_folder(path_ / "earlier");
        for (const char* name : kCaseFiles) {
            if (is_file(path_ / name))
                write_file(path_ / (prefix + name), read_file(path_ / name, SIZE_MAX));
        }
    }
    fs::remove(counterexample());
    for (const char* name : kCaseFiles) fs::remove(path_ / name);
}

bool CaseFolder::holds_already(const Counterexample& found) const {
    const std::string current = read_if_present(counterexample());
    const bool same_answer =
        text::same_tokens(read_if_present(path_ / "counterexample.ans"), found.smallest.expected);
    return current == found.original.input && current == found.smallest.input && same_answer;
}

void CaseFolder::save(const Result& result, const Counterexample& found) {
    const FolderLock lock(path_, FolderLock::Mode::exclusive);
    note_source();
    if (is_file(counterexample()) && read_if_present(counterexample()) != stored_) {
        if (found.transcript && holds_already(found))
            write_file(path_ / kInteraction, as_interaction_file(*found.transcript));
        // If the same case was found again without shrinking, the existing report says more.
        if (holds_already(found) && found.shrink_runs == 0) return;
        if (holds_already(found) && is_of_this_problem(""))
            return write_file(path_ / "report.html", result_as_html(result, found));
        archive_current();
    }
    if (!fingerprints_.parts.empty())
        write_file(path_ / "problem", text::join(fingerprints_.parts, "\n") + "\n");
    write_file(path_ / "original.in", found.original.input);
    if (const std::optional<std::string_view> answer = answer_of(found.smallest)) {
        write_file(path_ / "counterexample.ans",
                   std::string(*answer) + (answer->ends_with('\n') ? "" : "\n"));
    } else {
        fs::remove(path_ / "counterexample.ans");
    }
    if (found.transcript) write_file(path_ / kInteraction, as_interaction_file(*found.transcript));
    write_file(counterexample(), found.smallest.input);
    stored_ = found.smallest.input;
    // The report is the largest file and goes last, so that a full disk still leaves the case.
    write_file(path_ / "report.html", result_as_html(result, found));
}

std::string CaseFolder::save_input(const std::string& name, const std::string& input) const {
    make_folder(path_);
    note_source();
    write_file(path_ / name, input);
    return path_ / name;
}

}  // namespace bycatch::report
