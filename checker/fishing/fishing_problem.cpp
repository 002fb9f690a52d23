#include "checker/fishing/fishing_problem.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/fishing/answers.hpp"
#include "checker/fishing/explaining/explain.hpp"
#include "checker/fishing/shrinking/shrinker.hpp"
#include "checker/fishing/situations.hpp"
#include "checker/fishing/views/board_view.hpp"
#include "checker/problem/assemble.hpp"
#include "fishing/reader.hpp"

namespace bycatch::fishing {
namespace {

ProblemLimits judges_limits() {
    return {.allowance = {.seconds = 1, .megabytes = 512},
            .output_bytes = 4 * kMebibyte,
            .scale_of =
                [](std::string_view input) {
                    return Scale{sharks_in(input), "shark"};
                },
            .tiny = 10};
}

template <class Read>
auto reading_of(const std::string& file, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw Error(error.in_file(text::printable(file)));
    }
}

Given read_pasted(const std::string& name, std::string_view bytes,
                  const std::optional<AnswerFile>& answer) {
    const Reading reading = reading_of(name, [&] { return read_case(bytes); });
    Given given{.test_case = {.input = to_text(reading.instance), .origin = name},
                .warnings = reading.breaches_in(name)};
    given.test_case.within_statement = given.warnings.empty();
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

/// Programs always get the canonical text, whatever a user's generator printed.
void make_canonical(Lane /*lane*/, Case& made) {
    try {
        const Given given = read_pasted("its output", made.input, std::nullopt);
        if (!given.warnings.empty()) throw Error(given.warnings.front());
        made.input = given.test_case.input;
    } catch (const Error& error) {
        throw ToolError(
            "the generator made no valid input", made,
            error.what() +
                std::string("\nFor another problem than the built-in one, add --reference."));
    }
}

/// No validator is needed, since `instance_order` rejects invalid candidates.
std::vector<std::string> shrink_case(const Case& failing, shrink::Oracle& oracle) {
    Instance start = read_case(failing.input).instance;
    if (!failing.within_statement) {
        start = brought_within_statement(start);
        const choices::Recording candidate(to_text(start));
        if (!oracle.fails(candidate)) return {};
        oracle.announce(candidate);
    }
    Reducer reducer(start, instance_order(), oracle);
    return shrink_fully(reducer);
}

Explainer explainer_drawing(const Selection& selection) {
    return [selection](const Case& failing, std::string_view wrong_output,
                       const Questions& questions) {
        Board board(read_case(failing.input).instance);
        Explanation explanation = explain(board, wrong_output, questions.outputs_for);
        const bool is_about_the_sea = board.printed && !board.instance.sharks.empty();
        explanation.view =
            std::make_shared<BoardView>(std::move(board), selection, is_about_the_sea);
        return explanation;
    };
}

}  // namespace

std::vector<BuiltInProblem::Option> FishingProblem::options() {
    using enum Option::Purpose;
    const auto range = [this](const char* name, const char* help) {
        return Option{generating, name, "A..B", help, [this, name](const std::string& value) {
                          return taste_.ranges.set(name, value);
                      }};
    };
    return {
        {generating, "profile", "P", "the kind of cases (default: mixed)",
         [this](const std::string& value) {
             taste_.profile = profile_named(value).name;
             return taste_.profile != Taste().profile;
         }},
        range("rows", "the grid's height, in place of the profile's"),
        range("cols", "its width"),
        range("sharks", "their number"),
        range("speed", "their speeds"),
        {drawing, "seconds", "A..B", "the seconds to draw (default: up to 20 that tell the most)",
         [this](const std::string& value) {
             seconds_drawn_ = parse_range("seconds", value, {1, kReadable.side});
             return true;
         }}};
}

std::unique_ptr<Problem> FishingProblem::load(const Request& request) const {
    auto problem = std::make_unique<Problem>();
    const auto answers = std::make_shared<Answers>(request.tools.lanes, request.compares_solvers);
    problem->reference = answers;
    problem->judge = answers;
    problem->shrinker = shrink_case;
    problem->limits = judges_limits();
    problem->measures = {
        .of =
            [](std::string_view input) { return InputSize{static_cast<double>(sharks_in(input))}; },
        .names = {"{} sharks"}};
    problem->explainer =
        explainer_drawing({.most = request.draws_in_full ? 20U : 6U, .seconds = seconds_drawn_});
    problem->is_built_in = true;
    problem->describe_coverage = describe_situations;
    problem->read = read_pasted;
    if (request.generators.empty()) {
        add_sources(*problem, request.tools.seed, taste_);
    } else {
        add_generators(*problem, request.generators, request.tools, make_canonical);
    }
    return problem;
}

std::vector<exec::Program> FishingProblem::solvers() const { return solvers_in(); }

std::string FishingProblem::truth() const { return kTruth; }

bool FishingProblem::recognises(std::string_view bytes, std::string_view answer) const {
    constexpr std::size_t kHeaderValues = 3;
    constexpr std::size_t kSharkValues = 5;
    try {
        // Any three numbers that end in 0 are a sea without sharks, so there the answer must fit.
        return !read_case(bytes).instance.sharks.empty() ||
               text::parse(text::trim(answer)).value_or(answer.empty() ? 0 : 1) == 0;
    } catch (const InputError&) {
        bytes = text::trim(bytes);
        return text::tokens(text::take_line(bytes)).size() == kHeaderValues &&
               text::tokens(text::take_line(bytes)).size() == kSharkValues &&
               text::tokens(text::take_line(bytes)).size() % kSharkValues == 0;
    }
}

std::vector<std::string> FishingProblem::faults_in(std::string_view bytes,
                                                   const std::string& name) const {
    return strict_faults(bytes, name);
}

}  // namespace bycatch::fishing
