#include "checker/fishing/views/picture.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/fishing/views/panel.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kIndent = 2;
constexpr int kGap = 3;

/// How much a second tells of the failure.
int interest_of(const Board& board, int second) {
    const Second& right = board.right.seconds[second - 1];
    const auto in_focus = [&](int id) { return std::ranges::count(board.focus, id) > 0; };
    if (board.mistaken) {
        if (second == board.parts_at || second == board.parts_at + 1) return 5;
        if (board.mistaken->seconds[second - 1].events.caught != right.events.caught) return 4;
    }
    if (std::ranges::any_of(right.events.caught, in_focus)) return 4;
    if (second == 1) return 3;
    return !right.events.caught.empty() || !right.events.meals.empty() ? 2 : 0;
}

std::vector<int> choose_seconds(const Board& board, const Selection& selection) {
    std::size_t recorded = board.right.seconds.size();
    if (board.mistaken) recorded = std::min(recorded, board.mistaken->seconds.size());
    std::vector<int> seconds;
    for (int second = 1; std::cmp_less_equal(second, recorded); ++second) {
        if (!selection.seconds || selection.seconds->holds(second)) seconds.push_back(second);
    }
    if (selection.seconds || seconds.size() <= selection.most) return seconds;
    std::ranges::stable_sort(
        seconds, [&](int a, int b) { return interest_of(board, a) > interest_of(board, b); });
    seconds.resize(selection.most);
    while (interest_of(board, seconds.back()) == 0) seconds.pop_back();
    std::ranges::sort(seconds);
    return seconds;
}

class Picture {
  public:
    Picture(const Board& board, const report::Canvas& canvas)
        : board_(board),
          canvas_(canvas),
          room_(canvas.columns() - kIndent),
          painter_(board, canvas, board.mistaken ? (room_ - kGap) / 2 : room_) {}

    /// Draws the right course, with as many panels in each row as fit.
    std::string strip(const std::vector<int>& seconds) const {
        std::string drawn;
        std::vector<report::Block> row;
        for (const int second : seconds) {
            row.push_back(panel(board_.right, second, ""));
            if (row.size() == 1 || report::width_of(report::side_by_side(row, kGap)) <= room_)
                continue;
            drawn += report::indented(report::side_by_side({row.begin(), row.end() - 1}, kGap),
                                      kIndent) +
                     "\n";
            row.erase(row.begin(), row.end() - 1);
        }
        return row.empty()
                   ? drawn
                   : drawn + report::indented(report::side_by_side(row, kGap), kIndent) + "\n";
    }

    std::string comparison(const Course& mistaken, const std::vector<int>& seconds) const {
        report::Block left;
        report::Block right;
        std::string stacked;
        for (const int second : seconds) {
            const report::Block by_rules = panel(board_.right, second, ", by the rules");
            const report::Block with_mistake = panel(mistaken, second, ", with the mistake");
            stacked += report::indented(by_rules, kIndent) + "\n" +
                       report::indented(with_mistake, kIndent) + "\n";
            left.insert(left.end(), by_rules.begin(), by_rules.end());
            right.insert(right.end(), with_mistake.begin(), with_mistake.end());
            const std::size_t height = std::max(left.size(), right.size()) + 1;
            left.resize(height);
            right.resize(height);
        }
        const report::Block both = report::side_by_side({left, right}, kGap);
        return report::width_of(both) <= room_ ? report::indented(both, kIndent) : stacked;
    }

  private:
    report::Block panel(const Course& course, int second, const char* which) const {
        report::Block lines = painter_.sea(course, second);
        lines.insert(lines.begin(),
                     canvas_.paint(report::Ink::bold, fmt::format("second {}{}", second, which)));
        const int width = std::max(report::width_of(lines), std::min(28, room_ / 2 - kGap));
        for (const std::string& event : painter_.events(course, second)) {
            for (const std::string& line : report::folded(event, width)) lines.push_back(line);
        }
        return lines;
    }

    const Board& board_;
    const report::Canvas& canvas_;
    int room_;
    PanelPainter painter_;
};

bool shares_a_cell(const Course& course, const std::vector<int>& seconds) {
    for (const int second : seconds) {
        std::set<std::pair<int, int>> cells;
        for (const Swimmer& shark : course.seconds[second - 1].sharks) {
            if (!cells.emplace(shark.row, shark.col).second) return true;
        }
    }
    return false;
}

/// The running total, for a reader who must find the mistake by comparing.
std::string ledger_of(const Board& board, const report::Canvas& canvas) {
    constexpr std::size_t kMostCatches = 10;
    std::vector<std::string> totals;
    for (std::size_t index = 0; index < board.right.seconds.size(); ++index) {
        const Second& second = board.right.seconds[index];
        if (!second.events.caught.empty())
            totals.push_back(fmt::format("{} in second {}", second.total, index + 1));
    }
    const bool is_cut = totals.size() > kMostCatches;
    if (is_cut) totals.resize(kMostCatches);
    const std::string sentence =
        totals.empty() ? "By the rules, nothing is caught in any second."
                       : "By the rules, the total rises to " + text::join(totals, ", ") +
                             (is_cut ? ", and so on; report.html has every second." : ".");
    return canvas.paint(report::Ink::bold, "No known mistake was recognised.") + "\n" +
           canvas.paragraph(
               "  ", sentence + " Print your total to stderr after each second, and compare.");
}

}  // namespace

std::string draw_board(const Board& board, const report::Canvas& canvas,
                       const Selection& selection) {
    const std::vector<int> seconds = choose_seconds(board, selection);
    const auto parting =
        board.mistaken ? std::ranges::lower_bound(seconds, board.parts_at) : seconds.end();
    const Picture picture(board, canvas);
    std::string drawn = picture.strip({seconds.begin(), parting});
    if (board.mistaken) drawn += picture.comparison(*board.mistaken, {parting, seconds.end()});

    std::string legend =
        "Each second as it begins. F is the fisher and [ ] the catch. A shark is named by its "
        "size, "
        "and its cell shows that with its heading.";
    if (board.mistaken && shares_a_cell(*board.mistaken, {parting, seconds.end()}))
        legend += " A + means that more sharks are in that cell.";
    if (std::ssize(seconds) < board.instance.grid.cols) {
        legend +=
            fmt::format(" {} of {} seconds are drawn; `bycatch explain --seconds A..B` draws any.",
                        seconds.size(), board.instance.grid.cols);
    }
    report::Block lines = report::folded(legend, canvas.columns() - kIndent);
    for (std::string& line : lines) line = canvas.paint(report::Ink::faint, line);
    drawn += report::indented(lines, kIndent);
    return board.has_unnamed_mistake ? drawn + "\n" + ledger_of(board, canvas) : drawn;
}

}  // namespace bycatch::fishing
