#include "checker/report/terminal.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/report/account.hpp"
#include "checker/report/case_text.hpp"
#include "checker/report/dialogue.hpp"
#include "checker/report/evidence.hpp"
#include "checker/report/figures.hpp"
#include "checker/report/view.hpp"
#include "checker/report/wording.hpp"

namespace bycatch::report {
namespace {

constexpr std::size_t kDetailLines = 40;
/// Wider than a screen, so that a compiler's or a traceback's line is folded and not cut.
constexpr int kDetailWidth = 400;

std::string as_detail(std::string_view words) {
    return indented(excerpt_of(words, kDetailLines, kDetailWidth));
}

class ResultWriter {
  public:
    ResultWriter(const Report& report, const Result& result, const Canvas& canvas)
        : report_(report), result_(result), canvas_(canvas) {}

    std::string write() {
        if (result_.counterexample) {
            write_failure(*result_.counterexample);
        } else if (result_.verdict == Verdict::build_error) {
            write_title(Ink::red, "build error");
            if (std::ranges::count(report_.errors, result_.detail) == 0)
                out_ += "\n" + as_detail(first_error_in(result_.detail));
        } else if (result_.verdict == Verdict::inconclusive) {
            write_doubts();
        } else {
            write_agreement();
        }
        return std::move(out_);
    }

  private:
    void write_title(Ink ink, const std::string& words) {
        out_ += canvas_.paint(Ink::bold, text::printable(result_.program) + ":") + " " +
                canvas_.paint(ink, text::printable(words)) + "\n";
    }

    void write_sentences(const std::vector<std::string>& sentences) {
        for (const std::string& sentence : sentences)
            out_ += canvas_.paragraph("  ", text::printable(sentence));
    }

    void write_section(const std::string& title, const std::vector<std::string>& sentences) {
        if (sentences.empty()) return;
        out_ += canvas_.paint(Ink::bold, title) + "\n";
        write_sentences(sentences);
    }

    std::string seed() const {
        return report_.seed ? fmt::format(" (seed {})", *report_.seed) : "";
    }

    void write_agreement() {
        if (result_.is_truth)
            return write_title(Ink::green, "the truth, which the others are compared with");
        std::string title = "agrees on " + text::counted(result_.judged(), "case") + seed();
        if (!result_.reservations.empty())
            title += ", but " + text::join(result_.reservations, "; ");
        write_title(Ink::green, title);
        write_evidence();
    }

    void write_doubts() {
        constexpr std::size_t kUnfinishedLines = 6;
        write_title(Ink::yellow,
                    "inconclusive: " + text::join(result_.reservations, "; ") + seed());
        if (result_.unfinished_case)
            out_ += "\n" +
                    indented(excerpt_of(result_.unfinished_case->input, kUnfinishedLines,
                                        canvas_.columns() - 2)) +
                    "\n";
        for (const std::string_view line : text::lines(result_.detail))
            write_sentences({std::string(line)});
        write_evidence();
    }

    void write_evidence() {
        write_sentences(evidence_in_brief(result_));
        write_files();
    }

    /// Lists the files that do not agree. If all agree, or there is only one, the title suffices.
    void write_files() {
        const auto agrees = [](const CheckedFile& file) {
            return file.outcome == name_of(Verdict::agrees);
        };
        if (result_.files.size() < 2 || std::ranges::all_of(result_.files, agrees)) return;
        std::vector<std::string> lines;
        for (const CheckedFile& file : result_.files) {
            if (!agrees(file)) lines.push_back(file.name + ": " + file.outcome);
        }
        write_section(fmt::format("{} of {} files {}:", lines.size(), result_.files.size(),
                                  result_.is_refuted() ? "do not agree" : "could not be checked"),
                      lines);
    }

    void write_failure(const Counterexample& counterexample) {
        std::string title = headline(result_, counterexample);
        if (!text::contains(title, "(seed ")) title += seed();
        const bool is_blamed =
            result_.is_refuted() && result_.verdict != Verdict::outside_statement;
        write_title(is_blamed ? Ink::red : Ink::yellow, title);
        const Account account = account_of(result_, counterexample);
        out_ += account.clue.empty() ? "\n" : canvas_.paragraph("", text::printable(account.clue));
        const Explanation& explanation = account.explanation;
        write_counterexample(counterexample, account);
        if (const std::string errors = errors_to_show(result_, counterexample); !errors.empty())
            out_ += canvas_.paint(Ink::bold, "Its stderr:") + "\n" + as_detail(errors) + "\n";
        if (const auto& hidden = explanation.hidden_failure; hidden && !hidden->is_a_part) {
            out_ += canvas_.paint(Ink::bold, hidden->title + ":") + "\n\n";
            write_hidden_failure(*hidden, "");
        }
        for (const Figure& figure : explanation.figures) out_ += figure_as_text(figure, canvas_);

        write_section("No rule checks these, so see that the input keeps them:",
                      counterexample.unread);
        if (explanation.view && (report_.view || explanation.view->shows_the_failure()))
            out_ += explanation.view->draw(canvas_) + "\n";
        write_mistakes(account);
        write_section(explanation.observations_title, explanation.observations);
        const bool has_led = explanation.depends_on != counterexample.explanation.depends_on;
        write_section(has_led ? "Also:" : "It depends on the input:", explanation.depends_on);
        // Minimality is about the counterexample, and not about a failure within it.
        if (!explanation.hidden_failure)
            write_section(
                fmt::format("How small ({}):", text::counted(counterexample.shrink_runs, "run")),
                counterexample.minimality);
        if (result_.other_failure) write_other_failure(*result_.other_failure);
        write_files();
        if (!result_.folder.empty())
            out_ += "Saved in " + text::printable(result_.folder) + ", with report.html\n";
        if (!result_.replay.empty()) out_ += "Rerun: " + result_.replay + "\n";
    }

    void write_mistakes(const Account& account) {
        const Explanation& explanation = account.explanation;
        const std::vector<Diagnosis>& mistakes = explanation.mistakes;
        const char* title = mistakes.size() == 1 ? "Likely mistake: "
                            : explanation.made_together
                                ? "One of two likely mistakes, made together: "
                                : "One of several mistakes that fit: ";
        for (const Diagnosis& mistake : mistakes) {
            const std::string advice = "Look for " + mistake.look_for + ".";
            if (account.names_the_mistake) {
                write_section("The mistake:", {advice});
            } else {
                write_section(title + mistake.name, {mistake.what, advice});
            }
            if (!explanation.made_together)
                write_sentences({"Your program and this mistake gave " + mistake.evidence + "."});
        }
        if (explanation.made_together)
            write_sentences(
                {"Your program and the two together gave " + mistakes.back().evidence + "."});
    }

    void write_counterexample(const Counterexample& counterexample, const Account& account) {
        const Case& smallest = counterexample.smallest;
        const std::optional<HiddenFailure>& hidden = account.explanation.hidden_failure;
        if (const auto& transcript = counterexample.transcript) {
            out_ += dialogue_as_text(smallest.input, *transcript, canvas_) + "\n" +
                    as_detail(text::trim(account.detail + "\n" + count_of_queries(*transcript))) +
                    "\n";
        } else if (hidden && hidden->is_a_part) {
            write_hidden_failure(*hidden, account.detail);
        } else {
            write_case(
                {smallest.input, account.explanation.line_labels, answer_of(smallest),
                 counterexample.actual,
                 marked_line(result_.verdict, smallest, counterexample.actual, result_.detail)},
                account.detail);
        }
    }

    void write_hidden_failure(const HiddenFailure& hidden, const std::string& detail) {
        write_case({hidden.input, hidden.line_labels, hidden.expected, hidden.actual}, detail);
    }

    void write_other_failure(const OtherFailure& other) {
        out_ += "\n" + canvas_.paint(Ink::bold, title_of(other) + ":") + "\n\n";
        write_case({other.test_case.input,
                    {},
                    answer_of(other.test_case),
                    other.actual,
                    marked_line(other.verdict, other.test_case, other.actual, other.detail)},
                   other.detail);
    }

    void write_case(const ShownCase& shown, const std::string& detail) {
        out_ += case_as_text(shown, canvas_) + "\n";
        if (!detail.empty()) out_ += as_detail(detail) + "\n";
    }

    const Report& report_;
    const Result& result_;
    const Canvas& canvas_;
    std::string out_;
};

}  // namespace

std::string results_as_text(const Report& report, const Canvas& canvas) {
    std::string out;
    bool last_was_long = false;
    for (const Result& result : report.results) {
        const std::string written = ResultWriter(report, result, canvas).write();
        const bool is_long = text::lines(written).size() > 1;
        if (!out.empty() && (is_long || last_was_long)) out += "\n";
        out += written;
        last_was_long = is_long;
    }
    const bool drawn = std::ranges::any_of(
        report.results, [](const Result& result) { return result.counterexample.has_value(); });
    if (report.view && !drawn) {
        out += (out.empty() ? "" : "\n") + report.view->draw(canvas);
        out += "\n" + report.view->conclusion() + "\n";
    }
    return out;
}

std::string remarks_as_text(const Report& report, const Canvas& canvas) {
    std::string out;
    const auto add = [&](Ink ink, const char* label, const std::string& remark) {
        out += canvas.paint(ink, label) + " " + text::printable(remark) + "\n";
    };
    for (const std::string& note : report.notes) add(Ink::cyan, "note:", note);
    for (const std::string& warning : report.warnings) add(Ink::yellow, "warning:", warning);
    for (const Result& result : report.results) {
        for (const std::string& note : result.notes)
            add(Ink::cyan, "note:", result.program + ": " + note);
        for (const std::string& warning : result.warnings) add(Ink::yellow, "warning:", warning);
    }
    for (const std::string& error : report.errors) {
        std::string_view rest = error;
        const std::string first(text::take_line(rest));
        add(Ink::red, "error:",
            first.ends_with("does not build:") ? first + "\n" + first_error_in(rest) : error);
    }
    if (report.stopped_by == StoppedBy::interrupt) out += "interrupted\n";
    return out;
}

}  // namespace bycatch::report
