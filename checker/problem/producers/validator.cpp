#include <array>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/judging/patience.hpp"
#include "checker/problem/producers/choice_cases.hpp"
#include "checker/problem/recording/backwards.hpp"
#include "checker/problem/recording/instruments.hpp"

namespace bycatch {
namespace {

/// A testlib validator is built with our stand-in for testlib.h, which compiles several times
/// faster and can also run backwards. The build with the real header, if there is one, decides on a
/// counterexample and on any rejection for which a user or a generator would be blamed.
class ValidatorProgram final : public Validator {
  public:
    ValidatorProgram(const Problem& problem, const ProgramSpec& spec, const ToolOptions& options,
                     bool is_a_solution)
        : problem_(problem),
          is_a_solution_(is_a_solution),
          is_reversible_(recording::is_reversible(spec.file, spec.language)),
          stand_in_("validator", spec, options,
                    [arguments = spec.arguments](const auto& file, const auto& build) {
                        exec::Program program = recording::build_reversible(file, build);
                        program.add_arguments(arguments);
                        return program;
                    }),
          real_("validator", spec, options) {}

    bool is_reversible() const { return is_reversible_; }
    void build() {
        // Built meanwhile, so that confirming a counterexample does not have to wait.
        if (is_reversible_ && !real_build_)
            real_build_.emplace([this] { return real_.runner().program(); });
        if (stand_in() == nullptr) real_.runner();
    }

    bool works() override { return stand_in() != nullptr || has_real(); }

    std::vector<std::string> warnings() {
        try {
            if (stand_in() == nullptr) real_.runner();
            return {};
        } catch (const Error& error) {
            const std::vector<std::string_view> lines = text::lines(error.what());
            const auto cause = std::ranges::find_if(
                lines, [](std::string_view line) { return text::contains(line, "error"); });
            return {title() + " does not build, so only the tests with answer files were run: " +
                    text::excerpt(cause == lines.end() ? lines.front() : *cause, 200)};
        }
    }

    /// Null if the stand-in does not build, or has disagreed with the real testlib.h.
    exec::Runner* stand_in() {
        // The validator may need a part of testlib that the stand-in lacks.
        std::call_once(stand_in_tried_,
                       [&] { uses_stand_in_ = is_reversible_ && stand_in_.builds(); });
        return uses_stand_in_ ? &stand_in_.runner() : nullptr;
    }

    std::optional<std::string> objection(Lane lane, const Case& test_case,
                                         bool candidate) override {
        if (!works()) {
            if (candidate) return "it does not build";
            throw ToolError(title() + " does not build, so it cannot be asked", test_case, "");
        }
        if (is_a_solution_ && candidate) return ask_briefly(lane, test_case);
        if (stand_in() == nullptr) return ask(real_, lane, test_case, candidate);
        std::optional<std::string> objection = ask(stand_in_, lane, test_case, candidate);
        if (!objection || candidate || !has_real()) return objection;
        std::optional<std::string> last_word = ask(real_, lane, test_case, candidate);
        if (!last_word) uses_stand_in_ = false;
        return last_word;
    }

    void confirm(const Case& test_case) override {
        Tool& tool = stand_in() == nullptr || has_real() ? real_ : stand_in_;
        const exec::Outcome outcome = tool.runner().run_fresh(Lane::main, job_for(tool, test_case));
        if (!accepts(tool, outcome))
            throw ToolError(title() + " rejected the input", test_case,
                            text::both_ends_of(outcome.err));
    }

    std::string title() const override { return real_.title(); }

  private:
    /// Builds the validator with the real testlib.h, which this machine may lack.
    bool has_real() { return real_.builds(); }

    /// The stand-in has its own exit status, whichever the package's testlib.h has.
    bool accepts(const Tool& tool, const exec::Outcome& outcome) const {
        const std::optional<int>& status = real_.spec().accepting_status;
        return exited_accepting(outcome) && (&tool != &real_ || !status || outcome.code == *status);
    }

    exec::Job job_for(const Tool& tool, const Case& test_case) const {
        if (&tool == &real_) return {test_case.input};
        return {.input = test_case.input, .attachments = {plain_instructions_}};
    }

    std::optional<std::string> ask(Tool& tool, Lane lane, const Case& test_case,
                                   bool candidate) const {
        const exec::Outcome outcome = tool.run(lane, job_for(tool, test_case), !candidate);
        if (accepts(tool, outcome)) return std::nullopt;
        const bool crashed =
            (outcome.ending != exec::Ending::exited || died_of_exception(outcome)) &&
            !failed_an_assertion(outcome);
        if (outcome.timed_out() || (crashed && !candidate)) throw tool.failure(outcome, test_case);
        return text::both_ends_of(outcome.err + outcome.out);
    }

    /// A brute force cannot vouch for every input. One that it is too slow for is left out, and so
    /// are those like it.
    std::optional<std::string> ask_briefly(Lane lane, const Case& test_case) {
        const InputSize size = problem_.measures.of(test_case.input);
        if (!patience_.is_worth_asking(size)) return "it is too slow for such an input";
        const exec::Outcome outcome = real_.run(lane, {test_case.input}, /*failure_matters=*/false,
                                                patience_.seconds_for(test_case.input).value_or(0));
        if (outcome.timed_out()) {
            if (is_trivial(size)) throw real_.failure(outcome, test_case);
            patience_.note_failed(size);
        }
        if (!exited_accepting(outcome)) return text::both_ends_of(outcome.err);
        patience_.note_answered(size, outcome.cpu_seconds, /*paid_for_a_start=*/true);
        return std::nullopt;
    }

    const Problem& problem_;
    bool is_a_solution_;
    Patience patience_;
    bool is_reversible_;
    Tool stand_in_;
    Tool real_;
    std::string plain_instructions_ = recording::plain_instructions(0);
    std::once_flag stand_in_tried_;
    std::atomic<bool> uses_stand_in_ = false;
    /// Declared last, so that it ends first.
    std::optional<toolchain::BackgroundBuild> real_build_;
};

/// Returns nothing unless the problem's other validators accept the input too.
std::optional<Case> case_from(const Problem& problem, Lane lane,
                              const std::shared_ptr<recording::BackwardsValidator>& backwards,
                              std::optional<choices::Recording> found, std::string origin) {
    if (!found) return std::nullopt;
    found->producer = backwards;
    return problem.valid_case(lane, std::move(found), std::move(origin));
}

/// Doubles each leading size in turn, until the validator or the reference cannot keep up.
CaseSource scaled_cases(const Problem& problem,
                        const std::shared_ptr<recording::BackwardsValidator>& backwards,
                        std::int64_t seed) {
    constexpr std::int64_t kSites = recording::BackwardsValidator::kStretchedSites;
    constexpr std::int64_t kFirstSize = 32;
    constexpr std::int64_t kRungs = 13;
    constexpr int kMostMisses = 2;
    const auto misses = std::make_shared<std::array<std::atomic<int>, kSites>>();
    const auto make = [&problem, backwards, seed, misses](Lane lane, std::int64_t number) {
        const std::int64_t nth = (number - 1) % kSites;
        std::optional<Case> made;
        if (misses->at(nth) >= kMostMisses) return made;
        made = case_from(
            problem, lane, backwards,
            backwards->stretch(lane, nth, kFirstSize << (number - 1) / kSites),
            fmt::format("scaled case {} of {} (seed {})", number, backwards->title(), seed));
        if (!made || !problem.is_answerable(*made, /*at_speed=*/true)) ++misses->at(nth);
        return made;
    };
    return {
        .title = "scaled case", .size = kSites * kRungs, .make = make, .least = kSites * kRungs};
}

/// Adds the cases that a validator makes when it runs backwards.
void add_own_cases(Problem& problem,
                   const std::shared_ptr<recording::BackwardsValidator>& backwards,
                   std::int64_t seed, bool only_for_crashes) {
    const auto make = [&problem, backwards, seed](Lane lane, std::int64_t number) {
        std::optional<Case> made =
            case_from(problem, lane, backwards, backwards->generate(lane, number),
                      fmt::format("case {} of {} (seed {})", number, backwards->title(), seed));
        if (made) made->number = number;
        return made;
    };
    // A validator cannot be asked for a smaller case, so cases are drawn until one is easy enough.
    const auto make_easier = [&problem, make](Lane lane, std::int64_t number) {
        constexpr std::int64_t kDraws = 8;
        std::optional<Case> made;
        for (std::int64_t draw = 1;
             draw <= kDraws && (!made || !problem.is_answerable(*made, /*at_speed=*/true)); ++draw)
            made = make(lane, kDraws * number + draw);
        return made;
    };
    const bool is_alone = !problem.sources.contains(Stage::generated) && !only_for_crashes;
    const auto has_failed = std::make_shared<std::atomic<bool>>(false);
    problem.sources.emplace(is_alone ? Stage::generated : Stage::extra, [=] {
        *has_failed = !backwards->can_generate();
        if (*has_failed) return std::vector<CaseSource>();
        return std::vector<CaseSource>{{.title = is_alone ? "case" : "validator-made case",
                                        .make = make,
                                        .make_easier = make_easier,
                                        .why_skipped = [backwards] {
                                            return "no input was found that " + backwards->title() +
                                                   " accepts";
                                        }}};
    });
    if (!problem.sources.contains(Stage::scaled)) {
        problem.sources.emplace(Stage::scaled, [&problem, backwards, seed] {
            return backwards->can_generate() ? std::vector{scaled_cases(problem, backwards, seed)}
                                             : std::vector<CaseSource>();
        });
    }
    const ProducerOpener producer =
        studied_when_needed(backwards, seed, /*has_raw_choices=*/false,
                            [backwards] { return backwards->can_generate(); });
    problem.producers.push_back(producer);
    if (!is_alone) return;
    problem.sources.emplace(Stage::extra,
                            [&problem, producer] { return steered_cases(problem, producer); });
    problem.sources.emplace(Stage::exhaustive, [&problem, backwards] {
        return backwards->can_generate() ? small_boxes(problem, backwards)
                                         : std::vector<CaseSource>();
    });
    problem.warnings.emplace_back([=] {
        if (!*has_failed) return std::vector<std::string>();
        return std::vector<std::string>{
            "no input that " + backwards->title() +
            " accepts could be made from it; give --generator or --constraints"};
    });
}

}  // namespace

void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options) {
    for (const ProgramSpec& program : spec.validators) {
        const auto validator = std::make_shared<ValidatorProgram>(problem, program, options,
                                                                  spec.validates_by_solving);
        problem.validators.push_back(validator);
        problem.builds.emplace_back([validator] { validator->build(); });
        if (spec.has_answers()) {
            problem.forgive_builds(problem.builds.size() - 1);
            problem.warnings.emplace_back([validator] { return validator->warnings(); });
        }
        if (!validator->is_reversible()) continue;
        const auto backwards = std::make_shared<recording::BackwardsValidator>(
            [validator] { return validator->stand_in(); }, validator->title(), options.lanes,
            options.seed);
        problem.readers.push_back(backwards);
        add_own_cases(problem, backwards, options.seed,
                      /*only_for_crashes=*/!spec.reference() && spec.has_answers());
    }
}

}  // namespace bycatch
