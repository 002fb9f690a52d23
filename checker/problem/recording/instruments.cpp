#include "checker/problem/recording/instruments.hpp"

#include "base/strings.hpp"
#include "checker/problem/recording/rewriting.hpp"
#include "checker/runtime/recorders/native/wire.hpp"
#include "checker/toolchain/languages/identify.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::recording {
namespace {

using toolchain::Recorder;
using toolchain::Workpiece;

Path recorder_path(const Path& name) { return resource("recorders" / name); }

void link_native_recorder(Workpiece& work, exec::Program& program) {
    program.is_recorded = true;
    work.needs_call_sites = true;
    // Each name has a __wrap_ function in checker/runtime/recorders/native/generator.cpp.
    std::string wraps = "-Wl";
    for (const std::string_view name :
         text::tokens("rand random lrand48 drand48 time clock clock_gettime gettimeofday getpid "
                      "_ZNSt13random_device9_M_getvalEv"))
        wraps.append(",--wrap=").append(name);
    work.libraries = {resource("libbycatch-recorder.a"), wraps, "-lstdc++"};
}

void add_recorder(Workpiece& work, exec::Program& program) {
    if (work.language.recorder == Recorder::native) {
        work.code =
            recordable_c_family(work.code, work.language.name == "cpp", recorder_path("cpp"));
        link_native_recorder(work, program);
    } else if (work.language.recorder == Recorder::java) {
        work.code = recordable_java(work.code);
        if (!text::contains(work.code, "Bycatch")) return;
        for (const char* file : {"Bycatch.java", "BycatchRandom.java", "BycatchTape.java"})
            work.code += "\n" + read_file(recorder_path("java") / file);
    } else if (work.language.recorder == Recorder::node) {
        work.code = recordable_javascript(work.code);
        work.flags.insert(work.flags.end(), {"--require", recorder_path("node/recorder.js")});
    } else if (work.language.recorder == Recorder::python) {
        program.environment.push_back("BYCATCH_RECORDER=" + recorder_path("python").string());
    }
}

void add_stand_in(Workpiece& work, exec::Program& program) {
    program.environment.push_back(wire::kHintsVariable + ("=" + hints_in(work.code)));
    work.code = reversible_validator(work.code, recorder_path("cpp")).value_or(work.code);
    link_native_recorder(work, program);
    work.libraries.emplace_back("-Wl,--wrap=__assert_fail");
}

}  // namespace

bool has_recorder_for(const std::string& file, const std::string& language) {
    const toolchain::Sources sources =
        toolchain::identify_if_possible(file, {.language = language});
    return !sources.languages.empty() && sources.languages.front()->recorder != Recorder::none;
}

exec::Program build_recordable(const std::string& file, const toolchain::BuildOptions& options) {
    toolchain::BuildOptions adapted = options;
    adapted.adapt = add_recorder;
    return toolchain::build(file, adapted);
}

bool is_reversible(const std::string& file, const std::string& language) {
    const toolchain::Sources sources =
        toolchain::identify_if_possible(file, {.language = language});
    return !sources.languages.empty() && sources.languages.front()->name == "cpp" &&
           reversible_validator(toolchain::decode_source(read_if_present(sources.main)), {});
}

exec::Program build_reversible(const std::string& file, const toolchain::BuildOptions& options) {
    toolchain::BuildOptions adapted = options;
    adapted.adapt = add_stand_in;
    return toolchain::build(file, adapted);
}

}  // namespace bycatch::recording
