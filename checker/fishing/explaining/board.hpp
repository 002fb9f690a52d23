#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fishing/simulation.hpp"

namespace bycatch {

/// What there is to draw of one input.
struct Board {
    Instance instance;
    Course right;
    std::optional<Course> mistaken;
    std::string mistake;
    int parts_at = 0;        ///< The first second that the two courses play differently.
    std::vector<int> focus;  ///< The ids of the sharks that matter most.

    explicit Board(const Instance& input) : instance(input), right(record_course(input)) {}
    void add_mistaken_course(const std::string& name, const Rules& form);
};

}  // namespace bycatch
