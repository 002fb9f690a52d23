#include "checker/fishing/explaining/board.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

namespace bycatch {
namespace {

/// A state determines a shark's future. At a wall, the two directions count as the same.
using State = std::tuple<int, int, int, int, Direction, int>;

std::set<State> states_after(const Course& course, std::size_t second, Grid grid) {
    std::set<State> states;
    if (second + 1 >= course.seconds.size()) return states;
    for (Swimmer shark : course.seconds[second + 1].sharks) {
        const int position = is_vertical(shark.direction) ? shark.row : shark.col;
        if (position == (is_forward(shark.direction) ? grid.length_along(shark.direction) : 1))
            shark.direction = opposite(shark.direction);
        states.emplace(shark.id, shark.row, shark.col, shark.speed, shark.direction, shark.size);
    }
    return states;
}

bool has_twins(const Second& second) {
    std::set<int> ids;
    for (const Swimmer& shark : second.sharks) ids.insert(shark.id);
    return ids.size() < second.sharks.size();
}

}  // namespace

void Board::add_mistaken_course(const std::string& names, const Rules& form) {
    Course course = record_course(instance, form);
    if (std::ranges::any_of(course.seconds, has_twins)) return;
    mistake = names;
    const Course& wrong = mistaken.emplace(std::move(course));
    for (std::size_t second = 0; second < std::min(right.seconds.size(), wrong.seconds.size());
         ++second) {
        const auto ours = states_after(right, second, instance.grid);
        const auto theirs = states_after(wrong, second, instance.grid);
        if (ours == theirs && right.seconds[second].total == wrong.seconds[second].total) continue;

        parts_at = static_cast<int>(second) + 1;
        std::vector<State> differing;
        std::set_symmetric_difference(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                                      std::back_inserter(differing));
        if (!differing.empty()) focus.insert(focus.begin(), std::get<0>(differing.front()));
        return;
    }
}

}  // namespace bycatch
