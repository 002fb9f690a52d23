#include "checker/custom/custom_problem.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/custom/comparison.hpp"
#include "checker/shrink/draws/draw_shrinker.hpp"
#include "checker/shrink/text/text_shrinker.hpp"

namespace bycatch::custom {
namespace {

bool exited_with(const exec::Outcome& outcome, std::initializer_list<int> codes) {
    return outcome.ending == exec::Ending::exited &&
           std::count(codes.begin(), codes.end(), outcome.code) > 0;
}

/// testlib's 0, or Kattis's 42.
bool accepts(const exec::Outcome& outcome) { return exited_with(outcome, {0, 42}); }

/// An uncaught exception exits with 1, as a wrong answer does.
bool died_of_exception(const exec::Outcome& outcome) {
    const auto signs = {"Traceback (most recent call last)", "Exception in thread", "\n    at "};
    return std::any_of(signs.begin(), signs.end(),
                       [&](const char* sign) { return text::contains(outcome.err, sign); });
}

std::string as_saved_on_linux(std::string_view bytes) {
    std::string plain = text::replace_all(text::without_utf16_or_bom(bytes), "\r\n", "\n");
    if (!plain.ends_with('\n')) plain += '\n';
    return plain;
}

}  // namespace

CustomProblem::CustomProblem(Tools tools, std::optional<double> tolerance, std::string identity)
    : tools_(std::move(tools)), tolerance_(tolerance), identity_(std::move(identity)) {}

Case CustomProblem::completed(Lane lane, Case posed, const std::string& whose) {
    if (tools_.validator) {
        const exec::Outcome outcome = tools_.validator->run(lane, {posed.input});
        const bool crashed =
            died_of_exception(outcome) && !text::contains(outcome.err, "AssertionError");
        if (outcome.ending != exec::Ending::exited || crashed)
            throw tools_.validator->failure(outcome, posed);
        if (!accepts(outcome)) {
            throw ToolError(tools_.validator->title() + " rejected " + whose, posed,
                            text::both_ends_of(outcome.err + outcome.out));
        }
    }
    add_answer(lane, posed);
    return posed;
}

void CustomProblem::add_answer(Lane lane, Case& posed) {
    if (!tools_.reference) return;
    exec::Outcome outcome = tools_.reference->run(lane, {posed.input});
    if (!outcome.succeeded()) throw tools_.reference->failure(outcome, posed);
    if (!text::trim(outcome.out).empty()) reference_has_printed_ = true;
    posed.expected = std::move(outcome.out);
}

Case CustomProblem::generate(Lane lane, std::int64_t number) {
    return completed(lane, tools_.generator->generate(lane, number), "the generator's own output");
}

std::optional<Case> CustomProblem::pose(Lane lane, const std::string& input) {
    Case posed{.input = input};
    try {
        if (tools_.validator) {
            const exec::Outcome outcome =
                tools_.validator->run(lane, {input}, /*failure_matters=*/false);
            if (outcome.timed_out()) throw tools_.validator->failure(outcome, posed);
            if (!accepts(outcome)) return std::nullopt;
        }
        add_answer(lane, posed);
        return posed;
    } catch (const ToolError& error) {
        // The failure that is being shrunk still stands, so this is told beside it.
        const std::lock_guard lock(mutex_);
        if (candidate_trouble_.empty()) candidate_trouble_ = error.what();
        return std::nullopt;
    }
}

Given CustomProblem::read(const std::string& name, std::string_view bytes,
                          const std::optional<AnswerFile>& answer) {
    Given given{
        completed(Lane::main, {.input = as_saved_on_linux(bytes), .origin = name}, "the input")};
    if (!answer) return given;
    given.answer = as_saved_on_linux(answer->bytes);
    if (!tools_.reference) given.posed.expected = *given.answer;
    return given;
}

std::optional<std::string> CustomProblem::objection(Lane lane, const Case& posed,
                                                    std::string_view output) {
    if (!tools_.output_checker) return first_difference(posed.expected, output, tolerance_);
    const exec::Outcome outcome =
        tools_.output_checker->run(lane, {.attachments = {posed.input, output, posed.expected}});
    if (accepts(outcome)) return std::nullopt;
    // testlib's wrong answer, presentation error, trailing output and early end; Kattis's 43.
    if (!exited_with(outcome, {1, 2, 4, 8, 43}) || died_of_exception(outcome))
        throw tools_.output_checker->failure(outcome, posed);
    const std::string said = text::both_ends_of(outcome.err + outcome.out);
    return "The output checker rejects it" + (said.empty() ? "." : ": " + said);
}

void CustomProblem::confirm(const Case& posed) {
    if (tools_.validator &&
        !accepts(tools_.validator->runner().run_fresh(Lane::main, {posed.input}))) {
        throw ToolError(tools_.validator->title() + " accepted an input once and rejected it later",
                        posed, "");
    }
    if (!tools_.reference) return;
    // An empty answer can be right, but not on every input.
    constexpr int kChancesToPrint = 50;
    for (int number = 1; tools_.generator && !reference_has_printed_; ++number) {
        if (number > kChancesToPrint)
            throw ToolError(tools_.reference->title() + " prints nothing for any input, as", posed,
                            "");
        generate(Lane::main, number);
    }
    const exec::Outcome again = tools_.reference->runner().run_fresh(Lane::main, {posed.input});
    if (!again.succeeded()) throw tools_.reference->failure(again, posed);
    if (const auto fault = objection(Lane::main, posed, again.out)) {
        throw ToolError(
            tools_.output_checker
                ? tools_.output_checker->title() + " rejected the reference's own answer"
                : tools_.reference->title() + " gave two different answers",
            posed, *fault);
    }
}

Scale CustomProblem::scale_of(std::string_view input) const { return {std::ssize(input), "byte"}; }

/// No solution is merely slow on an input that a stress test's brute force has answered and that
/// is as small as this.
bool CustomProblem::is_tiny(std::string_view input) const { return input.size() <= 8'192; }

std::int64_t CustomProblem::keep_shortest(Case& shortest, std::int64_t cases,
                                          const shrink::TextOrder& order, shrink::Oracle& oracle) {
    shrink::Reducer<Case> reducer(shortest,
                                  {.text = [](const Case& posed) { return posed.input; },
                                   .rank = [&](const Case& posed) { return order(posed.input); }},
                                  oracle);
    const std::int64_t last_run = shortest.number;
    std::int64_t generated = 0;
    // Before a validator's turn this only looks for a better start.
    const Stopwatch stopwatch;
    const auto has_time = [&] {
        return !reducer.exhausted() && (!tools_.validator || stopwatch.seconds() < 1);
    };
    for (; generated < cases && has_time(); ++generated) {
        reducer.try_one(tools_.generator->generate(Lane::main, last_run + generated + 1));
    }
    shortest = reducer.best();
    return generated;
}

Sentences CustomProblem::shrink(const Case& failing, shrink::Oracle& oracle) {
    const shrink::TextOrder order(failing.input);
    Case smallest = failing;
    const auto draws_behind = [&](const Case& posed) {
        auto drawn = posed.number > 0 ? tools_.generator->record(posed.number) : std::nullopt;
        return drawn && drawn->input == posed.input ? drawn : std::nullopt;
    };
    std::optional<shrink::Drawn> drawn = draws_behind(failing);
    std::int64_t generated = 0;
    if (!drawn && tools_.generator) {
        generated = keep_shortest(smallest,
                                  tools_.validator     ? 50
                                  : failing.number > 0 ? 2'000
                                                       : 300,
                                  order, oracle);
        drawn = draws_behind(smallest);
    }
    Sentences notes;
    if (drawn) {
        const shrink::Replayer replay = [&](const std::string& script) {
            return tools_.generator->replay(smallest.number, script);
        };
        smallest.input = shrink_draws(std::move(*drawn), replay, order, oracle);
        notes.emplace_back("Shrunk by rerunning the generator on simpler draws.");
    }
    if (tools_.validator) {
        shrink_text(smallest.input, order, oracle);
        notes.emplace_back("Shrunk as text; the validator accepts it.");
    }
    if (!notes.empty()) return notes;
    const std::string advice = failing.number > 0 ? " For a smaller one, add --validator, or use a "
                                                    "Python generator that draws from `random`."
                                                  : " To shrink it as text, add --validator.";
    if (generated == 0) return {"Nothing tells which smaller inputs are valid." + advice};
    return {"Of " + text::counted(generated, "further case") +
            ", none that is shorter fails this way." + advice};
}

Sentences CustomProblem::warnings() const {
    Sentences warnings = tools_.generator ? tools_.generator->warnings() : Sentences();
    const std::lock_guard lock(mutex_);
    if (!candidate_trouble_.empty()) warnings.push_back("while shrinking, " + candidate_trouble_);
    return warnings;
}

}  // namespace bycatch::custom
