#include "checker/fishing/explaining/explain.hpp"

#include "base/strings.hpp"
#include "checker/fishing/explaining/board.hpp"

namespace bycatch::fishing {

Explanation explain(Board& board, std::string_view wrong_output, const Prober& probe) {
    Explanation explanation{.observations_title = "The catch:"};
    const auto printed = text::parse(text::trim(wrong_output));
    // "007" for 7 is a wrong token, but no wrong total.
    if (!printed || printed == board.right.total) return explanation;

    Interview interview({board.instance, board.right.total, printed}, probe);
    CatchDifference difference = compare_catches(interview);
    explanation.observations = std::move(difference.sentences);
    if (*printed == static_cast<std::int16_t>(board.right.total) ||
        *printed == static_cast<std::uint16_t>(board.right.total)) {
        explanation.observations.emplace_back("Your total is the right one cut to 16 bits.");
    }
    board.focus = std::move(difference.sharks);

    const Finding finding = diagnose(interview);
    for (const Suspect& suspect : finding.suspects) {
        for (const auto& [mistake, form] : suspect.slips) {
            const std::string only = restriction_of(form);
            explanation.mistakes.push_back(
                {mistake->name, mistake->what + (only.empty() ? "" : " It happens " + only + "."),
                 mistake->look_for, finding.evidence});
        }
    }
    const Suspect* culprit = finding.suspects.size() == 1 ? &finding.suspects.front() : nullptr;
    if (culprit != nullptr) {
        Sentences names;
        for (const Slip& slip : culprit->slips) names.push_back(slip.mistake->name);
        board.add_mistaken_course(text::join(names, " and "), culprit->rules);
    }
    explanation.depends_on =
        find_dependencies(interview, culprit != nullptr ? &culprit->rules : nullptr);
    return explanation;
}

}  // namespace bycatch::fishing
