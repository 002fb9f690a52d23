#include "checker/toolchain/cxx/preprocess.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/exec/scratch.hpp"
#include "checker/toolchain/cxx/headers.hpp"

namespace bycatch::toolchain {
namespace {

std::string with_includes_disarmed(const Workpiece& work) {
    std::string code = work.code;
    const Tokens& tokens = work.tokens;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (!tokens[at].is("#") || !tokens[at + 1].is("include")) continue;
        if (!is_file(work.path.parent_path() / tokens[at + 2].text)) code[tokens[at].offset] = ' ';
    }
    return code;
}

/// Extracts the lines of the file `name`, at their own numbers, by the markers `# LINE "FILE"`.
std::string lines_of_file(std::string_view output, const std::string& name) {
    std::vector<std::string> lines;
    std::size_t number = 0;  // The next line's number, or 0 while in another file.
    for (const std::string_view line : text::lines(output)) {
        if (std::string_view mark = line; text::take_token(mark) == "#") {
            number = text::parse<std::size_t>(text::take_token(mark)).value_or(0);
            if (!text::contains(mark, name + "\"")) number = 0;
        } else if (number > 0) {
            lines.resize(std::max(lines.size(), number));
            lines[number++ - 1].append(line).append(" ");
        }
    }
    return text::join(lines, "\n");
}

}  // namespace

Tokens preprocessed_tokens(const Workpiece& work) {
    const bool is_cpp = work.language.name == "cpp";
    const HeaderSearch search{work.flags, work.options.environment.include_folders};
    const Unit unit =
        unit_of("bycatch_main", with_includes_disarmed(work), work.path.parent_path(), search);
    const exec::Scratch folder;
    try {
        const std::string output =
            run_build_step(Command{work.tool} + work.flags +
                               Command{"-w", "-E", "-x", is_cpp ? "c++" : "c"} +
                               stage(unit, folder.path(), search),
                           {})
                .out;
        Tokens tokens = tokenize(lines_of_file(output, unit.name), Comments::slashes);
        if (!tokens.empty()) return tokens;  // A flag or a #line may have changed the markers.
    } catch (const BuildError&) {
        // Either an #if needs a macro from a skipped header, or the build will report the error.
    }
    return work.tokens;
}

}  // namespace bycatch::toolchain
