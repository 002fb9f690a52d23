#include "generator/constraints/drafting/outline.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <set>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "generator/constraints/drafting/walk.hpp"

namespace bycatch::constraints {
namespace {

using StepKind = Step::Kind;

// The costs approximate description length, and the cheapest outline that fits wins. So a count
// that explains several lines beats listing them.
constexpr int kLineCost = 10;
constexpr int kSingleCost = 5;
constexpr int kMostSinglesCharged = 5;
constexpr int kCountedCost = 7;
constexpr int kOneLessCost = 8;
constexpr int kOtherAmountCost = 16;
constexpr int kReusedCountCost = 2;
/// Two lines of two values are more often pairs than a square.
constexpr int kCoincidenceCost = 8;
constexpr int kCountOfOneCost = 12;
constexpr int kFixedRoundsCost = 30;
constexpr int kUntilLastLineCost = 12;
constexpr int kUntilEndCost = 36;
constexpr int kCommandsCost = 34;
constexpr int kTextCost = 42;
constexpr int kProseCost = 18;
constexpr int kListCost = 48;
/// This is high, since a list on every line would fit any numbers and explain none.
constexpr int kRepeatedListCost = 90;
/// For a value that is a number on one line and a word on another.
constexpr int kMixedColumnCost = 25;

constexpr int kMostOpenRepeats = 3;
constexpr std::size_t kMostCommands = 8;
/// A search may match this many lines, which takes about a second.
constexpr std::int64_t kOutlineWork = 15'000'000;
/// Once an outline is found, others are looked for with this much work, and up to this extra cost.
constexpr std::int64_t kFurtherOutlineWork = 2'000'000;
constexpr int kMostExtraCost = 60;

struct Candidate {
    int cost = 0;
    std::int64_t serial = 0;  ///< Of two that cost the same, the earlier wins.
    std::vector<Step> steps;
    bool is_finished = false;

    bool operator<(const Candidate& other) const {
        return std::pair(cost, serial) > std::pair(other.cost, other.serial);
    }
};

/// Whether all samples end with the same marker line, such as `0`, `0 0`, `-1`, `END` or `#`.
bool ends_with_marker(const std::vector<Sample>& samples) {
    if (samples.front().empty()) return false;
    const std::vector<std::string_view>& marker = samples.front().back().tokens;
    const auto is_marker = [](std::string_view token) {
        return text::contains(" 0 -1 # * . $ end eoi endofinput stop quit ",
                              " " + text::lowercase(token) + " ");
    };
    return std::ranges::all_of(marker, is_marker) &&
           std::ranges::all_of(samples, [&](const Sample& sample) {
               const auto is_same = [&](const SampleLine& line) { return line.tokens == marker; };
               return !sample.empty() && is_same(sample.back()) &&
                      std::ranges::count_if(sample, is_same) == 1;
           });
}

/// The extra cost of the lines that a step has matched, or nothing if it does not suit them all.
std::optional<int> cost_of_lines(const Step& step, const Sighting& sighting) {
    std::map<std::string_view, std::size_t> commands;
    std::vector<std::set<bool>> columns(step.singles + 1);
    for (const SampleLine* line : sighting.lines) {
        const std::vector<std::string_view>& tokens = line->tokens;
        if (step.kind == StepKind::list && tokens.empty()) return std::nullopt;
        if (step.kind == StepKind::commands &&
            (tokens.empty() ||
             commands.emplace(tokens[0], tokens.size()).first->second != tokens.size() ||
             commands.size() > kMostCommands || text::contains(tokens[0], "\""))) {
            return std::nullopt;
        }
        for (std::size_t i = 0; i < tokens.size(); ++i)
            columns[std::min<std::size_t>(i, step.singles)].insert(looks_numeric(tokens[i]));
    }
    if (step.kind == StepKind::commands) {
        int names = 0;
        for (const auto& [command, length] : commands) names += static_cast<int>(length) - 1;
        return commands.size() > 1 ? std::optional(names) : std::nullopt;
    }
    if (step.kind == StepKind::text) return columns.back().contains(false) ? 0 : kRepeatedListCost;
    return kMixedColumnCost *
           std::ranges::count_if(columns, [](const auto& kinds) { return kinds.size() > 1; });
}

/// The highest value of the count in any sample, or -1 unless it `suits` them all.
template <class Suits>
std::int64_t highest_count(const Amount& amount, const std::vector<Walk>& walks,
                           const Suits& suits) {
    std::int64_t most = 0;
    for (const Walk& walk : walks) {
        const auto count = walk.value_of(amount);
        if (!count || !suits(walk, *count)) return -1;
        most = std::max(most, *count);
    }
    return most;
}

class OutlineSearch {
  public:
    OutlineSearch(const std::vector<Sample>& samples, const Expectation& expected)
        : samples_(samples), expected_(expected), has_marker_(ends_with_marker(samples)) {}

    std::vector<Outline> run(std::size_t most) {
        std::vector<Outline> found;
        const Candidate tests{kLineCost + kSingleCost + kCountedCost,
                              0,
                              {{StepKind::values, 1}, {StepKind::counted, 0, {{0, 0}}}}};
        for (queue_.push(expected_.starts_with_tests ? tests : Candidate());
             !queue_.empty() && found.size() < most;) {
            const Candidate best = queue_.top();
            queue_.pop();
            if (!found.empty() && best.cost > found.front().cost + kMostExtraCost) break;
            if (best.is_finished) {
                found.push_back(outline_of(best.steps, best.cost));
                work_ = std::min(work_, kFurtherOutlineWork);
            } else if (work_ > 0) {
                expand(best);
            }
        }
        if (expected_.allows_uncounted)
            found.push_back(outline_of({{StepKind::until_end}, {StepKind::text}, {StepKind::end}},
                                       kUntilEndCost + kTextCost + kRepeatedListCost +
                                           (found.empty() ? 0 : found.back().cost)));
        return found;
    }

  private:
    Outline outline_of(const std::vector<Step>& steps, int cost) {
        Outline outline{steps, std::vector<Sighting>(steps.size()), cost};
        for (const Sample& sample : samples_) Walk(steps, sample, work_, &outline.sightings);
        return outline;
    }

    void finish(const Candidate& candidate) {
        const Outline outline = outline_of(candidate.steps, candidate.cost);
        int cost = candidate.cost;
        for (std::size_t i = 0; i < outline.steps.size(); ++i) {
            const auto extra = outline.steps[i].is_line()
                                   ? cost_of_lines(outline.steps[i], outline.sightings[i])
                                   : 0;
            if (!extra) return;
            cost += *extra;
        }
        queue_.push({cost, ++serial_, candidate.steps, true});
    }

    void offer(const Candidate& from, const Step& step, int cost) {
        constexpr int kWorkOfOffer = 30;
        work_ -= kWorkOfOffer;
        std::vector<Step> steps = from.steps;
        steps.push_back(step);
        queue_.push({from.cost + cost, ++serial_, std::move(steps)});
    }

    /// Offers the step with each count that `suits` every sample.
    template <class Suits>
    void offer_counted(const Candidate& from, Step step, int cost,
                       const std::vector<Column>& columns, const std::vector<Walk>& walks,
                       const Suits& suits) {
        for (const Column& column : columns) {
            const auto uses = std::ranges::count_if(
                from.steps, [&](const Step& one) { return one.amount.column == column; });
            const int extra =
                (uses > 0 ? kReusedCountCost : 0) + (column.first < columns.back().first ? 1 : 0);
            for (const auto& [amount, own] : {std::pair(Amount{column}, 0),
                                              {{column, 1, -1}, kOneLessCost},
                                              {{column, 1, 1}, kOtherAmountCost},
                                              {{column, 2}, kOtherAmountCost}}) {
                if (own > 0 && !expected_.allows_formulas) break;
                const std::int64_t most = highest_count(amount, walks, suits);
                step.amount = amount;
                const bool is_doubtful =
                    (uses > 0 && most == 2) ||
                    (step.singles > 0 && column.first < std::ssize(from.steps));
                const int doubt = most <= 1 ? kCountOfOneCost : is_doubtful ? kCoincidenceCost : 0;
                if (most >= 0) offer(from, step, cost + kCountedCost + extra + own + doubt);
            }
        }
    }

    void offer_lines(const Candidate& from, std::vector<Column> columns,
                     const std::vector<Walk>& walks, bool is_repeated) {
        const std::vector<std::string_view>& tokens = walks.front().line().tokens;
        const auto count = static_cast<int>(tokens.size());
        offer(from, {StepKind::values, count},
              kLineCost + kSingleCost * std::min(count, kMostSinglesCharged));
        for (int singles = 0; singles <= std::min(count, 3); ++singles) {
            offer_counted(from, {StepKind::array, singles}, kLineCost + kSingleCost * singles,
                          columns, walks, [&](const Walk& walk, std::int64_t length) {
                              return length + singles == std::ssize(walk.line().tokens);
                          });
            columns.emplace_back(from.steps.size(), singles);
        }
        const bool is_prose = count > 2 && std::ranges::none_of(tokens, looks_numeric);
        if (is_repeated && expected_.allows_commands)
            offer(from, {StepKind::commands}, kCommandsCost);
        if (expected_.allows_uncounted || !std::ranges::all_of(tokens, looks_numeric))
            offer(from, {StepKind::text}, is_prose ? kProseCost : kTextCost);
        if (expected_.allows_uncounted)
            offer(from, {StepKind::list}, is_repeated ? kRepeatedListCost : kListCost);
    }

    void offer_repeats(const Candidate& from, std::vector<Column> columns,
                       const std::vector<Walk>& walks, bool is_top) {
        // Break a tie between `n m` for m: short lines that form no grid are most often m edges.
        const auto width = std::ssize(walks.front().line().tokens);
        if (from.steps.size() == 1 && columns.size() == 2 && (width == 2 || width == 3) &&
            walks.front().value_of({columns[0]}) != width)
            std::swap(columns[0], columns[1]);
        offer_counted(from, {StepKind::counted}, 0, columns, walks,
                      [](const Walk& walk, std::int64_t rounds) {
                          return rounds <= static_cast<std::int64_t>(walk.lines_left());
                      });
        Walk ahead = walks.front();
        std::int64_t alike = 0;
        for (; ahead.lines_left() > 0 &&
               ahead.line().tokens.size() == walks.front().line().tokens.size();
             ++ahead.at)
            ++alike;
        if (alike > 2) offer(from, {StepKind::counted, 0, {kNoColumn, 1, alike}}, kFixedRoundsCost);
        if (!is_top || !expected_.allows_uncounted) return;
        const int header_cost = from.steps.empty() ? 0 : kLineCost;
        if (has_marker_) offer(from, {StepKind::until_last_line}, kUntilLastLineCost + header_cost);
        offer(from, {StepKind::until_end}, kUntilEndCost + header_cost);
    }

    void expand(const Candidate& from) {
        std::vector<Walk> walks;
        for (const Sample& sample : samples_) {
            const Walk walk(from.steps, sample, work_);
            if (!walk.fits) return;
            if (!walk.has_no_rounds) walks.push_back(walk);
        }
        if (walks.empty()) return;
        std::vector<Column> columns;
        std::vector<std::size_t> open;  // For each repeat, how many columns there are outside it.
        for (int index = 0; index < std::ssize(from.steps); ++index) {
            const Step& step = from.steps[index];
            for (int position = 0;
                 step.singles <= 2 * kMostSinglesCharged && position < step.singles; ++position)
                columns.emplace_back(index, position);
            if (step.kind == StepKind::end) {
                columns.resize(open.back());
                open.pop_back();
            } else if (!step.is_line()) {
                open.push_back(columns.size());
            }
        }
        const bool is_at_end =
            std::ranges::all_of(walks, [](const Walk& walk) { return walk.lines_left() == 0; });
        if (open.empty() && is_at_end) return finish(from);
        if (!open.empty() &&
            (from.steps.back().is_line() || from.steps.back().kind == StepKind::end))
            offer(from, {StepKind::end}, 0);
        if (is_at_end) return;
        offer_lines(from, columns, walks, !open.empty());
        if (open.size() < kMostOpenRepeats) offer_repeats(from, columns, walks, open.empty());
    }

    const std::vector<Sample>& samples_;
    Expectation expected_;
    bool has_marker_;
    std::priority_queue<Candidate> queue_;
    std::int64_t serial_ = 0;
    std::int64_t work_ = kOutlineWork;
};

}  // namespace

bool looks_numeric(std::string_view token) {
    if (token.starts_with('-')) token.remove_prefix(1);
    return !token.empty() && text::is_digit(token.front()) &&
           token.find_first_not_of("0123456789.") == std::string_view::npos;
}

std::vector<Sample> split_samples(const std::vector<std::string>& texts) {
    std::vector<Sample> samples;
    for (const std::string& sample : texts) {
        Sample& lines = samples.emplace_back();
        for (const std::string_view line : text::lines(sample))
            lines.push_back({line, text::tokens(line)});
        while (!lines.empty() && lines.back().tokens.empty()) lines.pop_back();
        if (lines.empty()) throw Error("a sample is empty");
    }
    return samples;
}

std::vector<Outline> find_outlines(const std::vector<Sample>& samples, std::size_t most,
                                   const Expectation& expected) {
    return OutlineSearch(samples, expected).run(most);
}

}  // namespace bycatch::constraints
