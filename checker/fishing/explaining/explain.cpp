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

    const std::vector<Match> matches = diagnose(interview);
    for (const auto& [mistake, form, evidence] : matches) {
        explanation.mistakes.push_back({mistake->name, mistake->what, mistake->look_for, evidence});
    }
    if (matches.size() == 1) board.add_mistaken_course(matches[0].mistake->name, *matches[0].form);
    explanation.depends_on = find_dependencies(interview);
    return explanation;
}

}  // namespace bycatch::fishing
