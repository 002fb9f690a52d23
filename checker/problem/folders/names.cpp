#include "checker/problem/folders/names.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace bycatch::folders {
namespace {

using Words = std::vector<std::string>;

struct RoleWords {
    Role role;
    std::string_view prefixes;  ///< In a folder that is one problem, any ending may follow these.
    std::string_view words;     ///< These count as the first or the last word of a name.
};

// An accepted solution comes first, since it reaches larger inputs than a brute force does. Some
// people call their own attempt std.cpp, so that comes last.
constexpr std::array<RoleWords, 12> kRoles{{
    {Role::reference, "correct", "correct"},
    {Role::reference, "accepted ref", "accepted ref reference ac good"},
    {Role::reference, "brute naive slow", "brute bruteforce naive slow bf stupid baoli"},
    {Role::reference, "", "std"},
    {Role::wrong, "rejected wrong", "rejected wrong"},
    {Role::generator, "gen", "gen generator generate testgen datagen maker data input"},
    {Role::printer, "singlegen", "singlegen"},
    {Role::validator, "validat", "validator validate val"},
    {Role::checker, "check", "checker check"},
    {Role::interactor, "interactor", "interactor"},
    {Role::constraints, "", "constraints"},
    {Role::statement, "", "statement"},
}};

/// No solution starts with one of these, so whatever follows only describes the tool.
constexpr std::string_view kTellingWords = "brute bruteforce gen generator singlegen";
/// These words tell no two problems apart.
constexpr std::string_view kFillers =
    "my mine main sol soln solution force simple fast new old copy v final random rand test tests "
    "testcase case cases sample samples example ex in input output data";
constexpr std::string_view kWordsForAProblem = "p q prob problem task";
constexpr std::string_view kWordsOfHelpers =
    "run runner stress compare diff build compile make submit template utils debug script tester";

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

bool is_number(std::string_view word) { return std::ranges::all_of(word, text::is_digit); }

/// Splits at punctuation and before a capital, and lowers the case.
Words words_of(std::string_view stem) {
    std::string spaced;
    char last = ' ';
    for (const char c : stem) {
        if (is_upper(c) && text::is_letter(last) && !is_upper(last)) spaced += ' ';
        spaced += text::is_letter(c) || text::is_digit(c) || !text::is_ascii(c) ? c : ' ';
        last = c;
    }
    Words words;
    for (const std::string_view word : text::tokens(spaced)) words.push_back(text::lowercase(word));
    return words;
}

/// Whether `word` is in `list`, but for a number at its end. If so, only that number is left.
bool strip_if_among(std::string& word, std::string_view list) {
    const std::size_t letters = word.find_last_not_of("0123456789") + 1;
    if (!text::is_among(word.substr(0, letters), list)) return false;
    word.erase(0, letters);
    return true;
}

std::string label_of(Words words) {
    for (std::string& word : words) strip_if_among(word, kFillers);
    std::erase(words, "");
    return text::join(words, "_");
}

bool can_have(Role role, const Path& file) {
    const std::string extension = text::lowercase(file.extension().string());
    if (role == Role::constraints) return extension == ".txt";
    if (role == Role::statement) return text::is_among(extension, ".txt .md .html .htm .tex");
    return is_code(file);
}

/// Contests name their problems A, B2, 1234 and 1234C.
bool is_problem_name(std::string_view word) {
    constexpr std::size_t kLeastDigits = 3;
    const std::string_view number = text::take_while(word, text::is_digit);
    if (!number.empty() && (number.size() < kLeastDigits || number[0] == '0')) return false;
    if (word.empty()) return !number.empty();
    return word[0] >= 'a' && word[0] <= 'h' && word.size() <= 2 && is_number(word.substr(1));
}

/// The part of a label that names a judge's problem: "b" of b_array_max, and all of abc300_b,
/// boj1000 and p2. Empty if there is none.
std::string problem_in(const std::string& label) {
    constexpr std::size_t kLeastDigits = 3;
    std::string first = label.substr(0, label.find('_'));
    if (is_problem_name(first)) return first;
    const std::string_view last = std::string_view(label).substr(label.rfind('_') + 1);
    std::string_view number = last;
    const std::string_view letters = text::take_while(number, text::is_letter);
    const std::string_view contest = std::string_view(label).substr(0, label.rfind('_'));
    const bool is_numbered =
        (is_problem_name(last) && (is_number(last) || text::is_digit(contest.back()) ||
                                   text::is_among(contest, kWordsForAProblem))) ||
        (number.size() >= kLeastDigits && is_problem_name(number)) ||
        (!number.empty() && text::is_among(letters, kWordsForAProblem));
    return is_numbered ? label : "";
}

/// Whether both are titles of several words with none in common, as two_sum and max_value are.
bool are_other_titles(const std::string& one, const std::string& other) {
    const auto title_in = [](const std::string& label) {
        Words words = words_of(label);
        std::erase_if(words, [](const std::string& word) {
            return is_number(word) || is_problem_name(word);
        });
        const auto is_a_helpers = [](const std::string& word) {
            return text::is_among(word, kWordsOfHelpers);
        };
        return words.size() < 2 || std::ranges::any_of(words, is_a_helpers) ? Words() : words;
    };
    const Words own = title_in(one);
    const Words others = title_in(other);
    return !own.empty() && !others.empty() && std::ranges::find_first_of(own, others) == own.end();
}

/// Parts "brutea" into "brute" and "a".
Words with_problem_apart(Words words) {
    for (const std::string_view role : text::tokens(kTellingWords)) {
        if (words.empty() || !words[0].starts_with(role)) continue;
        const std::string problem = words[0].substr(role.size());
        if (!is_problem_name(problem)) continue;
        words[0] = problem;
        words.emplace(words.begin(), role);
    }
    return words;
}

/// Whether `label` is `name`, or goes on from it with a number or another word.
bool extends(std::string_view label, std::string_view name) {
    if (name.empty() || !label.starts_with(name)) return false;
    const std::string_view rest = label.substr(name.size());
    return rest.empty() || rest[0] == '_' ||
           (text::is_digit(rest[0]) && !text::is_digit(name.back()));
}

/// A program's problem: "a" for a.cpp and a_fast.cpp, and "" for mine2.cpp.
std::string label_of_program(const Path& file) {
    constexpr std::size_t kLongestVersion = 2;
    const Name name = name_of(file);
    const std::string stem = file.stem();
    const bool is_a_tool = name.role != Role::none && !name.is_vague;
    std::string label = is_a_tool ? name.label : label_of(words_of(stem));
    return is_number(label) && label.size() <= kLongestVersion && label != stem ? "" : label;
}

}  // namespace

Name name_of(const Path& file) {
    const std::string stem = file.stem();
    const Words words = with_problem_apart(words_of(stem));
    Name best;
    for (int rank = 0; rank < std::ssize(kRoles) && !words.empty(); ++rank) {
        const RoleWords& row = kRoles.at(rank);
        if (!can_have(row.role, file)) continue;
        const auto starts = [&](auto prefix) { return text::lowercase(stem).starts_with(prefix); };
        Words rest = words;
        const bool leads = strip_if_among(rest.front(), row.words);
        if (text::is_among(rest.back(), "force") && rest.size() > 1) rest.pop_back();
        const bool has_word = leads || strip_if_among(rest.back(), row.words);
        Name name{row.role, rank, label_of(rest)};
        name.starts_with_role = std::ranges::any_of(text::tokens(row.prefixes), starts);
        name.is_vague = !has_word || !(is_number(name.label) ||
                                       (leads && text::is_among(words.front(), kTellingWords)));
        // A prefix outranks a last word, as in gen_wrong.py.
        const auto weight = [](const Name& one) {
            return std::pair(one.starts_with_role, one.role != Role::none);
        };
        if ((has_word || name.starts_with_role) && weight(name) > weight(best)) best = name;
    }
    return best;
}

std::string label_of_sample(const Path& file) {
    const std::string name = file.filename();
    return label_of(words_of(file.extension() == ".txt" ? file.stem().string() : name));
}

Ownership::Ownership(const Contents& contents, const Request& request)
    : is_named_(request.is_named) {
    bool lies_here = false;
    for (const Path& tested : request.programs) {
        programs_.push_back({tested.filename(), label_of_program(tested), true});
        lies_here = lies_here || contents.holds(tested);
    }
    for (const Path& file : lies_here ? contents.list() : std::vector<Path>()) {
        const Name name = name_of(file);
        const auto has_label = [&](const Program& one) {
            return one.label == label_of_program(file);
        };
        const bool is_a_solution =
            name.role == Role::none ||
            (name.is_vague && !name.starts_with_role && name.label.size() > 2 &&
             std::ranges::none_of(programs_, [&](auto& one) { return one.label == name.label; }));
        const bool is_a_given_tool = std::ranges::any_of(request.tools, [&](const Path& tool) {
            return tool.filename() == file && contents.holds(tool);
        });
        if (!is_code(file) || !is_a_solution || is_a_given_tool ||
            std::ranges::any_of(programs_, has_label))
            continue;
        programs_.push_back({file, label_of_program(file), false});
    }
    std::set<std::string> contest;
    for (const Program& program : programs_) {
        const std::string problem = problem_in(program.label);
        const auto solves_it = [&](const Program& one) {
            return one.is_tested && problem_in(one.label) == problem;
        };
        const auto has_another_title = [&](const Program& one) {
            return one.is_tested && are_other_titles(one.label, program.label);
        };
        if (!problem.empty() && std::ranges::none_of(programs_, solves_it))
            contest.insert(program.file);
        if (!program.is_tested && std::ranges::any_of(programs_, has_another_title))
            rivals_.insert(program.file);
    }
    if (contest.size() > 1 || tests_a_problem_name()) rivals_.merge(contest);
}

bool Ownership::tests_a_problem_name() const {
    return std::ranges::any_of(programs_, [](const Program& program) {
        return program.is_tested && !problem_in(program.label).empty();
    });
}

Claim Ownership::claim(const std::string& label) {
    // The longest name wins, and of two as long, that of a program under test, which come first.
    const Program* owner = nullptr;
    std::string name;
    for (const Program& program : programs_) {
        for (const std::string& its_name : {program.label, problem_in(program.label)}) {
            if (!extends(label, its_name) || its_name.size() <= name.size()) continue;
            owner = &program;
            name = its_name;
        }
    }
    // Two contests each have a problem A.
    const auto shares_the_name = [&](const Program& other) {
        return problem_in(other.label) == name && are_other_titles(other.label, owner->label);
    };
    if (owner != nullptr && owner->is_tested && std::ranges::any_of(programs_, shares_the_name))
        return Claim::shared;
    if (owner != nullptr && !owner->is_tested) {
        rivals_.insert(owner->file);
        return Claim::anothers;
    }
    if (owner != nullptr) {
        for (const Program& other : programs_) {
            if (other.is_tested && !other.label.empty() && !extends(other.label, name) &&
                !is_named_)
                throw Error(owner->file + " has files of its own, which " + other.file +
                            " must not be held to. Test one at a time, or add --problem");
        }
        return Claim::ours;
    }
    const std::string first = label.substr(0, label.find('_'));
    const bool is_editors = first != label && !is_number(first);
    if (is_problem_name(first) && (is_named_ ? is_editors && tests_a_problem_name()
                                             : tests_a_problem_name() || !is_number(first)))
        return Claim::anothers;
    return is_number(text::replace_all(label, "_", "")) ? Claim::anybodys : Claim::unclear;
}

}  // namespace bycatch::folders
