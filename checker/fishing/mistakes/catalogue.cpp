#include "checker/fishing/mistakes/catalogue.hpp"

#include <algorithm>
#include <utility>

namespace bycatch::fishing {

const std::vector<Mistake>& catalogue() {
    static const std::vector<Mistake> all = [] {
        std::vector<Mistake> mistakes;
        for (const auto chapter :
             {swimming_mistakes, live_grid_mistakes, eating_mistakes, catching_mistakes}) {
            for (Mistake& mistake : chapter()) mistakes.push_back(std::move(mistake));
        }
        return mistakes;
    }();
    return all;
}

std::vector<Rules> in_every_order(const std::vector<Rules>& forms) {
    std::vector<Rules> all = forms;
    for (const bool by_rows : {true, false}) {
        const auto place = [by_rows](const Shark& shark) {
            return by_rows ? std::pair(shark.row, shark.col) : std::pair(shark.col, shark.row);
        };
        for (Rules form : forms) {
            form.play_second = [place, play = form.play_second](Sea& sea, const Rules& steps) {
                std::stable_sort(
                    sea.sharks.begin(), sea.sharks.end(),
                    [&](const Shark& a, const Shark& b) { return place(a) < place(b); });
                play(sea, steps);
            };
            all.push_back(std::move(form));
        }
    }
    return all;
}

}  // namespace bycatch::fishing
