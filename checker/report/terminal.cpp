#include "checker/report/terminal.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/report/headline.hpp"
#include "checker/report/view.hpp"

namespace bycatch::report {
namespace {

Block excerpt_of(std::string_view content, std::size_t most_lines, int width) {
    const auto all = text::lines(content);
    Block lines;
    for (std::size_t i = 0; i < std::min(all.size(), most_lines); ++i) {
        lines.push_back(
            text::excerpt(text::replace_all(all[i].substr(0, 4'096), "\t", " "), width));
    }
    if (all.size() > most_lines)
        lines.push_back(
            "… " +
            text::counted(std::ssize(all) - static_cast<std::int64_t>(most_lines), "more line"));
    return lines;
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
            out_ += "\n" + indented(excerpt_of(result_.detail, 40, 400));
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

    void write_sentences(const Sentences& sentences) {
        for (const std::string& sentence : sentences)
            out_ += canvas_.paragraph("  ", text::printable(sentence));
    }

    void write_section(const std::string& title, const Sentences& sentences) {
        if (sentences.empty()) return;
        out_ += canvas_.paint(Ink::bold, title) + "\n";
        write_sentences(sentences);
    }

    void write_agreement() {
        if (result_.is_truth)
            return write_title(Ink::green, "the truth, which the others are compared with");
        const std::int64_t agreed = result_.cases - result_.unfinished;
        std::string title = agreed > 0 ? "agrees on " + text::counted(agreed, "case")
                                       : "finished no case, so nothing is known of it";
        if (result_.unfinished > 0)
            title += ", with " + text::with_commas(result_.unfinished) + " unfinished";
        if (report_.seed) title += fmt::format(" (seed {})", *report_.seed);
        write_title(agreed > 0 ? Ink::green : Ink::yellow, title);
        write_sentences(result_.evidence);
        for (const Timing& timing : result_.timings) {
            const std::string took =
                timing.finished ? fmt::format("{:.2f} s and {:.0f} MB", timing.cpu_seconds,
                                              timing.peak_megabytes)
                                : fmt::format("stopped after {:.1f} s", timing.cpu_seconds);
            write_sentences(
                {fmt::format("On {}: {}; the judge allows {:g} s and {} MB.{}", timing.posed.origin,
                             took, result_.allowance.seconds, result_.allowance.megabytes,
                             timing.file.empty() ? "" : " (" + timing.file + ")")});
        }
        write_files();
    }

    /// Only when they differ: the title has said the rest.
    void write_files() {
        const auto agrees = [](const CheckedFile& file) {
            return file.outcome == name_of(Verdict::agrees);
        };
        if (result_.files.size() < 2 ||
            std::all_of(result_.files.begin(), result_.files.end(), agrees))
            return;
        Sentences lines;
        for (const CheckedFile& file : result_.files) {
            if (!agrees(file)) lines.push_back(file.name + ": " + file.outcome);
        }
        write_section(
            fmt::format("{} of {} files do not agree:", lines.size(), result_.files.size()), lines);
    }

    void write_failure(const Counterexample& counterexample) {
        std::string title = headline(result_, counterexample);
        if (report_.seed && counterexample.original.number == 0)
            title += fmt::format(" (seed {})", *report_.seed);
        write_title(result_.verdict == Verdict::outside_statement ? Ink::yellow : Ink::red, title);
        out_ += "\n";
        write_case(counterexample);
        if (!result_.detail.empty()) out_ += indented(excerpt_of(result_.detail, 40, 400)) + "\n";

        const Explanation& explanation = counterexample.explanation;
        if (explanation.view && (report_.view || explanation.view->shows_the_failure()))
            out_ += explanation.view->draw(canvas_) + "\n";
        for (const Diagnosis& mistake : explanation.mistakes) {
            write_section(
                (explanation.mistakes.size() == 1 ? "Likely mistake: "
                                                  : "One of several mistakes that fit: ") +
                    mistake.name,
                {mistake.what, "Look for " + mistake.look_for + ".",
                 "Your program and this mistake gave " + mistake.evidence + "."});
        }
        write_section(explanation.observations_title, explanation.observations);
        write_section("It depends on the input:", explanation.depends_on);
        write_section(
            fmt::format("How small ({}):", text::counted(counterexample.shrink_runs, "run")),
            counterexample.minimality);
        if (result_.other_failure) write_other_failure(*result_.other_failure);
        write_files();
        if (!result_.folder.empty())
            out_ += "Saved in " + text::printable(result_.folder) + ", with report.html\n";
        if (!result_.replay.empty()) out_ += "Rerun: " + result_.replay + "\n";
    }

    void write_other_failure(const OtherFailure& other) {
        out_ += canvas_.paint(Ink::bold, "It also has a " +
                                             text::replace_all(name_of(other.verdict), "-", " ") +
                                             ", on:") +
                "\n";
        write_case({.smallest = other.posed, .actual = other.actual});
        if (!other.detail.empty()) out_ += indented(excerpt_of(other.detail, 40, 400)) + "\n";
    }

    void write_case(const Counterexample& counterexample) {
        const int room = std::max(20, canvas_.columns() - 16);
        const auto labelled = [&](const char* label, Ink ink, std::string_view output) {
            Block lines = excerpt_of(text::trim(output), 6, room);
            if (lines.empty()) lines.emplace_back("(nothing)");
            for (std::string& line : lines) line = canvas_.paint(ink, line);
            return side_by_side({{padded(label, 8)}, lines}, 2);
        };
        Block outputs = labelled("expected", Ink::green, counterexample.smallest.expected);
        for (std::string& line : labelled("yours", Ink::red, counterexample.actual))
            outputs.push_back(std::move(line));
        const Block input = excerpt_of(counterexample.smallest.input, 16, room + 12);
        const Block beside = side_by_side({input, outputs}, 7);
        out_ += width_of(beside) + 2 <= canvas_.columns()
                    ? indented(beside)
                    : indented(input) + "\n" + indented(outputs);
        out_ += "\n";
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
    const bool drawn =
        std::any_of(report.results.begin(), report.results.end(),
                    [](const Result& result) { return result.counterexample.has_value(); });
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
    for (const std::string& error : report.errors) add(Ink::red, "error:", error);
    if (report.stopped_by == StoppedBy::interrupt) out += "interrupted\n";
    return out;
}

}  // namespace bycatch::report
