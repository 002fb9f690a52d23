#include "checker/report/case_folder.hpp"

#include <algorithm>
#include <array>

#include "checker/report/html.hpp"
#include "text/strings.hpp"

namespace bycatch::report {
namespace {

namespace fs = std::filesystem;

/// The input is written last and taken away first, so wherever it stands, the rest goes with it.
constexpr const char* kInput = "counterexample.in";
constexpr std::array kCaseFiles{kInput, "counterexample.ans", "original.in", "report.html",
                                "problem"};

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
    return text::trim(run::read_if_present(path_ / (prefix + "problem"))) == problem_;
}

std::vector<run::Path> CaseFolder::saved_inputs() const {
    std::vector<run::Path> inputs;
    if (run::is_file(counterexample()) && is_of_this_problem(""))
        inputs.push_back(counterexample());
    for (const auto& [number, prefix] : earlier_cases()) {
        if (is_of_this_problem(prefix)) inputs.push_back(path_ / (prefix + kInput));
    }
    return inputs;
}

void CaseFolder::remove_current() const {
    for (const char* name : kCaseFiles) fs::remove(path_ / name);
}

void CaseFolder::archive_current() const {
    const auto earlier = earlier_cases();
    const bool is_there = std::any_of(earlier.begin(), earlier.end(), [&](const auto& entry) {
        const auto same = [&](const char* name) {
            return run::read_if_present(path_ / (entry.second + name)) ==
                   run::read_if_present(path_ / name);
        };
        return same(kInput) && same("original.in") && same("problem");
    });
    if (!is_there) {
        const std::string prefix =
            "earlier/" + std::to_string(earlier.empty() ? 1 : earlier.front().first + 1) + "-";
        run::make_folder(path_ / "earlier");
        for (auto name = kCaseFiles.rbegin(); name != kCaseFiles.rend(); ++name) {
            if (run::is_file(path_ / *name))
                run::write_file(path_ / (prefix + *name), run::read_file(path_ / *name, SIZE_MAX));
        }
    }
    remove_current();
}

void CaseFolder::save(const Result& result) {
    if (!result.counterexample && !stored_) return;
    const run::FolderLock lock(path_, run::FolderLock::Mode::exclusive);
    if (run::is_file(counterexample())) {
        const std::string current = run::read_file(counterexample());
        const bool ours = current == stored_;
        // Found again, as by a replay: what an earlier run knew of it is worth more.
        if (!ours && result.counterexample && current == result.counterexample->original.input &&
            current == result.counterexample->smallest.input) {
            return;
        }
        if (!ours && result.counterexample) archive_current();
        if (ours && !result.counterexample) remove_current();
    }
    stored_.reset();
    if (!result.counterexample) return;

    const Counterexample& found = *result.counterexample;
    if (!problem_.empty()) run::write_file(path_ / "problem", problem_ + "\n");
    run::write_file(path_ / "original.in", found.original.input);
    run::write_file(path_ / "counterexample.ans",
                    std::string(text::trim(found.smallest.expected)) + "\n");
    run::write_file(path_ / "report.html", result_as_html(result, found));
    run::write_file(counterexample(), found.smallest.input);
    stored_ = found.smallest.input;
}

std::string CaseFolder::save_input(const std::string& name, const std::string& input) const {
    run::make_folder(path_);
    run::write_file(path_ / name, input);
    return path_ / name;
}

}  // namespace bycatch::report
