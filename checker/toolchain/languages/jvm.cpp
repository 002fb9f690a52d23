#include "checker/toolchain/languages/jvm.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::toolchain {
namespace {

/// These flags make a JVM start quickly and write nothing to /tmp.
const Command& lean_jvm() {
    static const Command flags{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"};
    return flags;
}

CacheEntry build_java_host(const Path& javac, const Program& program) {
    const Command sources{resource("hosts/java/BycatchHost.java"),
                          resource("hosts/java/BycatchClasses.java")};
    return cached({identity_of(javac), read_file(sources[0]), read_file(sources[1])},
                  [&](const Path& folder) {
                      compile_java({javac}, sources, folder, program);
                      return Dependencies();
                  });
}

Path find_java(const Workpiece& work, const Path& javac) {
    if (!work.options.interpreter.empty())
        return require_tool(work.options.interpreter, work.language);
    const Path sibling = std::filesystem::canonical(javac).parent_path() / "java";
    return is_executable(sibling) ? sibling : require_tool("java", work.language);
}

}  // namespace

void compile_java(const Command& javac_and_flags, const Command& sources, const Path& classes,
                  const Program& program) {
    Command javac{javac_and_flags.front(), "-J-XX:TieredStopAtLevel=1"};
    for (const std::string& flag : lean_jvm()) javac.push_back("-J" + flag);
    // Concatenation by invokedynamic would be linked again for each case's class loader.
    const Command command =
        javac + Command(javac_and_flags.begin() + 1, javac_and_flags.end()) +
        Command{"-XDstringConcat=inline", "-proc:none", "-d", classes, "-sourcepath", classes};
    if (text::contains(classes.string(), ":") || !text::is_utf8(classes.string())) {
        throw Error(
            "Java cannot load classes from the cache, since its path has a colon or is "
            "not UTF-8: " +
            text::printable(classes.string()) + ". Set BYCATCH_CACHE to another folder");
    }
    make_folder(classes);
    run_build_step(command + sources, program, javac + Command{"-version"});
}

void run_on_jvm(const Workpiece& work, const Path& javac, const JvmCode& code, Program& program) {
    const CacheEntry host = build_java_host(javac, program);
    program.leases.push_back(host.lease);

    // This stack holds a million calls. With more, endless recursion would run out of time first.
    constexpr std::int64_t kStackMegabytes = 96;
    const std::int64_t heap = work.options.megabytes.value_or(program.allowance.megabytes);
    const Command java =
        Command{find_java(work, javac)} + lean_jvm() +
        (work.options.may_reject_by_assertion() ? Command{"-ea"} : Command{}) +
        Command{fmt::format("-Xmx{}m", heap), fmt::format("-Xss{}m", kStackMegabytes),
                "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"};
    // "." puts the neighbours on the class path, as they are when the user compiles in place.
    program.cold =
        java + Command{"-cp", ".:" + code.classes.string() + code.libraries, code.main_class};
    program.idle = java + Command{"-cp", host.folder, "BycatchHost"};
    // A jar holds Kotlin's runtime too, which all cases share.
    const std::string shared =
        host.folder.string() + (is_file(code.classes) ? ":" + code.classes.string() : "");
    // The program's own code lives for one case, too briefly to repay the optimising compiler.
    program.warm = java + Command{"-XX:TieredStopAtLevel=1",
                                  "-Xmn16m",
                                  "-cp",
                                  shared,
                                  "BycatchHost",
                                  code.classes,
                                  code.main_class};
    if (!code.libraries.empty()) program.warm.clear();  // The host cannot reload a library.
    program.runtime_megabytes = 2 * kStackMegabytes + 256;
    program.audit_gap = 8192;
}

}  // namespace bycatch::toolchain
