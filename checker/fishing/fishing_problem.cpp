#include "checker/fishing/fishing_problem.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/fishing/boundaries.hpp"
#include "checker/fishing/explaining/explain.hpp"
#include "checker/fishing/shrinking/boxes.hpp"
#include "checker/fishing/shrinking/shrinker.hpp"
#include "checker/fishing/situations.hpp"
#include "fishing/reader.hpp"

namespace bycatch::fishing {
namespace {

constexpr const char* kFastest = "packed";
constexpr int kTinySharks = 10;

/// Beyond this, the fastest solver in its own process beats the simulation in ours.
bool is_large(std::int64_t sharks) { return sharks > 1'000; }

Instance parse(std::string_view canonical) { return read_case(canonical).instance; }

template <class Read>
auto reading_of(const std::string& file, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw Error(error.in_file(text::printable(file)));
    }
}

}  // namespace

FishingProblem::FishingProblem(Options options, std::size_t lanes)
    : options_(std::move(options)),
      generator_(options_.seed, profile_named(options_.profile), options_.ranges),
      solvers_(lanes) {}

Case FishingProblem::solve(Lane lane, const Instance& instance, std::string origin) {
    Case posed{.input = to_text(instance),
               .origin = std::move(origin),
               .situations = situations_in(instance)};
    if (!is_large(instance.count()) || !solvers_.has(kFastest)) {
        posed.expected = std::to_string(simulate(
            instance, {}, [&](const Sea& sea) { posed.situations |= situations_in(sea); }));
    } else if (!options_.comparing_solvers) {
        posed.expected = solvers_.answer(kFastest, lane, posed.input);
    }
    if (options_.comparing_solvers) posed.expected = solvers_.answer(kTruth, lane, posed.input);
    return posed;
}

Case FishingProblem::generate(Lane lane, std::int64_t number) {
    Case posed;
    if (options_.foreign_generator) {
        const Case made = options_.foreign_generator(lane, number);
        try {
            const Reading reading = reading_of("its output", [&] { return read_case(made.input); });
            if (!is_valid(reading.instance)) throw Error(reading.breaches_in("its output").at(0));
            posed = solve(lane, reading.instance, made.origin);
        } catch (const Error& error) {
            throw ToolError(
                "the generator made no valid input", made,
                error.what() +
                    std::string("\nFor another problem than the built-in one, add --reference."));
        }
    } else {
        posed = solve(lane, generator_(number),
                      fmt::format("case {} (seed {})", number, options_.seed));
    }
    posed.number = number;
    return posed;
}

std::optional<Case> FishingProblem::pose(Lane lane, const std::string& input) {
    const Instance instance = parse(input);
    return is_valid(instance) ? std::optional(solve(lane, instance)) : std::nullopt;
}

Given FishingProblem::read(const std::string& name, std::string_view bytes,
                           const std::optional<AnswerFile>& answer) {
    const Reading reading = reading_of(name, [&] { return read_case(bytes); });
    Given given{.posed = solve(Lane::main, reading.instance, name),
                .warnings = reading.breaches_in(name)};
    given.posed.within_statement = given.warnings.empty();
    std::optional<std::int64_t> stated = reading.answer;
    if (answer) {
        const std::int64_t filed =
            reading_of(answer->name, [&] { return read_answer(answer->bytes); });
        if (stated && stated != filed) {
            throw Error(fmt::format("{} gives the answer {}, but {} gives {}", name, *stated,
                                    answer->name, filed));
        }
        stated = filed;
    }
    if (stated) given.answer = std::to_string(*stated);
    return given;
}

std::optional<std::string> FishingProblem::objection(Lane /*lane*/, const Case& posed,
                                                     std::string_view output) {
    if (text::same_tokens(posed.expected, output)) return std::nullopt;
    // Were the fastest solver ever wrong, it must not be the user who hears of it.
    const bool unverified = !options_.comparing_solvers && is_large(scale_of(posed.input).count);
    if (unverified && text::same_tokens(std::to_string(simulate(parse(posed.input))), output))
        return std::nullopt;
    return "";
}

void FishingProblem::confirm(const Case& posed) {
    if (options_.comparing_solvers) return;
    for (const char* solver : {"naive", "period", "reflect"}) {
        const std::string answer = solvers_.answer(solver, Lane::main, posed.input);
        if (answer == posed.expected) continue;
        throw Error(fmt::format(
            "the built-in solvers differ, so nothing can be said of the program: {} prints {} "
            "where {} "
            "was expected, on this input:\n{}",
            solver, text::excerpt(answer, 40), posed.expected, text::excerpt(posed.input, 400)));
    }
}

Scale FishingProblem::scale_of(std::string_view input) const {
    return {text::parse(text::last_token(text::take_line(input))).value_or(0), "shark"};
}

bool FishingProblem::is_tiny(std::string_view input) const {
    return scale_of(input).count <= kTinySharks;
}

Sentences FishingProblem::shrink(const Case& failing, shrink::Oracle& oracle) {
    Instance start = parse(failing.input);
    if (!failing.within_statement) {
        start = brought_within_statement(start);
        if (oracle.first_failing({to_text(start)}) != 0) return {};
        oracle.announce(to_text(start));
    }
    Reducer reducer(start, instance_order(), oracle);
    return shrink_fully(reducer);
}

Explanation FishingProblem::explain(const Case& failing, std::string_view wrong_output,
                                    const Prober& probe) {
    return fishing::explain(parse(failing.input), wrong_output, probe);
}

bool FishingProblem::may_choose_inputs(bool large) const {
    if (options_.foreign_generator || options_.ranges.any()) return false;
    return !large || profile_named(options_.profile).reaches_limits;
}

std::vector<Box> FishingProblem::boxes() const {
    std::vector<Box> boxes;
    if (!may_choose_inputs(/*large=*/false)) return boxes;
    for (const InputBox& box : standard_boxes()) {
        boxes.push_back({box.sharks(), box.description(), box.size(),
                         [&box](std::int64_t index) { return to_text(box.at(index)); }});
    }
    return boxes;
}

std::vector<Case> FishingProblem::boundary_cases() {
    std::vector<Case> cases;
    if (!may_choose_inputs(/*large=*/true)) return cases;
    for (const Instance& instance : boundary_instances()) {
        cases.push_back(solve(Lane::main, instance, "a case at the statement's limits"));
    }
    return cases;
}

std::vector<HeavyCase> FishingProblem::heaviest_cases() {
    if (!may_choose_inputs(/*large=*/true)) return {};
    // The same on every run, so that one version of a program can be compared with the next.
    const auto heavy = [this](const std::string& name, const char* profile) {
        return HeavyCase{name, solve(Lane::main, Generator(1, profile_named(profile))(1),
                                     "the " + name + " input")};
    };
    return {heavy("largest", "full"), heavy("slowest", "slowest")};
}

Sentences FishingProblem::describe(const SituationCounts& counts) const {
    return describe_situations(counts);
}

}  // namespace bycatch::fishing
