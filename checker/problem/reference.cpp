#include "checker/problem/reference.hpp"

#include <atomic>

#include "base/strings.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/problem/reach.hpp"
#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {
namespace {

class ReferenceProgram final : public Reference {
  public:
    ReferenceProgram(const Problem& problem, const ProgramSpec& spec, const ToolOptions& options,
                     bool sanitize)
        : problem_(problem), tool_("reference", spec, options), sanitize_(sanitize) {}

    /// The sanitized build follows in the background, since a wrong answer will wait for it.
    void build() {
        const toolchain::BuildOptions& options = tool_.build_options();
        if (sanitize_ && !sanitized_ && toolchain::may_be_sanitized(tool_.spec().file, options))
            sanitized_ = std::make_unique<toolchain::SanitizedBuild>(tool_.spec().file, options);
    }

    void answer(Lane lane, Case& posed) override {
        // A brute force's arrays and recursion hold far more than this.
        constexpr std::size_t kBytesThatAlwaysFit = 1'024;
        const bool guarded = posed.may_outgrow_reference;
        const Reach::Bulk bulk = guarded ? Reach::Bulk::of(posed.input) : Reach::Bulk{};
        posed.answer = Case::Answer::too_hard;
        if (guarded && reach_.excludes(bulk)) return;

        const std::optional<double> patience = guarded ? reach_.patience(bulk) : std::nullopt;
        exec::Outcome outcome =
            tool_.run(lane, {posed.input}, /*failure_matters=*/true, patience.value_or(0));
        if (!outcome.succeeded()) {
            const bool exhausted =
                outcome.timed_out() || outcome.ending == exec::Ending::memory_limit;
            if (!patience || (!exhausted && posed.input.size() <= kBytesThatAlwaysFit))
                throw tool_.failure(outcome, posed);
            return reach_.note_failed(
                bulk, outcome.timed_out()
                          ? "was too slow"
                          : exec::describe_ending(outcome, tool_.runner().limits()));
        }
        reach_.note_answered(outcome.wall_seconds);
        if (!text::trim(outcome.out).empty()) has_printed_ = true;
        posed.answer = Case::Answer::computed;
        posed.expected = std::move(outcome.out);
        posed.reference_seconds = outcome.cpu_seconds;
    }

    void confirm(const Case& posed) override {
        const bool stated = posed.answer == Case::Answer::stated;
        if (!stated) require_some_output(posed);
        const exec::Outcome again = tool_.runner().run_fresh(Lane::main, {posed.input});
        if (stated && !again.succeeded()) return;  // The file needs no brute force to vouch for it.
        if (!again.succeeded()) throw tool_.failure(again, posed);
        if (const Ruling ruling = problem_.judge->rule(Lane::main, posed, again.out);
            !ruling.accepted)
            throw ToolError(disagreement(stated), posed, ruling.remark);
        if (!stated) require_defined_behaviour(posed);
    }

    Sentences warnings() const {
        const std::string shortfall = reach_.shortfall();
        if (shortfall.empty()) return {};
        return {tool_.title() + " " + shortfall +
                ", so inputs as large as that were run for crashes and time only"};
    }

  private:
    std::string disagreement(bool stated) const {
        if (stated) return tool_.title() + " disagrees with the answer file";
        const std::string checker = problem_.judge->title();
        return checker.empty() ? tool_.title() + " gave two different answers"
                               : checker + " rejected the reference's own answer";
    }

    /// An empty answer can be right, but not on every input.
    void require_some_output(const Case& posed) {
        constexpr int kChancesToPrint = 50;
        if (has_printed_) return;
        const std::vector<CaseSource> sources = problem_.open(Stage::generated);
        if (sources.empty()) return;
        for (int number = 1; number <= kChancesToPrint && !has_printed_; ++number) {
            std::optional<Case> other = sources.front().make(Lane::main, number);
            if (other) answer(Lane::main, *other);
        }
        if (!has_printed_)
            throw ToolError(tool_.title() + " prints nothing for any input, as", posed, "");
    }

    void require_defined_behaviour(const Case& posed) {
        build();
        if (!sanitized_) return;
        if (!sanitized_runner_) {
            try {
                sanitized_runner_ = sanitized_runner(/*with_source_lines=*/false);
            } catch (const Error&) {
                sanitize_ = false;  // This machine cannot tell, which is no fault of the reference.
                return sanitized_.reset();
            }
        }
        if (!toolchain::has_finding(sanitized_runner_->run_fresh(Lane::main, {posed.input})))
            return;
        const auto with_lines = sanitized_runner(/*with_source_lines=*/true);
        const std::string finding = toolchain::summarise_finding(
            with_lines->run_fresh(Lane::main, {posed.input}), with_lines->program());
        if (finding.empty()) return;
        throw ToolError(
            tool_.title() + " has undefined behaviour, so its answer cannot be trusted,", posed,
            finding + "\nMend it, or trust it all the same with --no-sanitize.");
    }

    std::unique_ptr<exec::Runner> sanitized_runner(bool with_source_lines) {
        return std::make_unique<exec::ProcessRunner>(sanitized_->wait(with_source_lines),
                                                     tool_.runner().limits(), 1);
    }

    const Problem& problem_;
    Tool tool_;
    bool sanitize_;
    Reach reach_;
    std::atomic<bool> has_printed_ = false;
    std::unique_ptr<toolchain::SanitizedBuild> sanitized_;
    std::unique_ptr<exec::Runner> sanitized_runner_;
};

}  // namespace

void add_reference(Problem& problem, const ProgramSpec& spec, const ToolOptions& options,
                   bool sanitize) {
    const auto reference = std::make_shared<ReferenceProgram>(problem, spec, options, sanitize);
    problem.reference = reference;
    problem.builds.emplace_back([reference] { reference->build(); });
    problem.warnings.emplace_back([reference] { return reference->warnings(); });
}

}  // namespace bycatch
