#include "checker/report/case_folder.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "checker/report/html.hpp"

namespace bycatch::report {
namespace {

namespace fs = std::filesystem;

constexpr const char* kInput = "counterexample.in";
/// The input is written last and taken away first, so wherever it stands, the rest goes with it.
constexpr std::array kCaseFiles{"problem", "original.in", "counterexample.ans", "report.html",
                                kInput};

}  // namespace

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

bool CaseFolder::is_of_this_problem(const std::string& prefix) const {
    return text::trim(read_if_present(path_ / (prefix + "problem"))) == problem_;
}

std::vector<Path> CaseFolder::saved_inputs() const {
    std::vector<Path> inputs;
    if (is_file(counterexample()) && is_of_this_problem("")) inputs.push_back(counterexample());
    for (const auto& [number, prefix] : earlier_cases()) {
        if (is_of_this_problem(prefix)) inputs.push_back(path_ / (prefix + kInput));
    }
    return inputs;
}

void CaseFolder::remove_current() const {
    fs::remove(counterexample());
    for (const char* name : kCaseFiles) fs::remove(path_ / name);
}

void CaseFolder::archive_current() const {
    const auto earlier = earlier_cases();
    const bool is_there = std::any_of(earlier.begin(), earlier.end(), [&](const auto& entry) {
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
    remove_current();
}

void CaseFolder::save(const Result& result, const Counterexample& found) {
    const FolderLock lock(path_, FolderLock::Mode::exclusive);
    const std::string current = read_if_present(counterexample());
    if (is_file(counterexample()) && current != stored_) {
        if (current == found.original.input && current == found.smallest.input &&
            is_of_this_problem("")) {
            // Found again. A mere replay has less to tell than the report that is there.
            if (found.shrink_runs > 0)
                write_file(path_ / "report.html", result_as_html(result, found));
            return;
        }
        archive_current();
    }
    if (!problem_.empty()) write_file(path_ / "problem", problem_ + "\n");
    write_file(path_ / "original.in", found.original.input);
    write_file(path_ / "counterexample.ans",
               std::string(text::trim(found.smallest.expected)) + "\n");
    write_file(path_ / "report.html", result_as_html(result, found));
    write_file(counterexample(), found.smallest.input);
    stored_ = found.smallest.input;
}

void CaseFolder::withdraw() {
    if (!stored_) return;
    const FolderLock lock(path_, FolderLock::Mode::exclusive);
    if (read_if_present(counterexample()) == stored_) remove_current();
    stored_.reset();
}

std::string CaseFolder::save_input(const std::string& name, const std::string& input) const {
    make_folder(path_);
    write_file(path_ / name, input);
    return path_ / name;
}

}  // namespace bycatch::report
