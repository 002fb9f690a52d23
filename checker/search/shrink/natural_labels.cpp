#include "checker/search/shrink/natural_labels.hpp"

#include "checker/problem/figure.hpp"
#include "checker/search/find/confirm.hpp"

namespace bycatch {
namespace {

std::pair<int, int> ends_of(const Figure::Row& edge) {
    return {std::stoi(edge[0]), std::stoi(edge[1])};
}

Figure sorted(Figure figure) {
    std::ranges::stable_sort(figure.rows, {}, ends_of);
    return figure;
}

Figure with_lower_ends_first(Figure figure) {
    for (Figure::Row& edge : figure.rows) {
        if (const auto [from, to] = ends_of(edge); from > to) std::swap(edge[0], edge[1]);
    }
    return figure;
}

}  // namespace

std::optional<Entry> relabel_naturally(Submission& submission, Evaluator& evaluator,
                                       const Failure& failure) {
    const Problem& problem = submission.search.problem;
    const std::string& input = failure.test_case.input;
    // Only a validator can vouch for other labels. A problem with its own view has no graph.
    if (problem.validators.empty() || problem.is_built_in || !problem.reference ||
        failure.verdict() == Verdict::timeout || failure.verdict() == Verdict::flaky)
        return std::nullopt;
    std::vector<Figure> figures = figures_in(input, Figure::Kind::graph);
    std::ranges::move(figures_in(input, Figure::Kind::tree), std::back_inserter(figures));
    if (figures.empty()) return std::nullopt;

    const Figure natural = with_natural_labels(
        std::ranges::max(figures, {}, [](const Figure& figure) { return figure.rows.size(); }));
    for (const Figure& tidy : {sorted(with_lower_ends_first(natural)), sorted(natural), natural}) {
        Case candidate{.input = with_rows_of(tidy, input),
                       .origin = "a smaller input",
                       .may_outgrow_reference = true};
        if (candidate.input == input) break;
        try {
            if (candidate.input.size() > input.size() || !problem.accepts(Lane::main, candidate))
                continue;
            problem.add_answer(Lane::main, candidate);
            const Trial trial = evaluator.run_fresh(Lane::main, candidate);
            if (trial.verdict != failure.verdict() ||
                exec::signature_of(trial.outcome) != exec::signature_of(failure.trial.outcome))
                continue;
            Entry found = confirm(submission, evaluator, {candidate, trial});
            if (found.standing != Standing::failed || !found.evidence) continue;
            found.evidence->shrink_runs = failure.shrink_runs;
            found.evidence->minimality = failure.minimality;
            return found;
        } catch (const ToolError&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace bycatch
