#include <mutex>

#include "base/strings.hpp"
#include "checker/problem/assemble.hpp"

namespace bycatch {
namespace {

struct SkippedSeeds {
    std::mutex mutex;
    std::int64_t count = 0;
    std::string first_reason;
};

CaseSource forgiving(CaseSource source, const std::shared_ptr<SkippedSeeds>& skipped) {
    source.make = [make = source.make, skipped](Lane lane,
                                                std::int64_t number) -> std::optional<Case> {
        try {
            std::optional<Case> made = make(lane, number);
            if (made) made->may_outgrow_reference = true;
            return made;
        } catch (const Error& error) {
            const std::lock_guard lock(skipped->mutex);
            if (skipped->count++ == 0) skipped->first_reason = summary_of(error);
            return std::nullopt;
        }
    };
    source.why_skipped = [why = source.why_skipped, skipped] {
        const std::lock_guard lock(skipped->mutex);
        return skipped->count > 0 || !why ? skipped->first_reason : why();
    };
    return source;
}

}  // namespace

void skip_failing_seeds(Problem& problem) {
    const auto skipped = std::make_shared<SkippedSeeds>();
    for (auto& [stage, opener] : problem.sources) {
        if (stage != Stage::generated) continue;
        opener = [open = opener, skipped] {
            std::vector<CaseSource> sources = open();
            for (CaseSource& source : sources) source = forgiving(source, skipped);
            return sources;
        };
    }
    problem.warnings.emplace_back([skipped]() -> std::vector<std::string> {
        if (skipped->count == 0) return {};
        return {text::counted(skipped->count, "generated case") + " had to be skipped. First, " +
                skipped->first_reason};
    });
}

}  // namespace bycatch
