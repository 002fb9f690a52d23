#include "checker/problem/producers/constraints_explainer.hpp"

#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/shrink/moves/moves.hpp"

namespace bycatch {
namespace {

/// Nobody reads a sentence for each value of a longer input.
constexpr std::size_t kMostValuesVaried = 40;
/// A range of up to this many values is tried whole, and a wider one at about as many.
constexpr std::size_t kValuesTried = 16;
constexpr std::size_t kMostFindings = 6;

/// The other values of one choice, split by whether the program still failed.
struct Sensitivity {
    std::vector<std::int64_t> failing;
    std::vector<std::int64_t> passing;
};

std::set<std::int64_t> alternatives_to(const choices::Choice& choice,
                                       const std::vector<choices::Choice>& all) {
    std::set<std::int64_t> values;
    Random random(choice.site, choice.value);
    for (const shrink::Move* move : shrink::moves_for(shrink::kExplaining)) {
        for (const std::int64_t value : move->other_values(choice, all, random)) {
            if (value != choice.value && values.size() < kValuesTried) values.insert(value);
        }
    }
    return values;
}

class Variations {
  public:
    Variations(constraints::Generator& generator, choices::Recording recording,
               std::vector<constraints::Label> labels, const Questions& questions)
        : generator_(generator),
          choices_(std::move(recording.choices)),
          labels_(std::move(labels)),
          questions_(questions) {}

    void describe(Explanation& explanation) {
        std::vector<Sensitivity> results;
        for (std::size_t at = 0; at < choices_.size(); ++at)
            results.push_back(is_varied(at) ? vary({at}) : Sensitivity());
        std::vector<std::string> sentences;
        std::vector<std::string> free;
        std::vector<std::string> exact;
        std::vector<bool> is_told(choices_.size());
        for (std::size_t at = 0; at < choices_.size(); ++at) {
            const Sensitivity& result = results[at];
            if (is_told[at] || (result.failing.empty() && result.passing.empty())) continue;
            if (result.passing.empty()) {
                free.push_back(labels_[at].name);
            } else if (!result.failing.empty()) {
                sentences.push_back(partly(at, results, is_told));
            } else if (const auto twin = tied_to(at, results, is_told)) {
                is_told[*twin] = true;
                sentences.push_back(
                    fmt::format("It passed whenever {} differed from {}, and failed again with "
                                "both changed alike.",
                                labels_[*twin].name, labels_[at].name));
            } else {
                exact.push_back(labels_[at].name);
            }
        }
        sentences.resize(std::min(sentences.size(), kMostFindings));
        if (!exact.empty())
            sentences.push_back("It passed with every other value tried for " +
                                one_at_a_time(exact));
        explanation.depends_on = sentences;
        if (free.empty()) return;
        // By itself, this shows no dependence on the input.
        explanation.observations_title = "With other values:";
        (sentences.empty() ? explanation.observations : explanation.depends_on)
            .push_back("It still failed with every value tried for " + one_at_a_time(free));
    }

  private:
    static std::string one_at_a_time(const std::vector<std::string>& names) {
        return text::first_few(names) + (names.size() > 1 ? ", one at a time." : ".");
    }

    const constraints::Variable& variable_at(std::size_t at) const {
        return generator_.model().variables[labels_[at].variable];
    }

    /// A word has several choices, so it is varied only if each letter has its own label.
    bool is_varied(std::size_t at) const {
        const auto has_name = [&](const constraints::Label& label) {
            return label.name == labels_[at].name &&
                   label.variable == choices_[&label - labels_.data()].site;
        };
        return labels_[at].variable == choices_[at].site &&
               std::ranges::count_if(labels_, has_name) == 1;
    }

    /// Sets all of `places` to each alternative value, skipping replays that alter other choices.
    Sensitivity vary(const std::vector<std::size_t>& places) {
        std::vector<std::string> inputs;
        std::vector<std::int64_t> values;
        for (const std::int64_t value : alternatives_to(choices_[places.front()], choices_)) {
            choices::ReplayRequest request{.forced_choices = choices_,
                                           .most_choices = std::ssize(choices_)};
            for (const std::size_t at : places) request.forced_choices[at].value = value;
            const auto made = generator_.replay(Lane::main, request);
            const auto is_granted = [](const choices::Choice& one, const choices::Choice& forced) {
                return one.value == forced.value;
            };
            if (!made || !std::equal(made->choices.begin(), made->choices.end(),
                                     request.forced_choices.begin(), request.forced_choices.end(),
                                     is_granted))
                continue;
            inputs.push_back(made->input);
            values.push_back(value);
        }
        Sensitivity result;
        const std::vector<Retrial> retrials = questions_.retry_on(inputs);
        for (std::size_t i = 0; i < retrials.size(); ++i) {
            if (retrials[i] == Retrial::passes) result.passing.push_back(values[i]);
            if (retrials[i] == Retrial::fails_alike) result.failing.push_back(values[i]);
        }
        return result;
    }

    /// Finds a later choice of equal value such that the failure persists when both change alike.
    std::optional<std::size_t> tied_to(std::size_t at, const std::vector<Sensitivity>& results,
                                       const std::vector<bool>& is_told) {
        for (std::size_t other = at + 1; other < choices_.size(); ++other) {
            const bool is_alike =
                choices_[other].site == choices_[at].site ||
                (is_varied(other) && !variable_at(at).word && !variable_at(other).word);
            if (is_told[other] || !is_alike || choices_[other].value != choices_[at].value ||
                results[other].passing.empty() || !results[other].failing.empty())
                continue;
            if (!vary({at, other}).failing.empty()) return other;
        }
        return std::nullopt;
    }

    /// One sentence for this value, and for each later one of which the same would be said.
    std::string partly(std::size_t at, const std::vector<Sensitivity>& results,
                       std::vector<bool>& is_told) const {
        const std::string unnamed = sentence_on(at, results[at], "");
        std::vector<std::string> names;
        for (std::size_t other = at; other < results.size(); ++other) {
            const Sensitivity& result = results[other];
            if (result.failing.empty() || result.passing.empty() ||
                sentence_on(other, result, "") != unnamed)
                continue;
            is_told[other] = true;
            names.push_back(labels_[other].name);
        }
        return sentence_on(at, results[at],
                           (names.size() > 1 ? "each of " : "") + text::first_few(names));
    }

    std::string sentence_on(std::size_t at, Sensitivity result, const std::string& name) const {
        if (variable_at(at).word)
            return fmt::format("It passed with {} of the {} other letters tried for {}.",
                               result.passing.size(), result.passing.size() + result.failing.size(),
                               name);
        const auto shown = [&](std::int64_t value) {
            return constraints::number_text(value, variable_at(at).decimals);
        };
        result.failing.insert(std::ranges::lower_bound(result.failing, choices_[at].value),
                              choices_[at].value);
        if (result.passing.back() < result.failing.front())
            return fmt::format(
                "Of the values tried for {}, it failed from {} up, and passed below.", name,
                shown(result.failing.front()));
        if (result.passing.front() > result.failing.back())
            return fmt::format("Of the values tried for {}, it failed up to {}, and passed above.",
                               name, shown(result.failing.back()));
        const bool lists_passes = result.passing.size() < result.failing.size();
        const std::vector<std::int64_t>& fewer = lists_passes ? result.passing : result.failing;
        std::vector<std::string> listed;
        std::ranges::transform(fewer, std::back_inserter(listed), shown);
        return fmt::format("Of {} values tried for {}, it {} only with {}.",
                           result.passing.size() + result.failing.size(), name,
                           lists_passes ? "passed" : "failed", text::first_few(listed));
    }

    constraints::Generator& generator_;
    std::vector<choices::Choice> choices_;
    std::vector<constraints::Label> labels_;
    const Questions& questions_;
};

}  // namespace

Explanation explain_by_constraints(const std::shared_ptr<constraints::Generator>& generator,
                                   const Case& failing, const Questions& questions) {
    // Labels take far more memory than values, and only the start of a long input is shown.
    constexpr std::size_t kMostBytesLabelled = 100'000;
    if (failing.input.size() > kMostBytesLabelled) return {};
    constraints::Reading reading =
        constraints::read_input(generator->model(), failing.input, constraints::Detail::labels);
    if (reading.fault) return {};
    Explanation explanation{.line_labels = std::move(reading.line_names)};
    if (!questions.retry_on || reading.labels.size() > kMostValuesVaried) return explanation;
    auto recording = choices::recording_by(generator, failing.input, failing.trace);
    if (recording && recording->choices.size() == reading.labels.size())
        Variations(*generator, std::move(*recording), std::move(reading.labels), questions)
            .describe(explanation);
    return explanation;
}

}  // namespace bycatch
