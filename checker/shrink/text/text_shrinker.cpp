#include "checker/shrink/text/text_shrinker.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/shrink/choices/sampler.hpp"
#include "checker/shrink/choices/values.hpp"
#include "checker/shrink/text/labels.hpp"
#include "checker/shrink/text/stencil.hpp"

namespace bycatch::shrink {
namespace {

using TextReducer = Reducer<std::string>;
using TextCuts = std::vector<Cut<std::string>>;

/// Above this, every pass but the cheapest waits until those have nothing left to cut.
constexpr std::size_t kLongText = 2'000;
/// The values of a longer text are not lowered: as choices, they take tens of times its memory.
constexpr std::size_t kLongestToLower = 200'000;
/// A search that finds nothing ends after this part of all the runs, so that a result comes soon.
constexpr double kTextSearchShare = 0.4;
/// For each of the costlier passes on a text that has so far stayed long.
constexpr double kShareWhileLong = 0.4;
/// What cuts and searches may spend before the values of their result have to be lowered.
constexpr double kShareBeforeLowering = 0.8;

TextCuts cuts_of(const Document& document, const Guess& guess, Naming naming) {
    TextCuts cuts;
    std::optional<Structure> structure = structure_of(document, guess, naming);
    if (!structure) return cuts;
    std::vector<Cut<Edit>> edits = deletions_of(std::move(*structure));
    // The plain deletion comes last, and is the same for every naming.
    if (naming != Naming::nothing && !guess.strands.empty() && !edits.empty()) edits.pop_back();
    for (const Cut<Edit>& cut : edits) {
        cuts.push_back(cut.then<std::string>(
            [text = document.text()](const Edit& edit) { return edited(text, edit); }));
    }
    return cuts;
}

class TextShrinker {
  public:
    TextShrinker(std::string failing, const TextOrder& order, Oracle& oracle)
        : order_(order),
          oracle_(oracle),
          search_runs_(std::int64_t(kTextSearchShare * static_cast<double>(oracle.runs_left()))),
          reducer_(std::move(failing),
                   {.text = [](const std::string& text) { return text; }, .rank = std::cref(order)},
                   oracle) {
        std::string_view rest = std::string_view(reducer_.best()).substr(0, kTellingBytes);
        for (std::string_view token; !(token = text::take_token(rest)).empty();)
            largest_ = std::max(largest_, text::parse(token).value_or(0));
    }

    std::string best() && { return std::move(reducer_).best(); }

    /// Goes back to the cheapest pass whenever the text has halved.
    void cut_down() {
        for (std::size_t before = SIZE_MAX; size() > kLongText && size() <= before / 2;) {
            before = size();
            for (const std::size_t parts : {kOnlyTheEnd, kByHalves, kCoarsely}) {
                if (size() > before / 2) cut(parts, before / 2);
            }
        }
    }

    void run() {
        cut_down();
        do {
            for (std::size_t before = SIZE_MAX;
                 before != reducer_.steps() && !oracle_.exhausted();) {
                before = reducer_.steps();
                shorten();
                lower_values();
            }
        } while (search());
    }

  private:
    std::size_t size() const { return reducer_.best().size(); }

    /// The guesses for one count of the best; after the last count, those without any.
    const std::vector<Guess>& guesses(std::size_t ordinal) {
        if (std::exchange(indexed_at_, reducer_.steps()) != reducer_.steps()) {
            document_.emplace(reducer_.best());
            counts_ = counts_in(*document_);
            guessed_ordinal_ = SIZE_MAX;
        }
        if (std::exchange(guessed_ordinal_, ordinal) != ordinal) {
            guesses_ = ordinal < counts_.size() ? guesses_for(*document_, counts_[ordinal])
                                                : free_guesses(*document_);
        }
        return guesses_;
    }

    /// Calls `visit` with a way to find the cuts of each guess and naming, until it returns false.
    /// Plain deletions come first, being the cheapest to make: with few queries left, their
    /// labels are soon dealt with.
    template <class Visit>
    void for_each_guess(const Visit& visit) {
        const auto visit_count = [&](std::size_t ordinal, Naming naming) {
            for (std::size_t index = 0; index < guesses(ordinal).size(); ++index) {
                const auto find = [&] {
                    const std::vector<Guess>& now = guesses(ordinal);
                    return index < now.size() ? cuts_of(*document_, now[index], naming)
                                              : TextCuts();
                };
                if (oracle_.exhausted() || !visit(find)) return false;
            }
            return true;
        };
        guesses(0);
        for (const Naming naming : kNamings) {
            for (std::size_t ordinal = 0; ordinal < counts_.size(); ++ordinal) {
                if (!visit_count(ordinal, naming)) return;
            }
        }
        visit_count(counts_.size(), Naming::nothing);
    }

    void cut(std::size_t parts, std::size_t until_size = 0) {
        for_each_guess([&](const auto& find) {
            try_cuts(reducer_, find, parts);
            return size() > until_size;
        });
    }

    /// Afterwards no item can go by any guess. A wrong guess is cheap to refute in large chunks,
    /// so those go first.
    void shorten() {
        constexpr std::size_t kMiddling = 32;
        reducer_.to_fixed_point({[&](TextReducer&) { cut(kCoarsely); }});
        if (size() > kLongText) {
            oracle_.with_share(kShareWhileLong, [&] { lower_values(/*one_by_one=*/false); });
            oracle_.with_share(kShareWhileLong, [&] { cut(kMiddling); });
        }
        oracle_.with_share(kShareBeforeLowering, [&] {
            reducer_.to_fixed_point({[&](TextReducer&) { cut(kFinely); }});
            trade();
        });
    }

    /// With the largest values, fewer of them may reach a sum that overflows.
    void trade() {
        if (size() > kLongText) return;
        const auto inflate = [&](std::string text) {
            Stencil stencil(std::move(text), order_, {.ceiling = largest_});
            const ReplayRequest request =
                at_an_end(request_for(stencil.recording()), stencil.roles(), &Choice::high);
            return stencil.replay(Lane::main, request)->input;
        };
        const auto find = [&] {
            TextCuts cuts = valid_cuts();
            for (Cut<std::string>& cut : cuts) cut = cut.then<std::string>(inflate);
            return cuts;
        };
        try_cuts(reducer_, find, kFinely);
    }

    void lower_values(bool one_by_one = true) {
        if (size() > kLongestToLower) return;
        // Whether numbers start at 0 or at 1 is not known, and a whole group must be valid at once.
        for (const std::int64_t floor : {1, 0}) {
            const auto stencil = std::make_shared<Stencil>(
                reducer_.best(), order_, Leeway{.floor = floor, .sees_labels = false});
            Recording start = stencil->recording();
            start.producer = stencil;
            ChoiceReducer values = reducer_of(std::move(start), order_, oracle_);
            lower_in_bulk(values, stencil->roles());
            if (one_by_one) lower_one_by_one(values, stencil->roles());
            if (values.steps() > 0) reducer_.take(values.best().input);
        }
    }

    /// The cuts by which the validator has let an item go.
    TextCuts valid_cuts() {
        constexpr std::size_t kMostLooks = 12;
        TextCuts valid;
        for_each_guess([&](const auto& find) {
            for (Cut<std::string>& cut : find()) {
                for (std::size_t item = 0; item < std::min(cut.items, kMostLooks); ++item) {
                    if (!oracle_.has_passed(*cut.apply(cut.items - 1 - item, 1))) continue;
                    valid.push_back(std::move(cut));
                    break;
                }
            }
            return true;
        });
        return valid;
    }

    /// Where no deletion fails by itself, one may together with other values. True if one does.
    bool search() {
        constexpr std::size_t kSamplesInARound = 200;
        constexpr std::int64_t kMostSamplesForARun = 8;
        if (size() > kLongText) return false;
        const TextCuts cuts = valid_cuts();
        const std::int64_t first_run = oracle_.runs();
        const auto sample = [&](std::size_t index) {
            Random random(round_, index);
            const Leeway leeway{.floor = random.below(2),
                                .ceiling = random.pick<std::int64_t>({0, 3, 9, largest_}),
                                .spares_counts = !random.one_in(6),
                                .sees_labels = !random.one_in(3)};
            Stencil stencil(*cuts[random.below(cuts.size())].apply_at_random(random), order_,
                            leeway);
            const ReplayRequest request =
                Sampler(stencil.recording(), stencil.roles()).varied(random);
            return stencil.replay(Lane::main, request)->input;
        };
        bool found = false;
        oracle_.with_share(kShareBeforeLowering, [&] {
            for (std::int64_t rounds = 0; !cuts.empty() && !found && !oracle_.exhausted();
                 ++rounds) {
                const std::int64_t spent = oracle_.runs() - first_run;
                // Where few samples are new and valid, there is little left to find.
                if (spent >= search_runs_ ||
                    (rounds - 3) * std::int64_t{kSamplesInARound} > kMostSamplesForARun * spent)
                    break;
                ++round_;
                found = reducer_.try_first(kSamplesInARound, sample).has_value();
            }
        });
        return found;
    }

    const TextOrder& order_;
    Oracle& oracle_;
    std::int64_t search_runs_;
    TextReducer reducer_;
    std::int64_t largest_ = 0;  ///< Of the numbers that the input had at first.
    std::uint64_t round_ = 0;

    // What is known of the best, as of some step.
    std::size_t indexed_at_ = SIZE_MAX;
    std::optional<Document> document_;
    std::vector<Count> counts_;
    std::size_t guessed_ordinal_ = SIZE_MAX;
    std::vector<Guess> guesses_;
};

}  // namespace

std::string cut_down_text(std::string failing, const TextOrder& order, Oracle& oracle) {
    TextShrinker shrinker(std::move(failing), order, oracle);
    shrinker.cut_down();
    return std::move(shrinker).best();
}

std::string shrink_text(std::string failing, const TextOrder& order, Oracle& oracle) {
    TextShrinker shrinker(std::move(failing), order, oracle);
    shrinker.run();
    return std::move(shrinker).best();
}

}  // namespace bycatch::shrink
