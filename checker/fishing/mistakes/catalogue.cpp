#include "checker/fishing/mistakes/catalogue.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace bycatch::fishing {
namespace {

template <class Key>
void sort_by(Sea& sea, Key key) {
    std::stable_sort(sea.sharks.begin(), sea.sharks.end(),
                     [&](const Shark& a, const Shark& b) { return key(a) < key(b); });
}

Rules in_order(Order order, Rules form) {
    if (order == Order::by_rows || order == Order::by_columns) {
        form.play_second = [order, play = form.play_second](Sea& sea, const Rules& steps) {
            sort_by(sea, [&](const Shark& shark) {
                return order == Order::by_rows ? std::pair(shark.row, shark.col)
                                               : std::pair(shark.col, shark.row);
            });
            play(sea, steps);
        };
        return form;
    }
    form.eat_step = [order, eat = form.eat_step](Sea& sea) {
        std::map<int, std::size_t> first_arrivals;
        for (const Shark& shark : sea.sharks)
            first_arrivals.emplace(sea.grid.cell_of(shark), first_arrivals.size());
        eat(sea);
        if (order == Order::by_first_arrival) {
            sort_by(sea,
                    [&](const Shark& shark) { return first_arrivals[sea.grid.cell_of(shark)]; });
        } else {
            sort_by(sea, [&](const Shark& shark) {
                return order == Order::largest_first ? -shark.size : shark.size;
            });
        }
    };
    return form;
}

}  // namespace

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

std::vector<Rules> also_in(const std::vector<Order>& orders, const std::vector<Rules>& forms) {
    std::vector<Rules> all = forms;
    for (const Order order : orders) {
        for (const Rules& form : forms) all.push_back(in_order(order, form));
    }
    return all;
}

}  // namespace bycatch::fishing
