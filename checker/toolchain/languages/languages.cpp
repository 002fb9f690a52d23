#include "checker/toolchain/languages/languages.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

std::string with_apt(const std::string& package) {
    return "On Debian and Ubuntu: sudo apt install " + package;
}

}  // namespace

// The leeways are those of the Baekjoon judge.
const std::vector<Language>& languages() {
    static const std::vector<Language> table{
        {.name = "rust",
         .extensions = {".rs"},
         .signs = {"fn main("},
         .tools = {"rustc"},
         .installation = with_apt("rustc"),
         .flags = {"-O", "-Awarnings"},
         .exception_messages = {" panicked at "},
         .memory_messages = {"memory allocation of"},
         .recipe = build_rust},
        {.name = "go",
         .extensions = {".go"},
         .signs = {"func main("},
         .tools = {"go"},
         .installation = with_apt("golang-go"),
         .leeway = {1, 2, 1, 512},
         .exception_messages = {"\ngoroutine "},
         .memory_messages = {"runtime: out of memory"},
         .recipe = build_go},
        {.name = "kotlin",
         .extensions = {".kt"},
         .signs = {"fun main("},
         .tools = {"kotlinc"},
         .installation = "Debian's is too old, so take it from kotlinlang.org, or with: conda "
                         "install -c conda-forge kotlin",
         .flags = {"-nowarn"},
         .leeway = {2, 1, 2, 16},
         .exception_messages = {"Exception in thread"},
         .memory_messages = {"OutOfMemoryError"},
         .recipe = build_kotlin},
        {.name = "csharp",
         .extensions = {".cs"},
         .signs = {"using System", "Console.Write", "static void Main"},
         .tools = {"dotnet", "mcs"},
         .installation =
             "Install a .NET SDK, as with: conda install -c conda-forge dotnet-sdk. Or Mono: " +
             with_apt("mono-mcs libmono-system-numerics4.0-cil"),
         .flags = {"-unsafe", "-warn:0", "-define:ONLINE_JUDGE"},
         .leeway = {1, 5, 2, 16},
         .instrumentations = {Instrumentation::lines},
         .exception_messages = {"Unhandled exception. ", "Unhandled Exception:"},
         .memory_messages = {"OutOfMemoryException", "Out of memory."},
         .recipe = build_csharp},
        {.name = "java",
         .extensions = {".java"},
         .signs = {"import java.", "static void main", "System.out"},
         .tools = {"javac"},
         .installation = with_apt("default-jdk-headless"),
         .flags = {"-encoding", "UTF-8", "-nowarn"},
         .leeway = {2, 1, 2, 16},
         .recorder = Recorder::java,
         .exception_messages = {"Exception in thread"},
         .memory_messages = {"OutOfMemoryError"},
         .recipe = build_java},
        {.name = "cpp",
         .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp", ".C"},
         .signs = {"#include", "int main("},
         .tools = {"g++"},
         .installation = with_apt("g++"),
         .flags = {"-O2", "-std=gnu++17", "-DONLINE_JUDGE"},
         .instrumentations = {Instrumentation::sanitizers, Instrumentation::tracing,
                              Instrumentation::zeroed_locals},
         .recorder = Recorder::native,
         .memory_messages = {"std::bad_alloc"},
         .recipe = build_c_family},
        {.name = "c",
         .extensions = {".c"},
         .signs = {"#include", "main("},
         .tools = {"gcc"},
         .installation = with_apt("gcc"),
         // GCC 14 and Clang 16 made errors of these forms of old C, which judges still accept.
         .flags = {"-O2", "-std=gnu11", "-DONLINE_JUDGE", "-Wno-implicit-int",
                   "-Wno-implicit-function-declaration", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",
                   "-Wno-declaration-missing-parameter-type"},
         .instrumentations = {Instrumentation::sanitizers, Instrumentation::tracing,
                              Instrumentation::zeroed_locals},
         .recorder = Recorder::native,
         .memory_messages = {"std::bad_alloc"},
         .recipe = build_c_family},
        {.name = "javascript",
         .extensions = {".js", ".cjs", ".mjs"},
         .signs = {"require(", "console.log", "process.std"},
         .interpreted = true,
         .tools = {"node"},
         .installation = with_apt("nodejs"),
         .flags = {"--stack-size=65500"},
         .leeway = {3, 2, 2, 0},
         .recorder = Recorder::node,
         .exception_messages = {"\n    at "},
         .memory_messages = {"heap out of memory"},
         .recipe = build_javascript},
        {.name = "python",
         .extensions = {".py", ".py3", ".pyw"},
         .signs = {"print(", "input(", "import ", "def ", "python"},
         .comments = Comments::hash,
         .interpreted = true,
         .tools = {"python3"},
         .installation = with_apt("python3"),
         .flags = {"-B", "-W", "ignore"},
         .leeway = {3, 2, 2, 32},
         .instrumentations = {Instrumentation::tracing},
         .recorder = Recorder::python,
         .exception_messages = {"Traceback (most recent call last)"},
         .memory_messages = {"MemoryError"},
         .recipe = build_python},
        {.name = "pypy",
         .comments = Comments::hash,
         .interpreted = true,
         .tools = {"pypy3"},
         .installation = with_apt("pypy3"),
         .flags = {"-B", "-W", "ignore"},
         .leeway = {3, 2, 2, 128},
         .instrumentations = {Instrumentation::tracing},
         .recorder = Recorder::python,
         .exception_messages = {"Traceback (most recent call last)"},
         .memory_messages = {"MemoryError"},
         .recipe = build_python},
    };
    return table;
}

Messages messages_of_any_language(Messages Language::*kind) {
    Messages all;
    for (const Language& language : languages())
        all.insert(all.end(), (language.*kind).begin(), (language.*kind).end());
    return all;
}

const Language* language_by_extension(const Path& file) {
    for (const std::string& extension :
         {file.extension().string(), text::lowercase(file.extension().string())}) {
        for (const Language& language : languages()) {
            const auto& known = language.extensions;
            if (std::ranges::count(known, extension) > 0) return &language;
        }
    }
    return nullptr;
}

const Language& language_named(std::string_view name) {
    const std::string wanted = text::lowercase(name);
    std::vector<std::string> known;
    for (const Language& language : languages()) {
        const auto& extensions = language.extensions;
        if (language.name == wanted || std::ranges::count(extensions, "." + wanted) > 0)
            return language;
        known.push_back(language.name);
    }
    throw Error("there is no language '" + text::excerpt(name, 40) + "'; choose from " +
                text::join(known, ", ") + ", or run any other with --command");
}

}  // namespace bycatch::toolchain
