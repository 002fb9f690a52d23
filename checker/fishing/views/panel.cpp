#include "checker/fishing/views/panel.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch::fishing {
namespace {

bool lists(const std::vector<int>& ids, int id) { return std::ranges::find(ids, id) != ids.end(); }

std::string with_heading(const Shark& shark) {
    const std::string size = std::to_string(shark.size);
    if (shark.direction == Direction::left) return "<" + size;
    return size + (shark.direction == Direction::right ? ">"
                   : shark.direction == Direction::up  ? "^"
                                                       : "v");
}

bool has_shared_catch(const Course& course) {
    for (const Second& second : course.seconds) {
        for (const Swimmer& caught : second.sharks) {
            if (!lists(second.events.caught, caught.id)) continue;
            for (const Swimmer& other : second.sharks) {
                if (other.id != caught.id && other.row == caught.row && other.col == caught.col)
                    return true;
            }
        }
    }
    return false;
}

}  // namespace

PanelPainter::PanelPainter(const Board& board, const report::Canvas& canvas, int width)
    : board_(board), canvas_(canvas) {
    constexpr int kMostRows = 10;
    constexpr int kRowsWhenCropped = 6;
    int largest = 1;
    for (const Shark& shark : board.instance.sharks) largest = std::max(largest, shark.size);
    cell_width_ =
        static_cast<int>(std::to_string(largest).size()) + 3;  // A heading, and two brackets.
    if (board.mistaken && has_shared_catch(*board.mistaken)) ++cell_width_;  // Room for the +.
    const Grid grid = board.instance.grid;
    window_.rows = grid.rows <= kMostRows ? grid.rows : kRowsWhenCropped;
    window_.cols =
        grid.cols * cell_width_ <= width ? grid.cols : std::clamp(width / cell_width_, 1, 8);
}

Shark PanelPainter::corner(int second) const {
    const Second& now = board_.right.seconds[second - 1];
    Shark centre{.row = 1, .col = second};
    for (const Swimmer& shark : now.sharks) {
        const bool matters = !board_.focus.empty() && shark.id == board_.focus.front();
        if (matters || lists(now.events.caught, shark.id) || now.sharks.size() == 1) centre = shark;
        if (matters) break;
    }
    const Grid grid = board_.instance.grid;
    return {.row = std::clamp(centre.row - window_.rows / 2, 1, grid.rows - window_.rows + 1),
            .col = std::clamp(centre.col - window_.cols / 2, 1, grid.cols - window_.cols + 1)};
}

std::string PanelPainter::cell(const Swimmer& shark, bool shared, const Events& events) const {
    const std::string body = with_heading(shark);
    if (lists(events.caught, shark.id))
        return canvas_.paint(report::Ink::green, "[" + body + (shared ? "+]" : "]"));
    const bool eaten =
        std::ranges::any_of(events.meals, [&](const Meal& meal) { return meal.eaten == shark.id; });
    const report::Ink ink = eaten                             ? report::Ink::red
                            : lists(events.bounced, shark.id) ? report::Ink::yellow
                                                              : report::Ink::cyan;
    return " " + canvas_.paint(ink, body + (shared ? "+" : ""));
}

report::Block PanelPainter::sea(const Course& course, int second) const {
    const Second& now = course.seconds[second - 1];
    const Shark first = corner(second);
    std::map<std::pair<int, int>, int> crowds;
    std::map<std::pair<int, int>, const Swimmer*> shown;
    for (const Swimmer& shark : now.sharks) {
        if (!window_.holds({shark.row - first.row + 1, shark.col - first.col + 1})) continue;
        const bool is_first = ++crowds[{shark.row, shark.col}] == 1;
        if (is_first || lists(now.events.caught, shark.id)) shown[{shark.row, shark.col}] = &shark;
    }
    std::map<std::pair<int, int>, std::string> cells;
    for (const auto& [place, shark] : shown)
        cells[place] = cell(*shark, crowds[place] > 1, now.events);

    report::Block lines;
    if (crops()) {
        lines.push_back(canvas_.paint(
            report::Ink::faint,
            fmt::format("rows {}-{}, columns {}-{}", first.row, first.row + window_.rows - 1,
                        first.col, first.col + window_.cols - 1)));
    }
    const int fisher = second - first.col;
    const std::string mark = fisher < 0 ? "<- F" : fisher >= window_.cols ? "F ->" : " F";
    lines.push_back(
        std::string(static_cast<std::size_t>(std::clamp(fisher, 0, window_.cols - 1) * cell_width_),
                    ' ') +
        canvas_.paint(report::Ink::bold, mark));
    for (int row = first.row; row < first.row + window_.rows; ++row) {
        std::string& line = lines.emplace_back();
        for (int col = first.col; col < first.col + window_.cols; ++col) {
            const auto drawn = cells.find({row, col});
            line += report::padded(
                drawn == cells.end() ? " " + canvas_.paint(report::Ink::faint, ".") : drawn->second,
                cell_width_);
        }
    }
    return lines;
}

std::vector<std::string> PanelPainter::events(const Course& course, int second) const {
    constexpr std::size_t kMostNamed = 3;
    const Second& now = course.seconds[second - 1];
    const auto& [caught, bounced, meals] = now.events;
    std::vector<std::string> phrases;
    for (std::size_t i = 0; i < std::min(caught.size(), kMostNamed); ++i)
        phrases.push_back("catches " + board_.name(caught[i]));
    const std::int64_t before = second > 1 ? course.seconds[second - 2].total : 0;
    if (now.total != before) phrases.push_back(fmt::format("total {} to {}", before, now.total));

    if (bounced.size() > kMostNamed)
        phrases.push_back(text::counted(std::ssize(bounced), "bounce"));
    for (const int id : bounced) {
        if (bounced.size() <= kMostNamed) phrases.push_back(board_.name(id) + " bounces");
    }
    if (meals.size() > kMostNamed) phrases.push_back(text::counted(std::ssize(meals), "meal"));
    for (const Meal& meal : meals) {
        if (meals.size() > kMostNamed && !lists(board_.focus, meal.eaten)) continue;
        phrases.push_back(fmt::format("{} eats {} at ({},{})", board_.name(meal.eater),
                                      board_.name(meal.eaten), meal.row, meal.col));
    }
    return phrases;
}

}  // namespace bycatch::fishing
