#include "checker/shrink/text/text_subject.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

/// Above this many bytes, going through every guess is too slow to do often.
constexpr std::size_t kLongText = 2'000;
/// Above this many bytes, the choices would take too much memory, so no values are lowered.
constexpr std::size_t kLongestToLower = 200'000;

Cuts cuts_of(const Document& document, const Guess& guess, Naming naming) {
    Cuts cuts;
    std::optional<Structure> structure = structure_of(document, guess, naming);
    if (!structure) return cuts;
    std::vector<Cut<Edit>> edits = deletions_of(std::move(*structure));
    // The plain deletion comes last, and is the same for every naming.
    if (naming != Naming::nothing && !guess.strands.empty() && !edits.empty()) edits.pop_back();
    for (const Cut<Edit>& cut : edits) {
        cuts.push_back(cut.then<Proposal>(
            [text = document.text()](const Edit& edit) { return edited(text, edit); }));
    }
    return cuts;
}

}  // namespace

TextSubject::TextSubject(std::string failing, const TextOrder& text_order, Oracle& oracle)
    : Subject(Recording(std::move(failing)), text_order, oracle) {
    std::string_view rest = std::string_view(best().input).substr(0, kTellingBytes);
    for (std::string_view token; !(token = text::take_token(rest)).empty();)
        largest_ = std::max(largest_, text::parse(token).value_or(0));
}

bool TextSubject::is_long() const { return best().input.size() > kLongText; }

/// Returns the guesses for one count of the best. An ordinal past the last gives `free_guesses`.
const std::vector<Guess>& TextSubject::guesses(std::size_t ordinal) {
    if (std::exchange(indexed_at_, steps()) != steps()) {
        document_.emplace(best().input);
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
/// Plain deletions come first, since they are the cheapest and leave fewer labels for the others.
void TextSubject::for_each_guess(const std::function<bool(const std::function<Cuts()>&)>& visit) {
    const auto visit_count = [&](std::size_t ordinal, Naming naming) {
        for (std::size_t index = 0; index < guesses(ordinal).size(); ++index) {
            const auto find = [&] {
                const std::vector<Guess>& now = guesses(ordinal);
                return index < now.size() ? cuts_of(*document_, now[index], naming) : Cuts();
            };
            if (exhausted() || !visit(find)) return false;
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

/// Whether a guess has one way to delete, which changes no label, and whose shortest start is
/// valid.
bool TextSubject::is_plainly_right(const Cuts& cuts) const {
    if (cuts.size() != 1 || cuts.front().items <= kShortestStart) return false;
    const Cut<Proposal>& cut = cuts.front();
    return oracle().has_passed(
        std::get<std::string>(*cut.apply(kShortestStart, cut.items - kShortestStart)));
}

void TextSubject::delete_items(std::size_t parts) {
    constexpr std::size_t kFinerParts = 16;
    forget_sound_cuts();
    // Once a long text has halved, the driver does better to start again with its cheapest cuts.
    const std::int64_t enough = is_long() ? length() / 2 : -1;
    for_each_guess([&](const auto& find) {
        try_cuts(*this, find, parts);
        // A failure that needs a few scattered items, such as a cycle, survives only finer cuts.
        for (std::int64_t before = INT64_MAX; parts == kByHalves && length() > enough &&
                                              length() < before && is_plainly_right(find());) {
            before = length();
            try_cuts(*this, find, kFinerParts);
        }
        return length() > enough;
    });
}

/// A cut is sound if deleting one of its last items has already given a valid input that passed.
Cuts TextSubject::find_sound_cuts() {
    constexpr std::size_t kMostLooks = 12;
    Cuts sound;
    if (is_long()) return sound;
    for_each_guess([&](const auto& find) {
        for (Cut<Proposal>& cut : find()) {
            for (std::size_t item = 0; item < std::min(cut.items, kMostLooks); ++item) {
                if (!oracle().has_passed(
                        std::get<std::string>(*cut.apply(cut.items - 1 - item, 1))))
                    continue;
                sound.push_back(std::move(cut));
                break;
            }
        }
        return true;
    });
    return sound;
}

void TextSubject::for_each_reading(const std::function<void()>& work) {
    if (best().input.size() > kLongestToLower) return;
    // Whether numbers start at 0 or at 1 is not known, and a whole group must be valid at once.
    for (const std::int64_t floor : {1, 0}) {
        stencil_ = std::make_unique<Stencil>(best().input, order,
                                             Leeway{.floor = floor, .sees_labels = false});
        Trace trace = stencil_->recording();
        // The reducer skips requests that it has seen, so each stencil needs a seed of its own.
        trace.seed = static_cast<std::int64_t>(std::hash<std::string>()(best().input) + floor);
        restate(std::move(trace), stencil_->roles());
        work();
    }
    restate({}, {});
}

std::optional<Recording> TextSubject::replay(Lane lane, const ReplayRequest& request) const {
    std::optional<Recording> made = stencil_->replay(lane, request);
    made->seed = best().seed;
    return made;
}

Proposal TextSubject::revalued(Proposal cut, const Revalue& change, Random* random) const {
    const Leeway leeway = random == nullptr
                              ? Leeway{.ceiling = largest_}
                              : Leeway{.floor = random->below(2),
                                       .ceiling = random->pick<std::int64_t>({0, 3, 9, largest_}),
                                       .spares_counts = !random->one_in(6),
                                       .sees_labels = !random->one_in(3)};
    Stencil stencil(std::get<std::string>(std::move(cut)), order, leeway);
    ReplayRequest request = request_for(stencil.recording());
    change(request, stencil.recording(), stencil.roles());
    return stencil.replay(Lane::main, request)->input;
}

}  // namespace bycatch::shrink
