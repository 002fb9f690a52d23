#pragma once

// A constraints file once it is parsed: a layout of variables, and the rules on them.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "generator/choices/choices.hpp"
#include "generator/constraints/model/interval.hpp"

namespace bycatch::constraints {

/// An index into one of the model's tables. A variable's Id is also its `choices::Site`.
using Id = std::uint32_t;
inline constexpr Id kNone = UINT32_MAX;
/// The outermost loop, whose only round (iteration) is the whole input.
inline constexpr Id kRoot = 0;

/// No input is generated with more numbers and characters than this.
inline constexpr std::int64_t kMostValues = 20'000'000;

struct Expr {
    enum class Type : std::uint8_t { number, truth, word };

    Op op = Op::constant;
    Number number = 0;
    Id id = kNone;  ///< A variable; a loop for `index` and `fold`; a total for `running`.
    std::vector<Expr> operands;
    Type type = Type::number;
    int decimals = 0;     ///< The value is scaled by ten to this power.
    Op folded = Op::add;  ///< How a `fold` joins its rounds.
    /// While a rule is parsed: the index letters of a value, the innermost first.
    std::array<char, 2> letters{};

    bool operator==(const Expr&) const = default;
};

struct Rule {
    std::string text;
    int line = 0;
};

/// A node of a regular expression: a character class or a group of options, with a repeat count.
struct Piece {
    std::string letters;
    std::vector<std::vector<Piece>> options;
    Expr least{.number = 1};
    Expr most{.number = 1};
    Expr shortest;  ///< The fewest characters in one repetition.
    Expr longest;
    Id count_site = kNone;  ///< None if the count is fixed.
    Id option_site = kNone;

    bool is_literal() const { return letters.size() == 1 && count_site == kNone; }
};

struct Word {
    Piece pattern;
    std::string source;  ///< The pattern as written.
    int line = 0;
    bool holds_spaces = false;
    Id length = kNone;
    std::vector<Id> tallies;
    std::vector<Expr> positions;  ///< The positions of the characters that rules refer to.
    std::optional<Rule> balance;  ///< The rule that its brackets are balanced, if any.
};

/// A printed value, or a number that follows from printed ones.
struct Variable {
    enum class Kind : std::uint8_t {
        number,
        word,    ///< Its value is a hash of its text.
        length,  ///< The length of a word.
        tally,   ///< How many of a word's characters are among `letters`.
        rounds,  ///< The number of iterations of a loop.
        total,
    };
    /// How much work it is to find the values that the conditions allow.
    enum class Difficulty : std::uint8_t {
        range,   ///< Propagation gives exactly the allowed values.
        holes,   ///< Propagation gives the ends, but values between may be ruled out.
        search,  ///< Even the ends must be searched for.
    };

    Kind kind = Kind::number;
    std::string name;
    int line = 0;
    Id loop = kRoot;
    int order = 0;  ///< Its rank in the order in which a reader learns the values.
    Id either = kNone;
    std::uint64_t alternatives = 0;  ///< A bit for each line of its `either` that prints it.
    int decimals = 0;
    bool drops_zeros = false;  ///< Trailing zeros may be omitted: "up to 3 decimals".
    bool keeps_history = false;
    std::optional<Word> word;
    std::string letters;
    Interval range;  ///< Bounds its value in every valid input.

    // Filled in by the analysis.
    std::vector<Id> checks;   ///< The user's conditions that mention it.
    std::vector<Id> related;  ///< The conditions that constrain it, also through later variables.
    std::vector<Id> groups;
    Difficulty difficulty = Difficulty::range;
    bool is_size = false;        ///< It decides how much is printed.
    bool is_bound = false;       ///< It limits a size, or the values of a list.
    bool is_test_count = false;  ///< It counts independent tests.
};

/// A repeat or an array.
struct Loop {
    Id parent = kNone;
    std::optional<Expr> count;    ///< None if the count is not printed.
    Id rounds = kNone;            ///< The variable that holds the number of rounds.
    Id twin = kRoot;              ///< The first loop with the same count, which may be this one.
    std::vector<Id> inner_loops;  ///< At any depth.
    std::vector<Id> variables;    ///< At any depth.
    std::vector<Id> borrowed;     ///< An earlier twin's variables, replayed round by round.
    std::vector<Id> totals;
    std::vector<Id> groups;
    Expr volume;  ///< How many numbers and characters one round prints.
};

/// A sum, minimum or maximum over a loop's rounds, or the number of different values in them.
struct Total {
    Op op = Op::add;
    bool skips_repeats = false;  ///< Adds 1 for each value not seen before.
    Expr term;
    std::vector<Id> needs;
    Interval each;  ///< Bounds the term in every valid input.
    Id loop = kRoot;
    Id variable = kNone;
    Id definition = kNone;  ///< The condition that ties the variable to the rounds.
};

struct Condition {
    Expr test;
    Rule rule;
    std::vector<Id> needs;    ///< The condition applies wherever all these variables occur.
    bool is_implied = false;  ///< It follows from other rules, and only guides the generator.
};

/// A rule on all the rounds of a loop together.
struct Group {
    enum class Kind : std::uint8_t {
        distinct,
        disjoint,
        ordered,
        tree,
        connected,
        simple,
        acyclic,
    };

    Kind kind = Kind::distinct;
    Rule rule;
    std::vector<Id> members;
    Id last = kNone;  ///< The member that is printed last.
    Expr first_vertex;
    Expr last_vertex;
    /// 1 if values rise or edges go from a lower label to a higher, -1 for the reverse, or else 0.
    int direction = 0;
    bool is_strict = false;

    bool is_graph() const { return kind >= Kind::tree; }
    bool joins_all() const { return kind == Kind::tree || kind == Kind::connected; }
};

struct Node {
    enum class Kind : std::uint8_t { literal, value, array, line, repeat, either };

    Kind kind = Kind::repeat;
    Id id = kRoot;     ///< The variable, the loop, or the site of an `either`.
    std::string text;  ///< A literal, or a line as written.
    int line = 0;
    bool is_glued = false;  ///< No space comes before it.
    std::vector<Node> children;
};

/// A fault in the line being parsed. The parser adds the place.
class Mistake : public Error {
  public:
    using Error::Error;
};

struct Model {
    std::string file;
    Node layout;
    std::vector<Variable> variables;
    std::vector<Loop> loops;
    std::vector<Total> totals;
    std::vector<Condition> conditions;
    std::vector<Group> groups;
    std::vector<choices::Labelling> labels;
    std::vector<std::string> unread;  ///< The promises that the file admits to leaving out.
    Id next_site = 1U << 16U;         ///< The next site for a choice that is not a variable.

    /// Whether `inner` is `outer`, or lies within it.
    bool encloses(Id outer, Id inner) const {
        while (inner != kNone && inner != outer) inner = loops[inner].parent;
        return inner == outer;
    }
    /// The loop around `inner` that has the same rounds as `original`, if any.
    Id twin_around(Id original, Id inner) const {
        while (inner != kNone && loops[inner].twin != loops[original].twin)
            inner = loops[inner].parent;
        return inner;
    }
    std::string place(int line) const { return file + ":" + std::to_string(line); }
    [[noreturn]] void fail(int line, const std::string& message) const {
        throw Error(place(line) + ": " + message);
    }
};

inline Number word_value(std::string_view text) { return std::hash<std::string_view>()(text); }

inline std::int64_t count_letters(std::string_view word, std::string_view letters) {
    return std::ranges::count_if(
        word, [&](char letter) { return letters.find(letter) != std::string_view::npos; });
}

/// Each opening bracket, followed by its closing one.
inline constexpr std::string_view kBrackets = "()[]{}<>";

inline bool is_balanced(std::string_view word) {
    std::string expected;
    for (const char letter : word) {
        const std::size_t kind = kBrackets.find(letter);
        if (kind == std::string_view::npos) continue;
        if (kind % 2 == 0) {
            expected += kBrackets[kind + 1];
        } else if (expected.ends_with(letter)) {
            expected.pop_back();
        } else {
            return false;
        }
    }
    return expected.empty();
}

inline bool has(const std::vector<Id>& ids, Id id) {
    return std::ranges::find(ids, id) != ids.end();
}

inline void add_once(std::vector<Id>& ids, Id id) {
    if (!has(ids, id)) ids.push_back(id);
}

}  // namespace bycatch::constraints
