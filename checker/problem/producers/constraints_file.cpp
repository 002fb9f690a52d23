#include <atomic>
#include <climits>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/files.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/producers/choice_cases.hpp"
#include "checker/problem/producers/constraints_explainer.hpp"
#include "checker/problem/producers/constraints_measures.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"

namespace bycatch {
namespace {

/// Each limit takes one bit of `Situations`, so further limits are not tracked.
constexpr std::size_t kMostTrackedLimits = sizeof(Situations) * CHAR_BIT;

/// The validator and the case sources of a constraints file. The problem must outlive this.
class ConstraintsFile final : public Validator {
  public:
    ConstraintsFile(const Problem& problem, const std::string& file, std::int64_t seed)
        : generator(std::make_shared<constraints::Generator>(load_constraints(file))),
          problem_(problem),
          seed_(seed) {}

    std::optional<std::string> objection(Lane /*lane*/, const Case& test_case,
                                         bool /*candidate*/) override {
        return constraints::read_input(generator->model(), test_case.input).fault;
    }
    std::string title() const override { return generator->title(); }

    CaseSource generated_cases() {
        const std::string whose =
            problem_.sources.count(Stage::generated) > 1 ? " of " + generator->model().file : "";
        const auto numbered = [this, whose](Lane lane, std::int64_t number, const char* kind,
                                            std::optional<constraints::Generated> generated) {
            auto made =
                checked_case(lane, std::move(generated),
                             fmt::format("{}case {}{} (seed {})", kind, number, whose, seed_));
            if (made) made->number = number;
            return made;
        };
        return {.title = "case",
                .make =
                    [this, numbered](Lane lane, std::int64_t number) {
                        return numbered(lane, number, "", generator->generate(seed_, number));
                    },
                .make_easier =
                    [this, numbered](Lane lane, std::int64_t number) {
                        const auto generate = [&](const constraints::Ceilings& ceilings) {
                            return generator->generate(seed_, number, ceilings);
                        };
                        return numbered(lane, number, "an easier ",
                                        within_capacity(problem_, generator->model(), number,
                                                        /*at_speed=*/true, generate));
                    },
                .why_skipped =
                    [this] {
                        return "the validator rejects what " + generator->model().file + " allows";
                    }};
    }

    /// The first pass over the sizes goes as far as the reference can; later ones stay quick.
    std::vector<CaseSource> scaled_cases() {
        const std::int64_t rungs = generator->rungs();
        if (rungs == 0) return {};
        const auto make = [this, rungs](Lane lane, std::int64_t number) {
            const auto generate = [&](const constraints::Ceilings& ceilings) {
                return generator->scaled(seed_, number, ceilings);
            };
            return checked_case(lane,
                                within_capacity(problem_, generator->model(), number,
                                                /*at_speed=*/number > rungs, generate),
                                fmt::format("scaled case {} (seed {})", number, seed_));
        };
        return {{.title = "scaled case", .make = make, .least = rungs}};
    }

    CaseSource cases_at_limits() {
        const std::vector<constraints::LimitCase> cases = generator->limit_cases();
        return {"case at a limit", std::ssize(cases),
                [this, cases](Lane lane, std::int64_t number) {
                    const constraints::LimitCase& wanted = cases[number - 1];
                    return checked_case(lane, generator->at_limit(wanted, seed_),
                                        fmt::format("a case with {} (seed {})",
                                                    generator->name_of(wanted.limit), seed_));
                }};
    }

    CaseSource largest_cases() {
        const std::vector<std::string> kinds = generator->largest_kinds();
        return {"largest case", std::ssize(kinds), [this, kinds](Lane lane, std::int64_t number) {
                    return checked_case(lane, generator->largest(number - 1, seed_),
                                        "a largest case with " + kinds[number - 1]);
                }};
    }

    std::vector<std::string> describe(const Coverage& coverage) const {
        const std::vector<constraints::Limit>& limits = generator->limits();
        std::vector<std::string> reached;
        std::vector<std::string> missed;
        for (std::size_t i = 0; i < std::min(limits.size(), kMostTrackedLimits); ++i)
            ((coverage.reached >> i & 1U) != 0 ? reached : missed)
                .push_back(generator->name_of(limits[i]));
        std::vector<std::string> evidence;
        if (!reached.empty())
            evidence.push_back("Limits reached: " + text::join(reached, ", ") + ".");
        // A case that is too large for the reference shows only that the program does not crash.
        if (!missed.empty())
            evidence.push_back("Not reached with a checked answer: " + text::join(missed, ", ") +
                               ".");
        if (limits.size() > kMostTrackedLimits)
            evidence.push_back(fmt::format("These are the first {} of {} limits.",
                                           kMostTrackedLimits, limits.size()));
        return evidence;
    }

    std::vector<std::string> warnings() const {
        if (rejected_ == 0) return {};
        const std::int64_t made = accepted_ + rejected_;
        return {fmt::format(
            "the validator rejected {} of the {} made from {} ({:.0f}%); those were skipped",
            text::with_commas(rejected_), text::counted(made, "input"), generator->model().file,
            100.0 * static_cast<double>(rejected_) / static_cast<double>(made))};
    }

    const std::shared_ptr<constraints::Generator> generator;

  private:
    std::optional<Case> checked_case(Lane lane, std::optional<constraints::Generated> made,
                                     std::string origin) {
        if (!made) return std::nullopt;
        InputSize size = size_by_variables(generator->model(), made->input, made->seen);
        choices::Recording recording(std::move(made->input), std::move(made->trace));
        recording.producer = generator;
        std::optional<Case> result =
            problem_.valid_case(lane, std::move(recording), std::move(origin));
        ++(result ? accepted_ : rejected_);
        if (!result) return result;
        result->size = std::move(size);
        const std::vector<constraints::Limit>& limits = generator->limits();
        for (std::size_t i = 0; i < std::min(limits.size(), kMostTrackedLimits); ++i)
            result->situations |= made->is_at(limits[i]) ? Situations{1} << i : 0;
        return result;
    }

    const Problem& problem_;
    std::int64_t seed_;
    std::atomic<std::int64_t> accepted_ = 0;
    std::atomic<std::int64_t> rejected_ = 0;
};

}  // namespace

constraints::Model load_constraints(const std::string& file) {
    return constraints::parse(read_file(file), file);
}

void add_constraints(Problem& problem, const std::string& file, std::int64_t seed) {
    const auto part = std::make_shared<ConstraintsFile>(problem, file, seed);
    problem.validators.push_back(part);
    problem.readers.push_back(part->generator);
    problem.producers.push_back(
        studied_when_needed(part->generator, seed, /*has_raw_choices=*/false, [] { return true; }));
    problem.sources.emplace(Stage::generated,
                            [part] { return std::vector{part->generated_cases()}; });
    problem.sources.emplace(Stage::exhaustive,
                            [&problem, part] { return small_boxes(problem, part->generator); });
    problem.sources.emplace(Stage::scaled, [part] { return part->scaled_cases(); });
    problem.sources.emplace(Stage::boundary,
                            [part] { return std::vector{part->cases_at_limits()}; });
    problem.sources.emplace(Stage::heaviest, [part] { return std::vector{part->largest_cases()}; });
    problem.unread = part->generator->model().unread;
    problem.measures = measures_of(part->generator->model());
    problem.describe_coverage = [part](const Coverage& coverage) {
        return part->describe(coverage);
    };
    problem.warnings.emplace_back([part] { return part->warnings(); });
    problem.explainer = [part](const Case& failing, std::string_view /*wrong_output*/,
                               const Questions& questions) {
        return explain_by_constraints(part->generator, failing, questions);
    };
}

}  // namespace bycatch
