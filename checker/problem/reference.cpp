#include "checker/problem/reference.hpp"

#include <atomic>
#include <deque>
#include <utility>

#include "base/strings.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/problem/reach.hpp"
#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {
namespace {

class ReferenceProgram final : public Reference {
  public:
    ReferenceProgram(const Problem& problem, const std::vector<ProgramSpec>& programs,
                     ToolOptions options, bool sanitize)
        : problem_(problem), sanitize_(sanitize) {
        options.build.hasty = false;
        for (const ProgramSpec& program : programs)
            tools_.emplace_back("reference", program, options);
    }

    /// The sanitized build starts first, in the background, since a wrong answer will wait for it.
    void build() {
        start_sanitized_build();
        pass_over_those_that_do_not_build();
        tool().runner();
        start_sanitized_build();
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
            tool().run(lane, {posed.input}, /*failure_matters=*/true, patience.value_or(0));
        if (!outcome.succeeded()) {
            const bool exhausted =
                outcome.timed_out() || outcome.ending == exec::Ending::memory_limit;
            if (!patience || (!exhausted && posed.input.size() <= kBytesThatAlwaysFit))
                throw tool().failure(outcome, posed);
            return reach_.note_failed(
                bulk, outcome.timed_out()
                          ? "was too slow"
                          : exec::describe_ending(outcome, tool().runner().limits()));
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
        const exec::Outcome again = tool().runner().run_fresh(Lane::main, {posed.input});
        if (stated && !again.succeeded()) return;  // The file needs no brute force to vouch for it.
        if (!again.succeeded()) throw tool().failure(again, posed);
        if (const Ruling ruling = problem_.judge->rule(Lane::main, posed, again.out);
            !ruling.accepted)
            throw ToolError(disagreement(stated), posed, ruling.remark);
        if (!stated) require_defined_behaviour(posed);
    }

    Sentences warnings() {
        Sentences warnings = tool().runner().program().warnings;
        if (!passed_over_.empty()) warnings.push_back(passed_over_);
        if (const std::string shortfall = reach_.shortfall(); !shortfall.empty()) {
            warnings.push_back(tool().title() + " " + shortfall +
                               ", so inputs as large as that were run for crashes and time only");
        }
        return warnings;
    }

  private:
    Tool& tool() { return tools_.front(); }

    /// Again only if the reference, or the way to build it, has changed.
    void start_sanitized_build() {
        const toolchain::BuildOptions& options = tool().build_options();
        if (!sanitize_ || std::exchange(sanitized_like_, &options) == &options) return;
        sanitized_runner_.reset();
        sanitized_.reset();
        if (toolchain::may_be_sanitized(tool().spec().file, options))
            sanitized_ = std::make_unique<toolchain::SanitizedBuild>(tool().spec().file, options);
    }

    void pass_over_those_that_do_not_build() {
        const auto builds = [](Tool& candidate) {
            try {
                candidate.runner();
                return true;
            } catch (const Error&) {
                return false;
            }
        };
        const auto first = std::find_if(tools_.begin(), tools_.end(), builds);
        if (first == tools_.begin() || first == tools_.end()) return;
        passed_over_ =
            tool().title() + " does not build here, so " + first->spec().file + " is used";
        for (auto unbuilt = first - tools_.begin(); unbuilt > 0; --unbuilt) tools_.pop_front();
    }

    std::string disagreement(bool stated) {
        if (stated) return tool().title() + " disagrees with the answer file";
        const std::string checker = problem_.judge->title();
        return checker.empty() ? tool().title() + " gave two different answers"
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
            throw ToolError(tool().title() + " prints nothing for any input, as", posed, "");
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
            tool().title() + " has undefined behaviour, so its answer cannot be trusted,", posed,
            finding + "\nMend it, or trust it all the same with --no-sanitize.");
    }

    std::unique_ptr<exec::Runner> sanitized_runner(bool with_source_lines) {
        return std::make_unique<exec::ProcessRunner>(sanitized_->wait(with_source_lines),
                                                     tool().runner().limits(), 1);
    }

    const Problem& problem_;
    std::deque<Tool> tools_;  ///< The first is the one in use.
    std::string passed_over_;
    bool sanitize_;
    Reach reach_;
    std::atomic<bool> has_printed_ = false;
    const toolchain::BuildOptions* sanitized_like_ = nullptr;
    std::unique_ptr<toolchain::SanitizedBuild> sanitized_;
    std::unique_ptr<exec::Runner> sanitized_runner_;
};

}  // namespace

void add_reference(Problem& problem, const std::vector<ProgramSpec>& programs,
                   const ToolOptions& options, bool sanitize) {
    const auto reference = std::make_shared<ReferenceProgram>(problem, programs, options, sanitize);
    problem.reference = reference;
    problem.builds.emplace_back([reference] { reference->build(); });
    problem.warnings.emplace_back([reference] { return reference->warnings(); });
}

}  // namespace bycatch
