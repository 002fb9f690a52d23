#include "checker/fishing/views/board_view.hpp"

#include <nlohmann/json.hpp>

namespace bycatch::fishing {
namespace {

using Json = nlohmann::ordered_json;

Json course_as_json(const Course& course, const std::string& title) {
    Json seconds = Json::array();
    for (const Second& second : course.seconds) {
        std::vector<int> sharks;
        for (const Swimmer& shark : second.sharks) {
            sharks.insert(sharks.end(),
                          {shark.id, shark.row, shark.col, static_cast<int>(shark.direction)});
        }
        std::vector<std::array<int, 4>> meals;
        meals.reserve(second.events.meals.size());
        for (const Meal& meal : second.events.meals)
            meals.push_back({meal.eater, meal.eaten, meal.row, meal.col});
        seconds.push_back({{"sharks", sharks},
                           {"caught", second.events.caught},
                           {"bounced", second.events.bounced},
                           {"meals", meals},
                           {"total", second.total}});
    }
    return {{"title", title}, {"total", course.total}, {"seconds", std::move(seconds)}};
}

Json board_as_json(const Board& board) {
    std::vector<int> speeds;
    std::vector<int> sizes;
    for (const Shark& shark : board.instance.sharks) {
        speeds.push_back(shark.speed);
        sizes.push_back(shark.size);
    }
    Json courses = Json::array({course_as_json(board.right, "By the rules")});
    if (board.mistaken) courses.push_back(course_as_json(*board.mistaken, "With " + board.mistake));
    return {{"rows", board.instance.grid.rows},
            {"cols", board.instance.grid.cols},
            {"speeds", speeds},
            {"sizes", sizes},
            {"parts_at", board.parts_at},
            {"unnamed", board.has_unnamed_mistake},
            {"focus", board.focus},
            {"courses", std::move(courses)}};
}

}  // namespace

nlohmann::ordered_json BoardView::data() const { return board_as_json(board_); }

}  // namespace bycatch::fishing
