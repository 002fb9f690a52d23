#include "checker/search/ledger.hpp"

#include <utility>

#include "base/strings.hpp"

namespace bycatch {
namespace {

void keep_shorter(std::optional<Failure>& kept, const Failure& other) {
    if (!kept || other.test_case.input.size() < kept->test_case.input.size()) kept = other;
}

}  // namespace

bool is_counted(Stage stage) {
    return stage == Stage::given || stage == Stage::fixed || stage == Stage::generated;
}

Entry Entry::of(const Case& test_case, const Trial& trial) {
    if (trial.is_judged) {
        return {.is_blank = test_case.answer != Case::Answer::stated &&
                            text::trim(trial.outcome.out).empty()};
    }
    const char* cause = test_case.answer == Case::Answer::too_hard ? "the reference cannot do them"
                        : test_case.answer == Case::Answer::none   ? "there is no reference"
                                                                   : trial.remark.c_str();
    return {.standing = Standing::unjudged, .cause = cause};
}

void Ledger::enter(Stage stage, const Case& test_case, Entry entry) {
    --open_entries_;
    if (entry.standing == Standing::passed) {
        totals_.has_passes = true;
        totals_.has_compared = totals_.has_compared || !entry.is_blank;
        raise_to(totals_.largest_judged, test_case.size);
    } else if (entry.standing == Standing::unjudged && stage != Stage::sanitized &&
               stage != Stage::climbing) {
        raise_to(totals_.largest_unjudged, test_case.size);
    }
    if (entry.evidence && entry.standing != Standing::failed)
        keep_shorter(entry.is_dispute() ? dispute_ : unfinished_, *entry.evidence);
    enter_skipped(stage, std::move(entry));
}

void Ledger::enter_skipped(Stage stage, Entry entry) {
    if (!is_counted(stage)) return;
    const std::size_t index = index_of(entry.standing);
    if (totals_.counts.at(index)++ == 0) totals_.causes.at(index) = std::move(entry.cause);
}

std::int64_t Ledger::cases() const {
    return count(Standing::passed) + count(Standing::failed) + count(Standing::unfinished) +
           count(Standing::unjudged);
}

Verdict Ledger::verdict() const {
    // A difference outside the statement is no fault, so it does not outweigh an overrun within it.
    if (failure_ && (failure_ != Verdict::outside_statement || !unfinished_)) return *failure_;
    return doubts().empty() ? Verdict::agrees : Verdict::inconclusive;
}

std::vector<Doubt> Ledger::doubts() const {
    std::vector<Doubt> doubts;
    if (dispute_) doubts.push_back(Doubt::dispute);
    if (unfinished_) doubts.push_back(Doubt::unfinished);
    if (!is_closed_ || open_entries_ > 0) {
        doubts.push_back(Doubt::cut_short);
    } else if (!totals_.has_compared) {
        doubts.push_back(Doubt::nothing_compared);
    } else if (count(Standing::unjudged) + count(Standing::invalid) > count(Standing::passed)) {
        doubts.push_back(Doubt::mostly_unchecked);
    }
    return doubts;
}

}  // namespace bycatch
