#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fishing/simulation.hpp"

namespace bycatch::fishing {

/// A small named variation on one step of the simulation.
struct Mistake {
    std::string name;
    std::string what;
    std::string look_for;
    /// The ways in which programs make it. The first is the plainest.
    std::vector<Rules> forms;
};

const std::vector<Mistake>& catalogue();

// The catalogue's chapters.
std::vector<Mistake> catching_mistakes();
std::vector<Mistake> swimming_mistakes();
std::vector<Mistake> eating_mistakes();
std::vector<Mistake> live_grid_mistakes();

/// The order in which a program comes upon its sharks, if not always that of their lines.
enum class Order : std::uint8_t {
    by_rows,
    by_columns,
    by_first_arrival,  ///< In a dictionary of cells, a winner takes the place of the cell's first.
    largest_first,     ///< Once they have been sorted for the first meal.
    smallest_first,
};

/// Each form as it is, and then in each of these orders.
std::vector<Rules> also_in(const std::vector<Order>& orders, const std::vector<Rules>& forms);

inline std::vector<Rules> in_every_order(const std::vector<Rules>& forms) {
    return also_in({Order::by_rows, Order::by_columns, Order::by_first_arrival}, forms);
}

}  // namespace bycatch::fishing
