#include "checker/toolchain/files/local_files.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "checker/toolchain/files/expressions.hpp"

namespace bycatch::toolchain {
namespace {

constexpr std::string_view kReaders =
    "open fopen freopen fopen_s freopen_s ifstream fstream FileInputStream FileReader File "
    "readFileSync readFile createReadStream read_to_string Path Paths read_text getResource "
    "getResourceAsStream Open OpenFile ReadFile StreamReader OpenText ReadAllText ReadAllLines";
constexpr std::string_view kWriters =
    "ofstream FileOutputStream FileWriter PrintWriter PrintStream writeFileSync create Create "
    "WriteFile StreamWriter CreateText WriteAllText WriteAllLines";
/// In Kotlin, a method of `File(name)` decides what is done with the file.
constexpr std::string_view kWritingMethods =
    "writeText appendText printWriter bufferedWriter writer outputStream";

/// The arguments of the call that the word at `index` makes; empty if it makes none.
Code arguments_at(Code program, std::size_t index) {
    Code rest = after(program, index);
    if (program[index].is("read_text")) {
        // The path comes before the call, as in `(here / "in").read_text()`.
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
    rest = bracketed(rest, 0);
    return program[index].text.ends_with("_s") ? after(rest, length_before(rest, ",")) : rest;
}

bool has_write_mode(Code rest) {
    return std::ranges::any_of(rest, [](const Token& token) {
        const bool mode = token.kind == Token::Kind::literal && token.text.size() <= 3;
        return is_one_of(token, "out O_WRONLY O_CREATE") ||
               (mode && (token.text.starts_with('w') || token.text.starts_with('a')));
    });
}

bool is_followed_by_writing(Code program, Code arguments) {
    if (arguments.empty()) return false;
    const Code rest = after(program, &arguments.back() - program.data());
    return rest.size() > 2 && rest[1].is(".") && is_one_of(rest[2], kWritingMethods);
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
        const auto names = possible_strings(arguments.first(comma), program);
        const bool written = writer || has_write_mode(after(arguments, comma)) ||
                             is_followed_by_writing(program, arguments);
        const bool optional = std::ranges::any_of(
            names, [](const std::string& name) { return name.empty() || names_a_stream(name); });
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
    return std::ranges::any_of(program, [&](const Token& token) {
        return token.line == line && is_one_of(token, "stdout setOut SetOut");
    });
}

bool redirects_stdin(Code program, int line) {
    const auto redirects = [&](const Token& token, const Token& next) {
        return token.line == line &&
               (is_one_of(token, "setIn freopen freopen_s") || (token.is("stdin") && next.is("=")));
    };
    return std::ranges::adjacent_find(program, redirects) != program.end();
}

/// Detects `if (fopen("a.inp", "r")) freopen(...)`, which leaves stdin alone on a judge.
bool asks_whether_a_file_exists(Code program) {
    for (std::size_t at = 2; at < program.size(); ++at) {
        if (program[at - 2].is("if") && program[at - 1].is("(") && program[at].is("fopen"))
            return true;
    }
    return false;
}

}  // namespace

bool may_open_files(const Tokens& tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) {
        return token.kind == Token::Kind::word &&
               (is_one_of(token, kReaders) || is_one_of(token, kWriters));
    });
}

bool writes_files(const Tokens& tokens) {
    const std::vector<exec::LocalFile> opened = opened_files(tokens);
    return std::ranges::any_of(opened, [](auto& file) { return file.written; }) ||
           std::ranges::any_of(tokens, [](const Token& token) {
               return is_one_of(
                   token, "write_text write_bytes writeFile createWriteStream Files fs cyaron");
           });
}

std::vector<exec::LocalFile> find_local_files(const Tokens& tokens) {
    const std::vector<exec::LocalFile> opened = opened_files(tokens);
    const auto any_opened = [&](auto matches) { return std::ranges::any_of(opened, matches); };
    const auto is_input = [&](const exec::LocalFile& file) {
        return !file.written && !any_opened([&](const exec::LocalFile& other) {
            if (file.name.empty()) return false;
            return (other.written && other.name == file.name) ||
                   other.name.starts_with(file.name + "/");
        });
    };
    const bool has_input = any_opened(is_input);
    const bool is_guarded = asks_whether_a_file_exists(tokens);

    std::vector<exec::LocalFile> files;
    std::set<std::string> seen;
    for (const exec::LocalFile& file : opened) {
        const bool is_output = file.written && (redirects_stdout(tokens, file.line) ||
                                                (has_input && text::contains(file.name, "out")));
        if (!(is_output || is_input(file)) || !seen.insert(file.name).second) continue;
        files.push_back(file);
        files.back().optional = file.optional || is_guarded;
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
