#include "checker/problem/generators.hpp"

#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "checker/exec/protocol.hpp"

namespace bycatch {
namespace {

/// A user's generator: it gets a seed, and prints one input.
class GeneratorProgram {
  public:
    GeneratorProgram(const ProgramSpec& spec, const ToolOptions& options, bool is_one_of_several)
        : seed_(options.seed),
          label_(is_one_of_several ? " of " + Path(spec.file).filename().string() : ""),
          tool_("generator", spec, options,
                [arguments = spec.arguments](const auto& file, const auto& build) {
                    exec::Program program = toolchain::build(file, build);
                    program.add_arguments({std::string(exec::protocol::kArgumentSlot)});
                    program.add_arguments(arguments);
                    // It reads no case. A file that it writes in place of stdout is its output.
                    std::erase_if(program.local_files,
                                  [](const exec::LocalFile& local) { return !local.written; });
                    return program;
                }) {}

    void build() { tool_.runner(); }

    Case generate(Lane lane, std::int64_t number) {
        // Consecutive, so that no two cases of a run share one; from a start that its seed picks.
        const std::string seed = std::to_string((Random(seed_, 0).next() + number) & kLargestSeed);
        Case made{.origin = fmt::format("case {}{} (seed {}, generator seed {})", number, label_,
                                        seed_, seed),
                  .number = number};
        const exec::Job job{.argument = seed};
        exec::Outcome outcome = tool_.run(lane, job);
        if (!outcome.succeeded()) throw tool_.failure(outcome, made);
        if (number == 1) repeatable_ = tool_.runner().run_fresh(lane, job).out == outcome.out;
        made.input = std::move(outcome.out);
        watch_variety(made.input, number);
        return made;
    }

    Sentences warnings() const {
        const std::int64_t distinct = std::ssize(distinct_);
        if (distinct == 1 && watched_ >= 5) {
            return {
                fmt::format("{} ignores its seed: it printed the same input for {} seeds. The seed "
                            "is its first argument",
                            tool_.title(), watched_)};
        }
        if (distinct > 0 && 4 * distinct <= watched_) {
            return {fmt::format("{} repeats itself: {} seeds gave only {} different inputs",
                                tool_.title(), watched_, distinct)};
        }
        if (repeatable_) return {};
        return {tool_.title() +
                " ignores its seed: one seed gave two different inputs, so --seed cannot repeat "
                "this run"};
    }

  private:
    void watch_variety(const std::string& input, std::int64_t number) {
        constexpr std::int64_t kMostWatched = 500;
        if (number > kMostWatched) return;
        const std::lock_guard lock(mutex_);
        watched_ = std::max(watched_, number);
        distinct_.insert(std::hash<std::string>()(input));
    }

    std::int64_t seed_;
    std::string label_;
    Tool tool_;

    std::mutex mutex_;
    std::int64_t watched_ = 0;
    std::unordered_set<std::size_t> distinct_;
    std::atomic<bool> repeatable_ = true;
};

}  // namespace

void add_generators(Problem& problem, const std::vector<ProgramSpec>& generators,
                    const ToolOptions& options, Inspection inspect) {
    if (!inspect) {
        inspect = [&problem](Lane lane, Case& made) {
            problem.require_valid(lane, made, "the generator's own output");
        };
    }
    for (const ProgramSpec& spec : generators) {
        const auto generator =
            std::make_shared<GeneratorProgram>(spec, options, generators.size() > 1);
        const auto make = [generator, inspect](Lane lane, std::int64_t number) {
            Case made = generator->generate(lane, number);
            inspect(lane, made);
            return made;
        };
        problem.sources.emplace(Stage::generated, [make] {
            return std::vector<CaseSource>{{.title = "case", .make = make}};
        });
        problem.builds.emplace_back([generator] { generator->build(); });
        problem.warnings.emplace_back([generator] { return generator->warnings(); });
    }
}

}  // namespace bycatch
