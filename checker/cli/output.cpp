#include "checker/cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <utility>

#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/report/expectations.hpp"
#include "checker/report/json.hpp"
#include "checker/report/terminal.hpp"

namespace bycatch::cli {

int print_out(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    // EPIPE is no error, since a reader such as `head` may exit early.
    if ((std::fflush(stdout) == 0 && std::ferror(stdout) == 0) || errno == EPIPE) return 0;
    std::perror("error: cannot write to stdout");
    return 2;
}

void announce(const Options& options, Report& report) {
    if (options.json) return;
    const report::Canvas out(Console::of(stdout));
    if (!report.heading.empty())
        print_out(out.paint(report::Ink::faint, text::printable(report.heading)) + "\n");
    const Report notes{.notes = std::exchange(report.notes, {})};
    std::fputs(report::remarks_as_text(notes, report::Canvas(Console::of(stderr))).c_str(), stderr);
}

int report_on(const Options& options, const std::function<void(Report&)>& work) {
    Report report;
    try {
        work(report);
    } catch (const Interrupted&) {
        report.stopped_by = StoppedBy::interrupt;
    } catch (const std::exception& error) {
        report.errors.emplace_back(error.what());
        report.stopped_by = StoppedBy::error;
    }
    if (interrupted()) report.stopped_by = StoppedBy::interrupt;
    // The next run's report replaces that of a run which a saved file has ended.
    if (options.watch && interrupted()) return report.exit_status();

    const report::Canvas out(Console::of(stdout));
    const bool is_for_a_setter =
        !report.results.empty() && report.results.front().expectation != Expectation::none;
    const int printed = print_out(options.json      ? report::report_as_json(report)
                                  : is_for_a_setter ? report::expectations_as_text(report, out)
                                                    : report::results_as_text(report, out));
    std::fputs(report::remarks_as_text(report, report::Canvas(Console::of(stderr))).c_str(),
               stderr);
    return printed != 0 && report.stopped_by != StoppedBy::interrupt ? printed
                                                                     : report.exit_status();
}

}  // namespace bycatch::cli
