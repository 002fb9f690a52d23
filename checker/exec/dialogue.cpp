#include "checker/exec/dialogue.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "checker/exec/host.hpp"

namespace bycatch::exec {
namespace {

using Speaker = Transcript::Speaker;

/// After a rejection the solution may still end by itself, which keeps its warm host.
constexpr double kSecondsToEnd = 0.05;
/// A side that has been silent this long is looked at, to see whether it waits for input.
constexpr double kQuietSeconds = 0.01;
/// How long the interactor may go on reading after the solution has failed.
constexpr double kSecondsToRule = 2;
constexpr double kSecondsToFlush = 2;

class Relay {
  public:
    Relay(Host& solution, Host& interactor) : solution_(solution), interactor_(interactor) {}

    Dialogue run(bool (*is_rejection)(const Outcome&), bool watches_the_end) {
        while (solution_.is_running() && interactor_.is_running()) {
            step();
            if (!both_wait()) continue;
            if (!interactor_.has_closed_output()) return deadlocked();
            solution_.end_input();
        }
        const bool has_solution_failed = !solution_.outcome().succeeded();
        if (has_solution_failed || watches_the_end) await_early_ruling(has_solution_failed);
        dialogue_.interactor_ended_first = !interactor_.is_running() && !is_interactor_given_up_;
        interactor_.end_input();
        for (const Stopwatch stopwatch; interactor_.is_running();) {
            step();
            // An interactor may overlook the end of its input, and no ruling could clear the
            // solution.
            if (has_solution_failed && interactor_.is_running() &&
                stopwatch.seconds() > kSecondsToRule)
                interactor_.abandon(Ending::overran);
        }

        solution_.end_input();
        const Stopwatch since_ruling;
        const bool is_decided = is_rejection(interactor_.outcome());
        while (solution_.is_running() && !(is_decided && since_ruling.seconds() > kSecondsToEnd))
            step();
        return std::move(dialogue_);
    }

  private:
    /// Returns whether anything was said.
    bool step() {
        throw_if_cancelled();
        Host::await_any(solution_, interactor_);
        const bool has_asked = pass_on(solution_, Speaker::solution, interactor_);
        return pass_on(interactor_, Speaker::interactor, solution_) || has_asked;
    }

    bool pass_on(Host& from, Speaker speaker, Host& to) {
        const std::string bytes = from.take_output(/*may_wait=*/to.was_awake());
        if (bytes.empty()) return false;
        quiet_ = {};
        // What comes after the ruling depends on timing, and nobody reads it.
        if (speaker == Speaker::interactor || to.is_running())
            dialogue_.transcript.add(speaker, bytes);
        to.send(bytes);
        return true;
    }

    /// The interactor may have a ruling on what was printed before the solution ended.
    void await_early_ruling(bool may_give_up) {
        for (const Stopwatch stopwatch; interactor_.is_running();) {
            // After a flood, it could need hours to read the rest.
            if (may_give_up && stopwatch.seconds() > kSecondsToRule) {
                is_interactor_given_up_ = true;
                return interactor_.abandon(Ending::overran);
            }
            const bool waits = is_quiet() && interactor_.waits_for_input();
            dialogue_.interactor_wanted_more = !step() && waits;
            if (dialogue_.interactor_wanted_more) return;
        }
    }

    bool is_quiet() const { return quiet_.seconds() > kQuietSeconds; }

    bool both_wait() {
        if (!is_quiet() || !solution_.waits_for_input() || !interactor_.waits_for_input())
            return false;
        // Either may have written just before it began to wait.
        return !step() && solution_.is_running() && interactor_.is_running();
    }

    /// An interrupt makes some runtimes flush and exit, and so shows just what they held back.
    static std::optional<std::string> unflushed_output(Host& side) {
        if (!side.interrupt()) return std::nullopt;
        std::string output;
        for (const Stopwatch stopwatch; side.is_running();) {
            if (stopwatch.seconds() > kSecondsToFlush) return std::nullopt;
            Host::await_any(side, side);
            output += side.take_output(/*may_wait=*/true);
        }
        return output;
    }

    Dialogue deadlocked() {
        dialogue_.deadlock = {unflushed_output(solution_), unflushed_output(interactor_)};
        solution_.abandon(Ending::deadlocked);
        interactor_.abandon(Ending::deadlocked);
        return std::move(dialogue_);
    }

    Host& solution_;
    Host& interactor_;
    Dialogue dialogue_;
    Stopwatch quiet_;
    bool is_interactor_given_up_ = false;
};

}  // namespace

void Transcript::add(Speaker speaker, std::string_view bytes) {
    constexpr std::size_t kLongestLine = 1'000;
    constexpr std::size_t kStartBytes = 4'096;
    if (speaker == Speaker::solution)
        solution_start_.append(bytes.substr(0, kStartBytes - solution_start_.size()));
    if (speaker == Speaker::interactor && !lines_.empty() && lines_.back().speaker != speaker)
        ++queries_;
    while (!bytes.empty()) {
        if (lines_.empty() || lines_.back().is_ended || lines_.back().speaker != speaker) {
            lines_.push_back({speaker});
            if (speaker == Speaker::solution) ++solution_lines_;
        }
        Line& line = lines_.back();
        const std::string_view part = bytes.substr(0, bytes.find('\n'));
        line.is_ended = part.size() < bytes.size();
        bytes.remove_prefix(part.size() + (line.is_ended ? 1 : 0));
        if (line.text.size() <= kLongestLine) {
            const std::size_t room = kLongestLine - line.text.size();
            line.text.append(part.substr(0, room)).append(part.size() > room ? "…" : "");
        }
        if (lines_.size() < 3 * kLinesAtEachEnd) continue;
        lines_.erase(lines_.begin() + kLinesAtEachEnd, lines_.end() - kLinesAtEachEnd);
        omitted_ += kLinesAtEachEnd;
    }
}

Transcript::Excerpt Transcript::excerpt(std::size_t lines_at_each_end) const {
    const auto each = static_cast<std::ptrdiff_t>(lines_at_each_end);
    const std::int64_t omitted = omitted_ + std::ssize(lines_) - 2 * each;
    if (omitted <= 1) return {.start = lines_};
    return {{lines_.begin(), lines_.begin() + each}, omitted, {lines_.end() - each, lines_.end()}};
}

Dialogue hold_dialogue(Host& solution, Host& interactor, bool (*is_rejection)(const Outcome&),
                       bool watches_the_end) {
    return Relay(solution, interactor).run(is_rejection, watches_the_end);
}

}  // namespace bycatch::exec
