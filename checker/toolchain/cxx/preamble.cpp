#include "checker/toolchain/cxx/preamble.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"

namespace bycatch::toolchain {
namespace {

struct Directive {
    std::string_view line;  ///< Points into the source.
    std::string_view keyword;
    std::string_view argument;
};

/// `line` starts with its `#`.
Directive directive_in(std::string_view line) {
    const std::string_view body = text::trim(line.substr(1));
    const std::size_t length = std::ranges::find_if_not(body, text::is_letter) - body.begin();
    return {line, body.substr(0, length), text::trim(body.substr(length))};
}

/// Skips spaces and comments. Returns false at the end, or at a comment that needs a preprocessor.
bool skip_blanks(std::string_view& code) {
    while (!code.empty()) {
        if (text::is_space(code[0])) {
            code.remove_prefix(1);
        } else if (code.starts_with("//")) {
            if (text::trim(text::take_line(code)).ends_with('\\')) return false;
        } else if (code.starts_with("/*")) {
            const std::size_t end = code.find("*/", 2);
            if (end == std::string_view::npos || text::contains(code.substr(0, end), "*\\"))
                return false;
            code.remove_prefix(end + 2);
        } else {
            return true;
        }
    }
    return false;
}

/// Returns the directives before any code, as long as each is one line and can move to a header.
std::vector<Directive> leading_directives(std::string_view code) {
    std::vector<Directive> found;
    while (skip_blanks(code) && code.starts_with('#')) {
        const Directive directive = directive_in(text::trim(text::take_line(code)));
        const bool runs_on = directive.line.ends_with('\\') ||
                             exec::mentions_any(directive.line, {"/*", "R\"", "?\?"});
        const bool knows_its_place =
            exec::mentions_any(directive.line, {"__LINE__", "__FILE", "__INCLUDE_LEVEL__"});
        if (runs_on || knows_its_place || has_lasting_pragma(directive.line)) break;
        found.push_back(directive);
    }
    return found;
}

/// Returns the header's name with its quotes or brackets; empty if a macro supplies the name.
std::string_view header_of(const Directive& directive) {
    const std::string_view argument = directive.argument;
    if (directive.keyword != "include" || argument.find_first_of("<\"") != 0) return {};
    return argument.substr(0, argument.find_first_of(">\"", 1) + 1);
}

/// An absolute path names one of bycatch's own headers. Such a header does not count after
/// testlib.h, so that a recorded generator shares its precompiled header with the other tools.
bool is_large(std::string_view header, bool follows_testlib) {
    return exec::mentions_any(header, {"bits/stdc++.h", "bits/extc++.h", "testlib.h"}) ||
           (header.starts_with("\"/") && !follows_testlib);
}

/// Excludes C's headers, as <stdio.h> or as <cstdio>, since they take no time to compile.
bool is_cpp_library(std::string_view header) {
    const bool from_c = header.ends_with(".h>") ||
                        (header.starts_with("<c") && header != "<chrono>" && header != "<complex>");
    return header.starts_with('<') && !from_c;
}

/// How many of the directives to precompile. The cut never falls inside a condition.
std::size_t preamble_length(const std::vector<Directive>& directives) {
    std::size_t to_large = 0;
    std::size_t to_standard = 0;
    bool large_pending = false;
    bool standard_pending = false;
    bool met_users_header = false;
    bool met_testlib = false;
    int depth = 0;
    for (std::size_t at = 0; at < directives.size(); ++at) {
        const std::string_view header = header_of(directives[at]);
        if (directives[at].keyword.starts_with("if")) ++depth;
        if (directives[at].keyword == "endif") --depth;
        large_pending = large_pending || is_large(header, met_testlib);
        met_testlib = met_testlib || uses_testlib(header);
        met_users_header = met_users_header || header.starts_with('"');
        standard_pending = standard_pending || is_cpp_library(header);
        if (depth != 0) continue;
        if (std::exchange(large_pending, false)) to_large = at + 1;
        if (std::exchange(standard_pending, false) && !met_users_header) to_standard = at + 1;
    }
    return to_large > 0 ? to_large : to_standard;
}

}  // namespace

std::optional<Preamble> split_preamble(std::string_view code) {
    std::vector<Directive> directives = leading_directives(code);
    directives.resize(preamble_length(directives));
    if (directives.empty()) return std::nullopt;

    Preamble preamble{.rest = std::string(code)};
    for (const Directive& directive : directives) {
        if (directive.keyword == "line") continue;
        const std::string_view header = header_of(directive);
        preamble.directives +=
            (header.empty() ? std::string(directive.line) : "#include " + std::string(header)) +
            "\n";
        preamble.rest.replace(directive.line.data() - code.data(), directive.line.size(),
                              directive.line.size(), ' ');
    }
    return preamble;
}

bool uses_testlib(std::string_view code) {
    return exec::mentions_any(code, {"\"testlib.h", "<testlib.h", "/testlib.h"});
}

bool has_lasting_pragma(std::string_view code) {
    for (const std::string_view untrimmed : text::lines(code)) {
        const std::string_view line = text::trim(untrimmed);
        if (text::contains(line, "_Pragma")) return true;
        if (!line.starts_with('#') || directive_in(line).keyword != "pragma") continue;
        if (!exec::mentions_any(line,
                                {"once", "warning", "comment", "diagnostic", "system_header"}))
            return true;
    }
    return false;
}

}  // namespace bycatch::toolchain
