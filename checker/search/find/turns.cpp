#include "checker/search/find/turns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {

void take_turns(std::list<Scan>& scans, const budgets::Budget& budget) {
    struct Going {
        Scan* scan;
        double seconds_before;

        double seconds() const { return scan->seconds_spent() - seconds_before; }
    };
    std::vector<Going> going;
    for (Scan& scan : scans) {
        scan.advance(scan.source().least - scan.cases_tried(), budgets::kForever);
        going.push_back({&scan, scan.seconds_spent()});
    }
    budgets::Budget left = budget;
    for (std::int64_t turn = budgets::kFirstTurn; !going.empty() && left.count > 0;
         turn = std::min(2 * turn, budgets::kAll)) {
        const double seconds_each = left.seconds / static_cast<double>(going.size());
        const std::int64_t cases_each = std::max<std::int64_t>(1, left.count / std::ssize(going));
        for (const auto& [scan, seconds_before] : going) {
            const std::int64_t before = scan->cases_tried();
            const std::int64_t cases = going.size() == 1 ? cases_each : std::min(turn, cases_each);
            scan->advance(std::min(cases, left.count), seconds_before + seconds_each);
            left.count -= scan->cases_tried() - before;
        }
        std::erase_if(going, [&](const Going& one) {
            const bool stops = one.scan->is_complete() || !one.scan->anybody_is_left() ||
                               one.scan->seconds_spent() >= one.seconds_before + seconds_each;
            if (stops) left.seconds -= std::min(one.seconds(), seconds_each);
            return stops;
        });
    }
}

std::int64_t cases_tried(const std::list<Scan>& scans) {
    std::int64_t cases = 0;
    for (const Scan& scan : scans) cases += scan.cases_tried();
    return cases;
}

double seconds_spent(const std::list<Scan>& scans) {
    double seconds = 0;
    for (const Scan& scan : scans) seconds += scan.seconds_spent();
    return seconds;
}

void add_evidence(const std::list<Scan>& scans) {
    for (const Scan& scan : scans) {
        const CaseSource& source = scan.source();
        const bool is_cut = !scan.is_complete() && source.size != CaseSource::kEndless;
        const std::string rest =
            is_cut ? fmt::format(" of {}; --time buys the rest", text::with_commas(source.size))
                   : "";
        for (const Tally& tally : scan.tallies()) {
            if (tally.passed == 0) continue;
            tally.submission->result.evidence.push_back(
                "It passes " + text::counted(tally.passed, source.title) + rest + ".");
        }
    }
}

}  // namespace bycatch
