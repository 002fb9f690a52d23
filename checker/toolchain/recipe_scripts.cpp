// Python and JavaScript: a decoded copy runs in the scratch folder, so that a file that it looks
// for beside itself can be given to it.

#include <algorithm>

#include "base/strings.hpp"
#include "checker/toolchain/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// The copy is UTF-8, whatever a `# coding:` comment on its first two lines declares.
std::string without_coding_comment(std::string code) {
    std::size_t start = 0;
    for (int line = 0; line < 2 && start < code.size(); ++line) {
        const std::size_t end = std::min(code.find('\n', start), code.size());
        const std::string_view content =
            text::trim(std::string_view(code).substr(start, end - start));
        if (content.starts_with('#') && text::contains(content, "coding")) {
            code.replace(start, end - start, end - start, '#');
        }
        start = end + 1;
    }
    return code;
}

bool is_ecmascript_module(const Workpiece& work) {
    const auto imports = [](const Token& word, const Token& next) {
        return word.is("import") && !next.is("(");
    };
    return work.path.extension() == ".mjs" ||
           std::adjacent_find(work.tokens.begin(), work.tokens.end(), imports) != work.tokens.end();
}

}  // namespace

void build_python(const Workpiece& work, Program& program) {
    program.staged_name = "bycatch_main.py";
    program.script = without_coding_comment(work.code) + "\n";
    const Path hosts = resource("hosts/python");
    const std::string inherited_path = environment_value("PYTHONPATH");
    program.environment =
        program.environment +
        Command{"PYTHONUTF8=1",
                "PYTHONUNBUFFERED=", "BYCATCH_SOURCE_FOLDER=" + work.path.parent_path().string(),
                "PYTHONPATH=" + (hosts / "site").string() +
                    (inherited_path.empty() ? "" : ":" + inherited_path)};
    if (work.options.is_tool) program.environment.emplace_back("PYTHONHASHSEED=0");

    const std::string printed = run_build_step(
        Command{work.tool} + work.flags + Command{hosts / "check_syntax.py", program.staged_name},
        program);
    std::string_view rest = printed;
    if (text::take_token(rest) == "forked") program.warm_runs = 2'000;
    // A wrapper that the user chose may do more than choose a version.
    const Path itself = text::trim(rest);
    const bool unwrap = work.options.interpreter.empty() && is_executable(itself);
    const Command interpreter = Command{unwrap ? itself : work.tool} + work.flags;
    program.cold = interpreter + Command{program.staged_name};
    program.warm = interpreter + Command{hosts / "host.py", program.staged_name};
    program.audit_gap = 4096;
}

void build_javascript(const Workpiece& work, Program& program) {
    program.staged_name = is_ecmascript_module(work) ? "bycatch_main.mjs" : "bycatch_main.cjs";
    program.script = work.code + "\n";
    run_build_step({work.tool, "--check", program.staged_name}, program);
    const std::int64_t heap = work.options.megabytes.value_or(program.allowance.megabytes);
    const Command node =
        Command{work.tool, "--max-old-space-size=" + std::to_string(heap)} + work.flags;
    program.cold = node + Command{program.staged_name};
    if (!is_ecmascript_module(work))
        program.warm = node + Command{resource("hosts/node/host.js"), program.staged_name};
    program.warm_runs = 2'000;
    program.audit_gap = 4096;
    program.runtime_megabytes = 256;
}

}  // namespace bycatch::toolchain
