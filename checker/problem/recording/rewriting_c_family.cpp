#include <algorithm>
#include <functional>
#include <set>

#include "base/strings.hpp"
#include "checker/problem/recording/rewriting.hpp"
#include "checker/problem/recording/source_edits.hpp"

namespace bycatch::recording {
namespace {

using toolchain::Token;
using Names = std::set<std::string, std::less<>>;

constexpr std::string_view kLibraryDraws = "rand random lrand48";
constexpr std::string_view kEngineTypes =
    "mt19937 mt19937_64 minstd_rand minstd_rand0 default_random_engine ranlux24 ranlux48 knuth_b "
    "random_device";

struct Include {
    int line;
    std::string name;
    bool is_quoted;
    bool is_conditional;

    bool is_testlib() const { return Path(name).filename() == "testlib.h"; }
};

std::vector<Include> includes_in(const SourceEdits& source) {
    std::vector<Include> found;
    int depth = 0;
    for (int at = 0; at < source.size(); ++at) {
        if (!source.reads(at, "#")) continue;
        if (source.is_any(at + 1, "if ifdef ifndef")) ++depth;
        if (source.reads(at + 1, "endif")) --depth;
        if (!source.reads(at + 1, "include")) continue;
        const int line = source[at].line;
        Include include{line, "", source[at + 2].kind == Token::Kind::literal, depth > 0};
        for (int part = at + 2; source[part].line == line; ++part) {
            if (!source.is_any(part, "< >")) include.name += source[part].text;
        }
        found.push_back(include);
    }
    return found;
}

std::string directive_for(const Path& header) { return "#include \"" + header.string() + "\""; }

/// Finds the variables that are random engines. Calling one draws once and does nothing else.
Names engines_in(const SourceEdits& source) {
    Names engines;
    for (int at = 0; at < source.size(); ++at) {
        if (!source.is_any(at, kEngineTypes)) continue;
        const int name = source.reads(at + 1, "&") ? at + 2 : at + 1;
        const int assigned = source.follows(at, "std : :") ? at - 3 : at;
        if (source.is_word(name) && !source.reads(name + 1, "( )"))
            engines.insert(source[name].text);
        if (source.follows(assigned, "=") && source.reads(assigned - 3, "auto"))
            engines.insert(source[assigned - 2].text);
    }
    return engines;
}

/// The names that may expand to more than one operand: macros such as `#define N 1e5 + 5`, and the
/// parameters of any macro.
struct LooseNames {
    Names macros;
    std::set<std::pair<int, std::string>> parameters;  ///< Each is paired with a line of its macro.

    explicit LooseNames(const SourceEdits& source) {
        for (int at = 0; at < source.size(); ++at) {
            if (!source.follows(at, "# define")) continue;
            int end = at + 1;
            while (source[end].line == source[end - 1].line || source.follows(end, "\\")) ++end;
            int body = at + 1;
            if (source.reads(body, "(") &&
                source[body].offset == source[at].offset + source[at].text.size()) {
                for (; body < end && !source.follows(body, ")"); ++body) {
                    for (int line = source[at].line; line <= source[end - 1].line; ++line)
                        parameters.emplace(line, source[body].text);
                }
            }
            const bool names_a_macro = body + 1 == end && macros.contains(source[body].text);
            if (names_a_macro || source.operand_end(body).value_or(0) < end)
                macros.insert(source[at].text);
        }
    }

    bool contains(const Token& token) const {
        return token.kind == Token::Kind::word &&
               (macros.contains(token.text) || parameters.contains({token.line, token.text}));
    }
};

/// Whether the draw that starts at `first` is the entire left operand of the `%` after it.
bool is_whole_dividend(const SourceEdits& source, int first, bool is_small) {
    if (source.follows(first, "-"))
        return source.is_any(first - 2, ") ]") ||
               (source.is_word(first - 2) && !source.reads(first - 2, "return"));
    // Widening changes no remainder of a number that is small and not negative.
    if (source.follows(first, ")"))
        return is_small && source.is_any(first - 2, "long ll LL int64_t");
    if (source.follows(first, "*"))
        return is_small && source.is_any(first - 2, "1LL 1ll") &&
               is_whole_dividend(source, first - 2, is_small);
    return !source.is_any(first - 1, "/ % ! ~ .") && !source.follows(first, "- >") &&
           !source.follows(first, ": :");
}

/// Rewrites `rand() % n` so that the recorder sees a choice below n, and not below RAND_MAX.
void reveal_moduli(SourceEdits& source) {
    const Names engines = engines_in(source);
    const LooseNames loose(source);
    for (int at = 0; at < source.size(); ++at) {
        if (!source.reads(at + 1, "( ) %") || loose.contains(source[at])) continue;
        const bool is_engine = engines.contains(source[at].text);
        if (!is_engine && !source.is_any(at, kLibraryDraws)) continue;
        const bool is_redefined = source.mentions("define " + source[at].text);
        const int first = source.follows(at, "std : :") ? at - 3 : at;
        const int modulus = at + 4;
        const std::optional<int> end = source.operand_end(modulus);
        if (!end || source[*end - 1].line != source[first].line ||
            !is_whole_dividend(source, first, !is_engine && !is_redefined))
            continue;
        bool is_tight = true;
        for (int part = modulus, depth = 0; part < *end; ++part) {
            depth += source.is_any(part, "( [") ? 1 : source.is_any(part, ") ]") ? -1 : 0;
            is_tight = is_tight && (depth > 0 || !loose.contains(source[part]));
        }
        if (!is_tight) continue;
        source.insert_before(first, " BYCATCH_MODULO(");
        source.replace(modulus - 1, modulus, ",");
        source.insert_after(*end - 1, ")");
    }
}

bool may_use_standard_random(const SourceEdits& source, const std::vector<Include>& includes) {
    for (int at = 0; at < source.size(); ++at) {
        if (source.is_any(at, kEngineTypes) || source.reads(at, "random_shuffle")) return true;
    }
    return std::ranges::any_of(includes, [](const Include& include) {
        return include.is_quoted && !include.is_testlib();
    });
}

bool is_testlibs(std::string_view function) {
    return function.starts_with("read") || function.starts_with("ensure") ||
           function.starts_with("quit") || function == "format";
}

}  // namespace

std::string recordable_c_family(std::string_view code, bool is_cpp, const Path& headers) {
    SourceEdits source(code);
    const std::vector<Include> includes = includes_in(source);
    const auto testlib = std::ranges::find_if(includes, std::mem_fn(&Include::is_testlib));
    const auto first = std::ranges::find_if_not(includes, std::mem_fn(&Include::is_conditional));
    // Our headers go after the macros that configure the library, and before the user's headers.
    const int line = testlib != includes.end() ? testlib->line + 1
                     : first != includes.end() ? first->line + (first->is_quoted ? 0 : 1)
                                               : 1;
    source.insert_directive(line, directive_for(headers / "recorder.h"));
    if (is_cpp && may_use_standard_random(source, includes))
        source.insert_directive(line, directive_for(headers / "standard.hpp"));
    if (testlib != includes.end())
        source.insert_directive(line, directive_for(headers / "testlib_random.hpp"));
    reveal_moduli(source);
    return source.result();
}

std::optional<std::string> reversible_validator(std::string_view code, const Path& headers) {
    SourceEdits source(code);
    bool has_testlib = false;
    for (const Include& include : includes_in(source)) {
        if (!include.is_testlib()) continue;
        source.replace_line(include.line, directive_for(headers / "stand_in_testlib.h"));
        has_testlib = true;
    }
    if (!has_testlib || !source.mentions("registerValidation")) return std::nullopt;
    return source.result();
}

std::string hints_in(std::string_view code) {
    constexpr std::size_t kLongestWord = 60;
    constexpr std::int64_t kLongestLength = 200;
    constexpr std::size_t kMostHints = 500;  // The environment has little room.
    const SourceEdits source(code);
    Names hints;
    std::vector<std::string> calls{""};  // Holds the name before each open bracket.
    for (int at = 0; at < source.size() && hints.size() < kMostHints; ++at) {
        const Token& token = source[at];
        if (source.is_any(at, "( {")) calls.push_back(token.is("(") ? source[at - 1].text : "");
        if (source.is_any(at, ") }") && calls.size() > 1) calls.pop_back();
        const std::int64_t number = text::parse(token.text).value_or(0);
        if (source.is_word(at) && number > 1 && number <= kLongestLength)
            hints.insert("#" + token.text);
        if (token.kind != Token::Kind::literal || token.text.empty()) continue;

        // A literal passed to testlib is a message, a pattern or a name, and no part of an input.
        const bool is_argument = source.is_any(at - 1, "( ,") && source.is_any(at + 1, ", )");
        const bool is_for_testlib =
            source.follows(at, "include") || (is_argument && is_testlibs(calls.back()));
        const bool is_plain = token.text.size() <= kLongestWord &&
                              std::ranges::none_of(token.text, [](char c) { return c < ' '; });
        if (is_for_testlib || !is_plain) continue;
        if (code[token.offset] == '"' && source[at - 1].kind != Token::Kind::literal &&
            source[at + 1].kind != Token::Kind::literal)
            hints.insert('"' + token.text);
        if (token.text.size() == 1) hints.insert('\'' + token.text);
    }
    return text::join({hints.begin(), hints.end()}, "\n") + (hints.empty() ? "" : "\n");
}

}  // namespace bycatch::recording
