#include "checker/problem/judging/dialogue_faults.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch {

void refuse_unflushed_interactor(const exec::Dialogue& dialogue, const std::string& title,
                                 bool is_loose, const Case& test_case) {
    if (!dialogue.deadlock) return;
    const auto& [by_solution, by_interactor] = *dialogue.deadlock;
    if (by_interactor && !by_interactor->empty())
        throw ToolError(title + " waits for an answer to output that it has not flushed", test_case,
                        text::excerpt(*by_interactor, 200));
    if (!is_loose || !by_solution.value_or("").empty()) return;
    const exec::Transcript::Line* last = dialogue.transcript.last_line();
    const bool spoke_last =
        last != nullptr && last->speaker == exec::Transcript::Speaker::interactor;
    if (spoke_last && !last->is_ended)
        throw ToolError(title + " waits for an answer to a line that has no line break", test_case,
                        text::excerpt(last->text, 200));
    if (by_interactor || spoke_last) return;
    if (last == nullptr)
        throw ToolError(title + " and the solution both wait, and neither has said a word",
                        test_case,
                        "One of them does not flush, or each expects the other to begin.");
    if (last->is_ended)
        throw ToolError(title + " and the solution both wait", test_case,
                        last_words_in(dialogue.transcript) +
                            "The interactor has not flushed its reply, or it expects more.");
}

std::string describe_deadlock(const exec::Dialogue::Deadlock& deadlock,
                              const exec::Transcript& transcript) {
    const std::optional<std::string>& held = deadlock.unflushed_by_solution;
    if (held && !held->empty())
        return "Its output '" + text::excerpt(text::trim(*held), 60) +
               "' was left unflushed. Flush after each line.";
    const exec::Transcript::Line* last = transcript.last_line();
    if (last != nullptr && last->speaker == exec::Transcript::Speaker::solution && !last->is_ended)
        return "Its last line has no line break.";
    if (!held) return "If it has printed more than is shown here, that was left unflushed.";
    return deadlock.unflushed_by_interactor
               ? "No output was left unflushed, so it reads more than the interactor sends."
               : "It left no output unflushed, so it reads more than the interactor sends or "
                 "flushes.";
}

std::string last_words_in(const exec::Transcript& transcript) {
    const exec::Transcript::Line* last = transcript.last_line();
    if (transcript.solution_lines() == 0) return "The solution had printed nothing.\n";
    if (last->speaker != exec::Transcript::Speaker::solution) return "";
    return "The solution's last line was '" + text::excerpt(last->text, 60) + "'.\n";
}

bool died_of_missing_input(const exec::Outcome& interactor, const exec::Dialogue& dialogue) {
    if (exec::mentions_any(interactor.err, {"EOFError", "NoSuchElement", "ReadAfterEOF"}))
        return true;
    // These errors have other causes too, so the interactor must have been seen waiting.
    return dialogue.interactor_wanted_more &&
           exec::mentions_any(interactor.err,
                              {": ''", "got 0)", "IndexError", "NullPointer", "NullReference",
                               "ArgumentNull", "null string", "`None`", "kind: Empty"});
}

}  // namespace bycatch
