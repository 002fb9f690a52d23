#include "checker/report/evidence.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch::report {
namespace {

std::string slowest_of(const Result& result) {
    const std::vector<Timing>& timings = result.timings;
    const Timing& slowest = *std::ranges::max_element(timings, {}, [](const Timing& timing) {
        return std::pair(!timing.finished, timing.cpu_seconds);
    });
    const double megabytes = std::ranges::max(timings, {}, &Timing::peak_megabytes).peak_megabytes;
    const std::string took =
        slowest.finished
            ? fmt::format("{:.2f} s; at most {:.0f} MB", slowest.cpu_seconds, megabytes)
            : fmt::format("stopped after {:.1f} s", slowest.cpu_seconds);
    return fmt::format("Slowest on {}: {}; the judge allows {:g} s and {} MB.{}",
                       slowest.test_case.origin, took, result.allowance.seconds,
                       result.allowance.megabytes,
                       slowest.file.empty() ? "" : " (" + slowest.file + ")");
}

}  // namespace

std::vector<std::string> evidence_in_brief(const Result& result) {
    constexpr std::string_view kPasses = "It passes ";
    std::vector<std::string> passed;
    std::vector<std::string> reach;
    std::vector<std::string> checks;
    for (const std::string& sentence : result.evidence) {
        if (sentence.starts_with(kPasses)) {
            passed.push_back(sentence.substr(kPasses.size(), sentence.size() - kPasses.size() - 1));
        } else if (sentence.starts_with("Tried exhaustively")) {
            const std::size_t end = std::min(sentence.find(';'), sentence.size() - 1);
            checks.push_back(sentence.substr(0, end) + ".");
        } else {
            (sentence.starts_with("ASan") ? checks : reach).push_back(sentence);
        }
    }
    std::vector<std::string> lines{
        text::join(reach, " "),
        passed.empty() ? "" : std::string(kPasses) + text::join(passed, ", ") + ".",
        text::join(checks, " "), result.timings.empty() ? "" : slowest_of(result)};
    std::erase(lines, "");
    return lines;
}

}  // namespace bycatch::report
