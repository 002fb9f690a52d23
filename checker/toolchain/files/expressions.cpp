#include "checker/toolchain/files/expressions.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"

namespace bycatch::toolchain {
namespace {

using Names = std::vector<std::string>;

std::vector<Code> split_at_commas(Code code) {
    std::vector<Code> parts;
    for (; !code.empty(); code = after(code, parts.back().size()))
        parts.push_back(code.first(length_before(code, ",")));
    return parts;
}

class NameEvaluator {
  public:
    explicit NameEvaluator(Code program) : program_(program) {}

    Names alternatives(Code code, int depth = 0) const {
        if (const std::size_t mark = length_before(code, "?"); mark < code.size())
            code = after(code, mark);
        const std::size_t fork = length_before(code, ": else | or");
        const Code first = code.first(std::min(fork, length_before(code, "if")));
        Names names = concatenation(first, depth);
        if (fork < code.size()) {
            const Names others = alternatives(after(code, fork), depth);
            names.insert(names.end(), others.begin(), others.end());
        }
        return names;
    }

  private:
    static constexpr int kDeepest = 6;
    static constexpr std::size_t kMostNames = 8;

    Names concatenation(Code code, int depth) const {
        Names names{""};
        for (std::size_t at = 0; at < code.size() && depth < kDeepest; ++at) {
            const Token& token = code[at];
            Names parts{""};
            if (token.kind == Token::Kind::literal) {
                parts = {without_placeholder(token.text)};
            } else if (is_one_of(token, ", /")) {
                parts = {"/"};
            } else if (token.is("(")) {
                const Code inside = bracketed(code, at);
                if (at == 0 || !is_one_of(code[at - 1], "require getProperty"))
                    parts = alternatives(inside, depth + 1);
                at += inside.size() + 1;
            } else if (is_one_of(token, "__dirname __file__ getcwd cwd getProperty")) {
                parts = {"."};
            } else if (is_one_of(token, "replace format with_suffix with_name splitext stem %") ||
                       joins_text(code, at)) {
                parts = {kUnknown};
            } else if (is_variable(code, at)) {
                const Code value = argument_for(token).value_or(value_of(token));
                parts = value.empty() ? Names{kUnknown} : alternatives(value, depth + 1);
            }
            names = product(names, parts);
        }
        return names;
    }

    /// True for `"".join(parts)` and `[...].join("")`, and false for `path.join`.
    static bool joins_text(Code code, std::size_t at) {
        return code[at].is("join") && at >= 2 &&
               (code[at - 2].kind == Token::Kind::literal || code[at - 2].is("]"));
    }

    /// False for a call, a member, a module, a keyword or the prefix of a string.
    static bool is_variable(Code code, std::size_t at) {
        const bool leads_on = at + 1 < code.size() && (is_one_of(code[at + 1], "( . :") ||
                                                       code[at + 1].kind != Token::Kind::symbol);
        const bool has_members =
            at + 2 < code.size() && code[at + 1].is(".") && is_one_of(code[at + 2], "c_str data");
        const bool is_descriptor = code.size() == 1 && text::parse(code[0].text);
        return code[at].kind == Token::Kind::word && (at == 0 || !code[at - 1].is(".")) &&
               (!leads_on || has_members) && !is_descriptor;
    }

    static std::string without_placeholder(const std::string& literal) {
        const std::string name = text::replace_all(literal, "${__dirname}", ".");
        return text::contains(name, "{") ? kUnknown : name;
    }

    static Names product(const Names& heads, const Names& tails) {
        Names names;
        for (const std::string& head : heads) {
            for (const std::string& tail : tails) {
                if (names.size() < kMostNames)
                    names.push_back(head.empty() && tail == "/" ? "" : head + tail);
            }
        }
        return names;
    }

    /// If `name` is a parameter of the nearest function above, returns the argument passed for it.
    std::optional<Code> argument_for(const Token& name) const {
        for (auto open = static_cast<std::size_t>(&name - program_.data()); open > 1; --open) {
            if (!program_[open].is("(")) continue;
            const Code parameters = bracketed(program_, open);
            if (!is_definition(open, parameters)) continue;
            const std::vector<Code> declared = split_at_commas(parameters);
            const auto found = std::ranges::find_if(declared, [&](Code parameter) {
                return std::ranges::any_of(parameter,
                                           [&](const Token& token) { return token.is(name.text); });
            });
            if (found == declared.end()) break;
            return passed_to(program_[open - 1], found - declared.begin());
        }
        return std::nullopt;
    }

    bool is_definition(std::size_t open, Code parameters) const {
        const Code body = after(program_, open + parameters.size() + 1);
        return program_[open - 2].is("def") ||
               (program_[open - 2].kind == Token::Kind::word && !body.empty() &&
                is_one_of(body[0], "{ throws") && !is_one_of(program_[open - 1], "if for while"));
    }

    /// Returns nothing unless the function is called exactly once.
    std::optional<Code> passed_to(const Token& function, std::size_t index) const {
        std::vector<Code> passed;
        for (std::size_t open = 2; open < program_.size(); ++open) {
            if (!program_[open].is("(") || !program_[open - 1].is(function.text)) continue;
            // A definition or a declaration has a type before its name, on the same line.
            const Token& before = program_[open - 2];
            if (before.kind == Token::Kind::word && before.line == program_[open].line) continue;
            const std::vector<Code> arguments = split_at_commas(bracketed(program_, open));
            if (index < arguments.size()) passed.push_back(arguments[index]);
        }
        return passed.size() == 1 ? std::optional(passed[0]) : std::nullopt;
    }

    /// The right side of the first `name = ...`, `name[] = ...` or `#define name ...`.
    Code value_of(const Token& name) const {
        for (std::size_t at = 1; at + 1 < program_.size(); ++at) {
            const bool defined = program_[at - 1].is("define") && program_[at].is(name.text);
            const bool array =
                at >= 3 && program_[at - 1].is("]") && program_[at - 3].is(name.text);
            const bool assigned = program_[at].is("=") && !program_[at + 1].is("=") &&
                                  (array || program_[at - 1].is(name.text));
            if (defined || assigned) return statement(after(program_, at));
        }
        return {};
    }

    static Code statement(Code code) {
        std::size_t end = 1;
        const std::size_t most = length_before(code, "; ,");
        // Semicolons may be absent, so a line break with no operator beside it ends the statement.
        while (end < most &&
               (code[end].line == code[end - 1].line || is_one_of(code[end], "? : + )") ||
                is_one_of(code[end - 1], "? : + ( ,"))) {
            ++end;
        }
        return code.first(std::min(end, most));
    }

    Code program_;
};

}  // namespace

bool is_one_of(const Token& token, std::string_view words) {
    return token.kind != Token::Kind::literal && text::is_among(token.text, words);
}

std::size_t length_before(Code code, std::string_view stops) {
    int depth = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (depth == 0 && is_one_of(code[at], stops)) return at;
        if (is_one_of(code[at], "( [ {")) ++depth;
        if (is_one_of(code[at], ") ] }") && --depth < 0) return at;
    }
    return code.size();
}

Code after(Code code, std::size_t index) { return code.subspan(std::min(index + 1, code.size())); }

Code bracketed(Code code, std::size_t open) {
    return after(code, open).first(length_before(after(code, open), ""));
}

Names possible_strings(Code expression, Code program) {
    return NameEvaluator(program).alternatives(expression);
}

}  // namespace bycatch::toolchain
