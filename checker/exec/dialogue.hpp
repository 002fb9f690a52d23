#pragma once

// Two running programs that talk to each other. bycatch relays every byte, so neither can block or
// be killed by writing, and each learns of the other's end only when bycatch lets it.

#include <optional>
#include <string>
#include <vector>

#include "checker/exec/outcome.hpp"

namespace bycatch::exec {

/// The lines of a dialogue. A long one keeps only its start and its end.
class Transcript {
  public:
    enum class Speaker : std::uint8_t { interactor, solution };

    struct Line {
        Speaker speaker;
        std::string text;
        bool is_ended = false;
    };

    /// What is shown of it: `omitted` lines stand between the two parts.
    struct Excerpt {
        std::vector<Line> start;
        std::int64_t omitted = 0;
        std::vector<Line> end;
    };

    static constexpr std::size_t kLinesAtEachEnd = 500;

    void add(Speaker speaker, std::string_view bytes);
    Excerpt excerpt(std::size_t lines_at_each_end = kLinesAtEachEnd) const;
    /// Null if nothing was said.
    const Line* last_line() const { return lines_.empty() ? nullptr : &lines_.back(); }
    /// The start of what the solution has printed, wherever in the dialogue that came.
    const std::string& solution_start() const { return solution_start_; }
    std::int64_t solution_lines() const { return solution_lines_; }
    /// How often the interactor has replied to the solution.
    std::int64_t queries() const { return queries_; }

  private:
    std::vector<Line> lines_;
    std::int64_t omitted_ = 0;  ///< These stood after the first `kLinesAtEachEnd`.
    std::string solution_start_;
    std::int64_t solution_lines_ = 0;
    std::int64_t queries_ = 0;
};

struct Dialogue {
    /// What each side held in its buffer when both waited. Nothing if that cannot be seen.
    struct Deadlock {
        std::optional<std::string> unflushed_by_solution;
        std::optional<std::string> unflushed_by_interactor;
    };

    Transcript transcript;
    /// The interactor ended without being told that the solution had. Its ruling is then on what
    /// the solution printed, and not on how that ended, whichever process was quicker to exit.
    bool interactor_ended_first = false;
    /// The interactor was seen to wait for input after the solution had ended.
    bool interactor_wanted_more = false;
    std::optional<Deadlock> deadlock;
};

/// Relays between two cases that have just started, until both have ended or are given up. Once
/// `is_rejection` holds for the interactor's ending, the solution is not waited for. If the
/// solution has failed, or with `watches_the_end`, the interactor is watched before it is told of
/// that end.
Dialogue hold_dialogue(Host& solution, Host& interactor, bool (*is_rejection)(const Outcome&),
                       bool watches_the_end);

}  // namespace bycatch::exec
