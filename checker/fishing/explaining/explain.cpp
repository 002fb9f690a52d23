#include "checker/fishing/explaining/explain.hpp"

#include "base/strings.hpp"

namespace bycatch::fishing {
namespace {

void name_the_mistakes(const Finding& finding, Explanation& explanation) {
    for (const Suspect& suspect : finding.suspects) {
        explanation.made_together = suspect.slips.size() > 1;
        for (const auto& [mistake, form] : suspect.slips) {
            const std::string only = restriction_of(form);
            explanation.mistakes.push_back(
                {mistake->name, mistake->what + (only.empty() ? "" : " It happens " + only + "."),
                 mistake->look_for, finding.evidence});
        }
    }
}

void explain_total(Board& board, std::int64_t printed, const Prober& probe,
                   Explanation& explanation) {
    const std::int64_t right = board.right.total;
    Interview interview({board.instance, right, printed}, probe);
    CatchDifference difference = compare_catches(interview);
    explanation.observations = std::move(difference.sentences);
    if (printed == static_cast<std::int16_t>(right) || printed == static_cast<std::uint16_t>(right))
        explanation.observations.emplace_back("Your total is the right one cut to 16 bits.");
    board.focus = std::move(difference.sharks);

    const Finding finding = diagnose(interview);
    name_the_mistakes(finding, explanation);
    board.has_unnamed_mistake = finding.suspects.empty();
    const Suspect* culprit = finding.suspects.size() == 1 ? &finding.suspects.front() : nullptr;
    if (culprit != nullptr) {
        std::vector<std::string> names;
        for (const Slip& slip : culprit->slips) names.push_back(slip.mistake->name);
        board.add_mistaken_course(text::join(names, " and "), culprit->rules);
    }
    explanation.depends_on =
        find_dependencies(interview, culprit != nullptr ? &culprit->rules : nullptr);
}

/// A line's label is the name of its shark. One shark needs none, and in a crowd they are clutter.
std::vector<std::string> labels_of(const Instance& instance) {
    constexpr int kMostLabelled = 15;
    if (instance.count() < 2 || instance.count() > kMostLabelled) return {};
    std::vector<std::string> labels{""};
    for (const Shark& shark : instance.sharks) labels.push_back(name_of(shark));
    return labels;
}

}  // namespace

Explanation explain(Board& board, std::string_view wrong_output, const Prober& probe) {
    Explanation explanation{.observations_title = "The catch:"};
    const auto printed = text::parse(text::trim(wrong_output));
    // "007" for 7 is a wrong token, but no wrong total.
    if (!printed || printed == board.right.total) return explanation;
    explanation.line_labels = labels_of(board.instance);
    board.printed = printed;
    explain_total(board, *printed, probe, explanation);
    return explanation;
}

}  // namespace bycatch::fishing
