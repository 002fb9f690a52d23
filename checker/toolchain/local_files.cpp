#include "checker/toolchain/local_files.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/strings.hpp"

namespace bycatch::toolchain {
namespace {

using Code = std::span<const Token>;
using Names = std::vector<std::string>;

bool is_one_of(const Token& token, std::string_view words) {
    const auto choices = text::tokens(words);
    return std::any_of(choices.begin(), choices.end(), [&](auto word) { return token.is(word); });
}

constexpr std::string_view kReaders =
    "open fopen freopen fopen_s freopen_s ifstream fstream FileInputStream FileReader File "
    "readFileSync readFile createReadStream read_to_string Path Paths read_text getResource "
    "getResourceAsStream";
constexpr std::string_view kWriters =
    "ofstream FileOutputStream FileWriter PrintWriter PrintStream writeFileSync create";

/// The length of the code before the first of `stops` outside brackets, or an unmatched bracket.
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

/// Stands in a name for a part that is known only when the program runs.
constexpr const char* kUnknown = "\x01";

/// Works out the strings that an expression may stand for. `__dirname` and its like are taken for
/// the program's own folder.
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
                const Code inside = after(code, at).first(length_before(after(code, at), ""));
                if (at == 0 || !is_one_of(code[at - 1], "require getProperty")) {
                    parts = alternatives(inside, depth + 1);
                }
                at += inside.size() + 1;
            } else if (is_one_of(token, "__dirname __file__ getcwd cwd getProperty")) {
                parts = {"."};
            } else if (is_one_of(token, "replace format with_suffix with_name splitext stem %") ||
                       joins_text(code, at)) {
                parts = {kUnknown};
            } else if (is_variable(code, at)) {
                const Code value = value_of(token);
                parts = value.empty() ? Names{kUnknown} : alternatives(value, depth + 1);
            }
            names = product(names, parts);
        }
        return names;
    }

    /// As `"".join(parts)` and `[...].join("")` do, and `path.join` does not.
    static bool joins_text(Code code, std::size_t at) {
        return code[at].is("join") && at >= 2 &&
               (code[at - 2].kind == Token::Kind::literal || code[at - 2].is("]"));
    }

    /// Not a call, a member, a module, a keyword or the prefix of a string.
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
        // Not every language ends it with a semicolon, so a line that can stand alone ends it too.
        while (end < most &&
               (code[end].line == code[end - 1].line || is_one_of(code[end], "? : + )") ||
                is_one_of(code[end - 1], "? : + ( ,"))) {
            ++end;
        }
        return code.first(std::min(end, most));
    }

    Code program_;
};

/// The arguments of the call that the word at `index` makes; empty if it makes none.
Code arguments_at(Code program, std::size_t index) {
    Code rest = after(program, index);
    if (program[index].is(
            "read_text")) {  // The path stands before it: `(here / "in").read_text()`.
        std::size_t start = index;
        while (start > 0 && program[start - 1].line == program[index].line &&
               !program[start - 1].is("="))
            --start;
        return program.subspan(start, index - start);
    }
    if (program[index].text.ends_with("fstream") && !rest.empty() &&
        rest[0].kind == Token::Kind::word) {
        rest = after(rest, 0);
    }
    if (rest.size() > 2 && rest[0].is(".") && is_one_of(rest[1], "get of")) rest = after(rest, 1);
    if (rest.empty() || !is_one_of(rest[0], "( {")) return {};
    rest = after(rest, 0);
    rest = rest.first(length_before(rest, ""));
    return program[index].text.ends_with("_s") ? after(rest, length_before(rest, ",")) : rest;
}

bool has_write_mode(Code rest) {
    return std::any_of(rest.begin(), rest.end(), [](const Token& token) {
        const bool mode = token.kind == Token::Kind::literal && token.text.size() <= 3;
        return token.is("out") ||
               (mode && (token.text.starts_with('w') || token.text.starts_with('a')));
    });
}

bool names_a_stream(const std::string& name) {
    return name.starts_with("/dev/") || name.starts_with("/proc/");
}

std::vector<exec::LocalFile> opened_files(Code program) {
    std::vector<exec::LocalFile> files;
    for (std::size_t at = 0; at < program.size(); ++at) {
        const Token& opener = program[at];
        if (opener.kind != Token::Kind::word) continue;
        const bool writer = is_one_of(opener, kWriters);
        if (!writer && !is_one_of(opener, kReaders)) continue;
        const Code arguments = arguments_at(program, at);
        const std::size_t comma =
            is_one_of(opener, "Path Paths") ? arguments.size() : length_before(arguments, ",");
        const Names names = NameEvaluator(program).alternatives(arguments.first(comma));
        const bool written = writer || has_write_mode(after(arguments, comma));
        const bool optional = std::any_of(names.begin(), names.end(), [](const std::string& name) {
            return name.empty() || names_a_stream(name);
        });
        for (const std::string& name : names) {
            if (text::contains(name, kUnknown)) {
                files.push_back({"", opener.line, written, optional});
                continue;
            }
            Path path = Path(name).lexically_normal();
            if (opener.text.starts_with("getResource")) path = path.relative_path();
            if (names_a_stream(name) || !path.has_filename() || path == ".") continue;
            files.push_back({path, opener.line, written, optional});
        }
    }
    return files;
}

bool redirects_stdout(Code program, int line) {
    return std::any_of(program.begin(), program.end(), [&](const Token& token) {
        return token.line == line && is_one_of(token, "stdout setOut");
    });
}

bool redirects_stdin(Code program, int line) {
    const auto redirects = [&](const Token& token, const Token& next) {
        return token.line == line &&
               (is_one_of(token, "setIn freopen freopen_s") || (token.is("stdin") && next.is("=")));
    };
    return std::adjacent_find(program.begin(), program.end(), redirects) != program.end();
}

}  // namespace

std::vector<exec::LocalFile> find_local_files(const Tokens& tokens) {
    const std::vector<exec::LocalFile> opened = opened_files(tokens);
    const auto any_opened = [&](auto matches) {
        return std::any_of(opened.begin(), opened.end(), matches);
    };
    const auto is_input = [&](const exec::LocalFile& file) {
        return !file.written && !any_opened([&](const exec::LocalFile& other) {
            if (file.name.empty()) return false;
            return (other.written && other.name == file.name) ||
                   other.name.starts_with(file.name + "/");
        });
    };
    const bool has_input = any_opened(is_input);

    std::vector<exec::LocalFile> files;
    std::set<std::string> seen;
    for (const exec::LocalFile& file : opened) {
        const bool is_output = file.written && (redirects_stdout(tokens, file.line) ||
                                                (has_input && text::contains(file.name, "out")));
        if (!(is_output || is_input(file)) || !seen.insert(file.name).second) continue;
        files.push_back(file);
        files.back().replaces_stdin = !file.written && redirects_stdin(tokens, file.line);
    }
    return files;
}

std::string missing_file_in(std::string_view message) {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [before, after_name] :
         {Marks{"No such file or directory: '", "'\n"},
          Marks{"no such file or directory, open '", "'\n"},
          Marks{"FileNotFoundException: ", " (No such"}, Marks{"NoSuchFileException: ", "\n"}}) {
        if (!text::contains(message, before)) continue;
        const std::string_view name = message.substr(message.rfind(before) + before.size());
        return Path(name.substr(0, name.find(after_name))).lexically_normal();
    }
    return "";
}

}  // namespace bycatch::toolchain
