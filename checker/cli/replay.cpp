#include "checker/cli/replay.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::cli {
namespace {

std::string quoted_for_shell(const std::string& word) {
    const auto is_plain = [](char c) {
        return text::is_letter(c) || text::is_digit(c) || text::contains("_-+./=:,@", {&c, 1});
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    const bool is_text = text::printable(word) == word;
    if (is_text && text::contains(word, "'") && word.find_first_of("\"$`\\!") == std::string::npos)
        return '"' + word + '"';
    if (is_text) return "'" + text::replace_all(word, "'", R"('\'')") + "'";
    // $'...' escapes unprintable bytes, which a terminal and JSON would both mangle.
    return "$'" +
           text::printable(text::replace_all(text::replace_all(word, "\\", "\\\\"), "'", "\\'")) +
           "'";
}

std::string own_name() {
    const Path self = own_executable();
    std::error_code ignored;
    const auto on_path = find_executable("bycatch");
    if (on_path && std::filesystem::equivalent(*on_path, self, ignored)) return "bycatch";
    const Path relative = self.lexically_relative(std::filesystem::current_path(ignored));
    if (relative.empty() || *relative.begin() == "..") return self;
    return relative.has_parent_path() ? relative : "." / relative;
}

}  // namespace

std::string shell_line(const exec::Command& arguments) {
    std::string line = quoted_for_shell(own_name());
    for (const std::string& argument : arguments) line += " " + quoted_for_shell(argument);
    return line;
}

}  // namespace bycatch::cli
