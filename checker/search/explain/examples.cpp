#include "checker/search/explain/examples.hpp"

namespace bycatch {

const Case* Examples::at(std::size_t index) {
    if (unanswered_at(index) == nullptr) return nullptr;
    Case& example = cases_[index];
    if (example.answer == Case::Answer::unknown && seconds_ >= kSecondsToMake) return nullptr;
    const Stopwatch stopwatch(search_.clock);
    try {
        search_.problem.add_answer(Lane::main, example);
    } catch (const ToolError&) {
        example.answer = Case::Answer::too_hard;
    }
    seconds_ += stopwatch.seconds();
    return &example;
}

const Case* Examples::unanswered_at(std::size_t index) {
    constexpr std::int64_t kMostTried = 1'000;
    if (!sources_) {
        sources_ = search_.problem.open(Stage::generated);
        if (sources_->empty()) sources_ = search_.problem.open(Stage::extra);
        if (!sources_->empty() && sources_->front().prepare) sources_->front().prepare();
    }
    while (cases_.size() <= index && !sources_->empty() && seconds_ < kSecondsToMake &&
           tried_ < std::min(kMostTried, sources_->front().size)) {
        const Stopwatch stopwatch(search_.clock);
        make_one_more();
        seconds_ += stopwatch.seconds();
    }
    return index < cases_.size() ? &cases_[index] : nullptr;
}

void Examples::make_one_more() {
    constexpr std::size_t kMostBytes = 2'000;
    try {
        std::optional<Case> made = sources_->front().make(Lane::main, ++tried_);
        if (!made || made->input.size() > kMostBytes) return;
        made->may_outgrow_reference = true;
        cases_.push_back(std::move(*made));
    } catch (const ToolError&) {
        return;  // The search reports a faulty tool. Here it only costs an example.
    }
}

}  // namespace bycatch
