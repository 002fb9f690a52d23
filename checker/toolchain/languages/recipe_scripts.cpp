// Python and JavaScript: a decoded copy runs in the scratch folder, so that the case can stand in
// for a file that it looks for beside itself.

#include <algorithm>

#include "base/strings.hpp"
#include "checker/toolchain/files/neighbours.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

/// The copy is UTF-8, whatever a `# coding:` comment on its first two lines declares.
std::string without_coding_comment(std::string code) {
    std::size_t start = 0;
    for (int line = 0; line < 2 && start < code.size(); ++line) {
        const std::size_t end = std::min(code.find('\n', start), code.size());
        const std::string_view content =
            text::trim(std::string_view(code).substr(start, end - start));
        if (content.starts_with('#') && text::contains(content, "coding"))
            code.replace(start, end - start, end - start, '#');
        start = end + 1;
    }
    return code;
}

/// `findings` are the lines that check_syntax.py prints about the modules beside the source.
void heed_modules_beside(std::string_view findings, const Workpiece& work, Program& program) {
    std::vector<Path> hidden;
    bool imports_any = false;
    for (std::string_view line : text::lines(findings)) {
        const std::string_view finding = text::take_token(line);
        const std::string name(text::trim(line));
        if (finding == "hide") hidden.insert(hidden.end(), {name + ".py", name + "/__init__.py"});
        if (finding == "overrides") program.warm.clear();  // The host has the standard module.
        imports_any = imports_any || finding != "hide";
    }
    if (imports_any && program.neighbours.empty()) program.neighbours = neighbours_of(work);
    std::erase_if(program.neighbours, [&](const exec::Neighbour& neighbour) {
        return std::ranges::count(hidden, neighbour.name) > 0;
    });
}

bool is_ecmascript_module(const Workpiece& work) {
    const auto imports = [](const Token& word, const Token& next) {
        return word.is("import") && !next.is("(");
    };
    return work.path.extension() == ".mjs" ||
           std::ranges::adjacent_find(work.tokens, imports) != work.tokens.end();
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
    if (work.options.is_tool || program.is_traced)
        program.environment.emplace_back("PYTHONHASHSEED=0");

    const std::string printed =
        run_build_step(Command{work.tool} + work.flags +
                           Command{hosts / "check_syntax.py", program.staged_name},
                       program, {work.tool, "-c", "pass"})
            .out;
    std::string_view rest = printed;
    if (text::take_token(rest) == "forked") program.warm_runs = 2'000;
    // A wrapper that the user chose is not bypassed, since it may do more than pick a version.
    const Path itself = text::trim(text::take_line(rest));
    const bool unwrap = work.options.interpreter.empty() && is_executable(itself);
    const Command interpreter = Command{unwrap ? itself : work.tool} + work.flags;
    program.cold = interpreter + Command{program.staged_name};
    program.warm = interpreter + Command{hosts / "host.py", program.staged_name};
    program.idle = interpreter + Command{"-c", "pass"};
    program.flushes_on_interrupt = true;
    program.audit_gap = 4096;
    heed_modules_beside(rest, work, program);
}

std::string node_options() {
    const std::string preload = resource("hosts/node/preload.js");
    const std::string quoted =
        text::replace_all(text::replace_all(preload, "\\", "\\\\"), "\"", "\\\"");
    return "NODE_OPTIONS=--require \"" + quoted + "\" " + environment_value("NODE_OPTIONS");
}

void build_javascript(const Workpiece& work, Program& program) {
    program.staged_name = is_ecmascript_module(work) ? "bycatch_main.mjs" : "bycatch_main.cjs";
    program.script = work.code + "\n";
    run_build_step({work.tool, "--check", program.staged_name}, program, {work.tool, "-e", "0"});
    program.environment =
        program.environment +
        Command{node_options(), "BYCATCH_SOURCE_FOLDER=" + work.path.parent_path().string()};
    const std::int64_t heap = work.options.megabytes.value_or(program.allowance.megabytes);
    const Command node =
        Command{work.tool, "--max-old-space-size=" + std::to_string(heap)} + work.flags;
    program.cold = node + Command{program.staged_name};
    program.idle = node + Command{"-e", "0"};
    if (!is_ecmascript_module(work))
        program.warm = node + Command{resource("hosts/node/host.js"), program.staged_name};
    program.host_reads_ahead = true;
    program.warm_runs = 2'000;
    program.audit_gap = 4096;
    program.runtime_megabytes = 256;
}

}  // namespace bycatch::toolchain
