#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fishing/simulation.hpp"

namespace bycatch {

/// A shark is named by its size, since that is what its cell shows and no two have the same.
inline std::string name_of(const Shark& shark) { return "shark " + std::to_string(shark.size); }

/// Holds what the views draw for one input: the right course, and perhaps a mistaken one.
struct Board {
    Instance instance;
    Course right;
    std::optional<Course> mistaken;
    std::string mistake;
    std::optional<std::int64_t> printed;  ///< The program's total, if that is wrong.
    bool has_unnamed_mistake = false;
    int parts_at = 0;        ///< The first second that the two courses play differently.
    std::vector<int> focus;  ///< The ids of the sharks that matter most.

    std::string name(int id) const { return name_of(instance.sharks.at(id)); }

    explicit Board(const Instance& input) : instance(input), right(record_course(input)) {}
    /// Does nothing if the mistake duplicates sharks, since the views track each shark by its id.
    void add_mistaken_course(const std::string& names, const Rules& form);
};

}  // namespace bycatch
