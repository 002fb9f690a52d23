#pragma once

// What a file's name says in a plain folder: the file's role, and the program that it belongs to.

#include <set>
#include <string>
#include <vector>

#include "checker/problem/folders/contents.hpp"

namespace bycatch::folders {

enum class Role : std::uint8_t {
    none,
    reference,
    wrong,
    generator,
    printer,  ///< Prints one fixed test.
    validator,
    checker,
    interactor,
    constraints,
    statement,
};

struct Name {
    Role role = Role::none;
    int rank = 0;  ///< Among files of one role, the lowest is preferred.
    /// What tells the file from others of its role: "a" for a_brute.cpp, "" for brute_force.py.
    std::string label;
    /// The name could as well be a solution's, as check_palindrome.cpp and data_types.c could.
    bool is_vague = false;
    bool starts_with_role = false;  ///< As `gen*` and `check*` do, at a word's end or not.
};

Name name_of(const Path& file);

/// A sample's name without words such as "sample" and "input": "a_1" for a_input1.txt.
std::string label_of_sample(const Path& file);

/// Whose a file is, by its label.
enum class Claim : std::uint8_t { ours, shared, anybodys, unclear, anothers };

/// Tells the files of the programs under test from those of other problems in the same folder.
class Ownership {
  public:
    Ownership(const Contents& contents, const Request& request);

    /// Throws Error if the file belongs to only some of the programs under test.
    Claim claim(const std::string& label);
    /// The programs that solve other problems, as far as the claims so far have shown.
    const std::set<std::string>& rivals() const { return rivals_; }

  private:
    struct Program {
        std::string file;
        std::string label;
        bool is_tested;
    };

    bool tests_a_problem_name() const;

    std::vector<Program> programs_;
    bool is_named_;
    std::set<std::string> rivals_;
};

}  // namespace bycatch::folders
