#include "checker/cli/hints.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::cli {
namespace {

/// Takes the first file whose name holds one of the signs out of `files`.
std::string take_named(Sentences& files, std::initializer_list<const char*> signs) {
    const auto found = std::find_if(files.begin(), files.end(), [&](const std::string& file) {
        const std::string name = text::lowercase(Path(file).stem().string());
        return std::any_of(signs.begin(), signs.end(),
                           [&](auto sign) { return text::contains(name, sign); });
    });
    if (found == files.end() || files.size() == 1) return "";
    std::string file = *found;
    files.erase(found);
    return file;
}

}  // namespace

std::string hint_at_another_problem(const Sentences& files, const Report& report) {
    if (files.empty()) return "";
    Sentences programs = files;
    const std::string generator = take_named(programs, {"gen"});
    const std::string reference =
        take_named(programs, {"brute", "naive", "slow", "ref", "correct", "accepted"});
    const bool all_fail_at_once =
        std::all_of(report.results.begin(), report.results.end(), [](const Result& result) {
            return !result.counterexample || result.counterexample->smallest_scale.count == 0;
        });
    if (generator.empty() && !all_fail_at_once) return "";
    return "this was a test on the built-in problem. For another, use: bycatch stress " +
           programs.front() + " --reference " + (reference.empty() ? "BRUTE_FORCE" : reference) +
           (generator.empty() ? " --constraints FILE" : " --generator " + generator);
}

}  // namespace bycatch::cli
