#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/shrink/moves/driver.hpp"

namespace bycatch {
namespace {

// Each method may spend this share of the remaining budget, and passes on what it does not use.
/// Cutting a long text down comes first, since it makes all that follows cheap.
constexpr double kCuttingShare = 0.5;
/// A generator is the best source of well-formed inputs, but may be unable to print small ones.
constexpr double kGeneratorShare = 0.35;
/// A reader knows the input's counts and ranges, so little need be left for text edits.
constexpr double kReaderShare = 0.8;

/// In bytes. A longer input is cut as text before anything records or reads it.
constexpr std::size_t kLongToRecord = 100'000;

/// How many more cases to generate: as the only way to shrink, or only to find one with choices.
constexpr std::size_t kFurtherCasesAlone = 2'000;
constexpr std::size_t kFurtherCasesForAStart = 50;

/// One failing case on its way through the shrinkers of a problem.
class Shrinking {
  public:
    Shrinking(const Problem& problem, const Case& failing, shrink::Oracle& oracle)
        : problem_(problem),
          oracle_(oracle),
          order_(failing.input),
          best_(failing.input, failing.trace),
          generator_(failing.trace.producer),
          last_number_(failing.number),
          is_long_and_generated_(failing.number > 0 && failing.input.size() > kLongToRecord) {}

    std::vector<std::string> run() {
        const bool has_validator = !problem_.validators.empty();
        if (has_validator && best_.input.size() > kLongToRecord)
            as_text(shrink::cut_down_text, kCuttingShare);
        oracle_.with_share(has_validator ? kGeneratorShare : 1, [&] { through_the_generator(); });
        if (!has_validator) return account();
        // A text edit may give a reader a new starting point, so the two alternate.
        for (bool goes_on = true; goes_on;) {
            if (through_readers()) break;
            const std::int64_t before = order_.length(best_.input);
            as_text(shrink::shrink_text, 1);
            goes_on = !problem_.readers.empty() && order_.length(best_.input) < before;
        }
        return account();
    }

  private:
    /// Records the result of one method. `means` is a phrase that follows "Shrunk".
    void note(const std::string& means, choices::Recording result, std::int64_t runs_before) {
        const auto add_to = [&](std::vector<std::string>& all) {
            if (std::ranges::count(all, means) == 0) all.push_back(means);
        };
        if (oracle_.runs() > runs_before) add_to(tried_);
        if (result.input != best_.input) add_to(helped_);
        if (order_.length(result.input) < order_.length(best_.input)) established_.clear();
        if (result.input != best_.input || result.producer) best_ = std::move(result);
    }

    template <class Shrink>
    void as_text(Shrink shrink, double share) {
        const std::int64_t runs = oracle_.runs();
        oracle_.with_share(share, [&] {
            note("by deleting and lowering values",
                 choices::Recording(shrink(best_.input, order_, oracle_)), runs);
        });
    }

    /// False if the producer has no choices for the best input, and makes no other that fails.
    bool through(const std::shared_ptr<choices::Producer>& producer) {
        const std::int64_t runs = oracle_.runs();
        auto shrunk = shrink::shrink_choices(best_, producer, order_, oracle_);
        if (!shrunk) return false;
        has_choices_ = true;
        note("with " + producer->title(), std::move(shrunk->best), runs);
        const shrink::Enumerated& box = shrunk->enumerated;
        if (box.is_everything && box.inputs == 0) {
            established_ = {"No shorter input is allowed by " + producer->title() + "."};
        } else if (box.is_everything) {
            established_ = {
                fmt::format("No shorter input fails this way: {} allows {}, and each was tried.",
                            producer->title(), text::with_commas(box.inputs))};
        } else if (box.inputs > 0) {
            established_ = {fmt::format("None of {} made of the {} smallest values fails this way.",
                                        text::counted(box.inputs, "shorter input"), box.values)};
        }
        return true;
    }

    /// False if the best input has no producer, or the producer gives nothing to shrink.
    bool through_its_producer() {
        if (!generator_) return false;
        // A producer that is also a reader is left to `through_readers`.
        const auto is_it = [&](const auto& reader) {
            return reader->title() == generator_->title();
        };
        return std::ranges::any_of(problem_.readers, is_it) || through(generator_);
    }

    void through_the_generator() {
        if (through_its_producer() || !problem_.readers.empty()) return;
        const bool has_validator = !problem_.validators.empty();
        // The generator's further cases would be as long, and the text can be cut instead.
        if (has_validator && is_long_and_generated_) return;
        // A given input has no choices, but a generated case that fails too may have.
        if (try_further_cases(kFurtherCasesForAStart) && through_its_producer()) return;
        if (!has_validator && try_further_cases(kFurtherCasesAlone - kFurtherCasesForAStart))
            through_its_producer();
    }

    /// True if a reader knew the structure and is the only validator, so text edits cannot help.
    bool through_readers() {
        // An input without lists cannot get shorter, so lowering its values gets the whole budget.
        const bool takes_all =
            problem_.validators.size() == 1 && best_.has_structure && best_.lists.empty();
        bool knew_lists = false;
        for (const auto& reader : problem_.readers) {
            oracle_.with_share(takes_all ? 1 : kReaderShare, [&] {
                if (through(reader) && best_.has_structure) knew_lists = true;
            });
        }
        return knew_lists && problem_.validators.size() == 1;
    }

    /// Generates more cases from each source in turn. True if a smaller one fails; it is kept.
    bool try_further_cases(std::size_t cases) {
        if (!sources_) sources_ = problem_.open(Stage::generated);
        if (sources_->empty()) return false;
        shrink::Reducer<choices::Recording> reducer(best_, order_.ranking(), oracle_);
        const auto make = [&](Lane lane, std::size_t index) {
            const std::size_t nth = further_cases_ + index;
            const CaseSource& source = (*sources_)[nth % sources_->size()];
            auto made = source.make(lane, last_number_ + 1 + std::int64_t(nth / sources_->size()));
            return made ? std::optional(
                              choices::Recording(std::move(made->input), std::move(made->trace)))
                        : std::nullopt;
        };
        const std::int64_t runs = oracle_.runs();
        for (const std::size_t end = further_cases_ + cases;
             further_cases_ < end && !oracle_.exhausted();) {
            // Short batches, so that the count is right when the time runs out.
            constexpr std::size_t kBatch = 25;
            const std::size_t count =
                std::min({kBatch, end - further_cases_, oracle_.affordable()});
            const std::optional<std::size_t> found = reducer.try_batch(count, make);
            if (!found && oracle_.exhausted()) break;
            oracle_.charge_attempts(std::int64_t(found ? *found + 1 : count));
            further_cases_ += found ? *found + 1 : count;
        }
        note("by trying further cases", reducer.best(), runs);
        if (reducer.steps() == 0) return false;
        generator_ = best_.producer;
        return true;
    }

    std::vector<std::string> account() const {
        const std::string advice = " To shrink it further, add --validator or --constraints.";
        if (problem_.validators.empty() && !has_choices_) {
            if (further_cases_ == 0)
                return {"Nothing tells which smaller inputs are valid." + advice};
            const std::string cases = text::counted(std::int64_t(further_cases_), "further case");
            return {"Of " + cases + ", none that is shorter fails this way." + advice};
        }
        std::vector<std::string> account;
        if (!established_.empty()) {
            account = established_;
        } else if (!helped_.empty()) {
            account.push_back("Shrunk " + text::join(helped_, ", then ") + ".");
        } else if (!tried_.empty()) {
            account.push_back("No smaller failing input was found " + text::join(tried_, ", or ") +
                              ".");
        } else {
            account.emplace_back("No smaller valid input was found to try.");
        }
        if (problem_.validators.empty())
            account.emplace_back(
                "Only the generator's own output was tried; --validator or --constraints allows "
                "any.");
        return account;
    }

    const Problem& problem_;
    shrink::Oracle& oracle_;
    shrink::TextOrder order_;
    choices::Recording best_;
    /// The producer of the case from which the best input was derived.
    std::shared_ptr<choices::Producer> generator_;
    std::int64_t last_number_;  ///< Further cases start after this one.
    bool is_long_and_generated_;

    std::optional<std::vector<CaseSource>> sources_;
    std::size_t further_cases_ = 0;

    bool has_choices_ = false;
    std::vector<std::string> tried_;
    std::vector<std::string> helped_;
    std::vector<std::string> established_;
};

}  // namespace

Shrinker general_shrinker(const Problem& problem) {
    return [&problem](const Case& failing, shrink::Oracle& oracle) {
        return Shrinking(problem, failing, oracle).run();
    };
}

}  // namespace bycatch
