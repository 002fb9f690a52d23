#pragma once

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "generator/constraints/drafting/outline.hpp"

namespace bycatch::constraints {

/// Only this many values at the start of a line are compared with the lengths of words.
inline constexpr int kMostSinglesWatched = 5;
inline const SampleLine kBlankLine;

/// Matches an outline against a sample. A repeat with no `end` step yet is followed for one round.
class Walk {
  public:
    Walk(const std::vector<Step>& steps, const Sample& sample, std::int64_t& work,
         std::vector<Sighting>* sightings = nullptr)
        : steps_(steps),
          sample_(sample),
          work_(work),
          sightings_(sightings),
          latest_(steps.size()) {
        fits = follow(0, steps.size());
    }

    const SampleLine& line() const { return at < sample_.size() ? sample_[at] : kBlankLine; }
    std::size_t lines_left() const { return sample_.size() - std::min(at, sample_.size()); }

    /// Evaluates a count. A column of a step not yet in the outline is read from the next line.
    std::optional<std::int64_t> value_of(const Amount& amount) const {
        if (amount.column == kNoColumn) return amount.offset;
        const auto& [step, position] = amount.column;
        const SampleLine* source = step < std::ssize(latest_) ? latest_[step] : &line();
        if (source == nullptr || position >= std::ssize(source->tokens)) return std::nullopt;
        const std::string_view token = source->tokens[position];
        const auto value = text::parse<std::int32_t>(token);
        if (!value || *value < 0 || token.starts_with('-') ||
            (token.size() > 1 && token.front() == '0'))
            return std::nullopt;
        const std::int64_t result = amount.factor * *value + amount.offset;
        return result < 0 ? std::nullopt : std::optional(result);
    }

    bool fits = false;
    bool has_no_rounds = false;  ///< The sample skips an open repeat, so it gives no evidence.
    std::size_t at = 0;

  private:
    bool take_line(std::size_t index) {
        const Step& step = steps_[index];
        const SampleLine& next = *(latest_[index] = &line());
        const auto count = std::ssize(next.tokens);
        if (at++ >= sample_.size() && (step.kind > Step::Kind::array || at > sample_.size() + 1))
            return false;
        if (step.kind == Step::Kind::values && count != step.singles) return false;
        if (step.kind == Step::Kind::array && value_of(step.amount) != count - step.singles)
            return false;
        if (sightings_ != nullptr) note(index, next);
        return --work_ > 0 || sightings_ != nullptr;
    }

    void note(std::size_t index, const SampleLine& next) {
        Sighting& sighting = (*sightings_)[index];
        for (int position = 0; position < std::min(steps_[index].singles, kMostSinglesWatched);
             ++position) {
            std::vector<Column>& lengths = sighting.lengths[position];
            for (int step = 0; sighting.lines.empty() && step <= static_cast<int>(index); ++step) {
                const int singles =
                    step == static_cast<int>(index) ? position : steps_[step].singles;
                for (int earlier = 0; earlier < std::min(singles, kMostSinglesWatched); ++earlier)
                    lengths.emplace_back(step, earlier);
            }
            std::erase_if(lengths, [&](const Column& column) {
                return value_of({column}) != std::ssize(next.tokens[position]);
            });
        }
        sighting.lines.push_back(&next);
    }

    std::size_t end_of(std::size_t opening) const {
        std::size_t index = opening + 1;
        for (int depth = 1; index < steps_.size(); ++index) {
            if (!steps_[index].is_line() &&
                (depth += steps_[index].kind == Step::Kind::end ? -1 : 1) == 0)
                break;
        }
        return index;
    }

    bool repeat(std::size_t index, std::size_t end) {
        const Step& step = steps_[index];
        const auto count = step.kind == Step::Kind::counted ? value_of(step.amount) : 0;
        if (!count || *count > static_cast<std::int64_t>(lines_left()) + 1) return false;
        const std::size_t kept = step.kind == Step::Kind::until_last_line ? 1 : 0;
        const auto has_more = [&](std::int64_t round) {
            return step.kind == Step::Kind::counted ? round < *count : lines_left() > kept;
        };
        if (end == steps_.size()) {
            has_no_rounds = !has_more(0);
            return has_no_rounds || follow(index + 1, end);
        }
        std::int64_t round = 0;
        for (; has_more(round); ++round) {
            const std::size_t before = at;
            // Without a count, a round that takes no line would repeat for ever.
            if (!follow(index + 1, end) || (at == before && step.kind != Step::Kind::counted))
                return false;
        }
        std::fill(latest_.begin() + index, latest_.begin() + end, nullptr);
        if (sightings_ != nullptr) (*sightings_)[index].rounds.push_back(round);
        if (lines_left() < kept) return false;
        at += kept;
        return true;
    }

    bool follow(std::size_t index, std::size_t stop) {
        for (; index < stop; ++index) {
            if (steps_[index].is_line()) {
                if (!take_line(index)) return false;
                continue;
            }
            const std::size_t end = end_of(index);
            if (!repeat(index, end)) return false;
            index = end;
        }
        return true;
    }

    const std::vector<Step>& steps_;
    const Sample& sample_;
    std::int64_t& work_;
    std::vector<Sighting>* sightings_;
    std::vector<const SampleLine*> latest_;
};

}  // namespace bycatch::constraints
