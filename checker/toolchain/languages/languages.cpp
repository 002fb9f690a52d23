#include "checker/toolchain/languages/languages.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

// The leeways are those of the Baekjoon judge.
const std::vector<Language>& languages() {
    static const std::vector<Language> table{
        {.name = "rust",
         .extensions = {".rs"},
         .signs = {"fn main("},
         .tool = "rustc",
         .package = "rustc",
         .flags = {"-O", "-Awarnings"},
         .recipe = build_rust},
        {.name = "java",
         .extensions = {".java"},
         .signs = {"import java.", "static void main", "System.out"},
         .tool = "javac",
         .package = "default-jdk-headless",
         .flags = {"-encoding", "UTF-8", "-nowarn"},
         .leeway = {2, 1, 2, 16},
         .recipe = build_java},
        {.name = "cpp",
         .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp", ".C"},
         .signs = {"#include", "int main("},
         .tool = "g++",
         .package = "g++",
         .flags = {"-O2", "-std=gnu++17", "-DONLINE_JUDGE"},
         .instrumentations = {Instrumentation::sanitizers, Instrumentation::tracing},
         .recipe = build_c_family},
        {.name = "c",
         .extensions = {".c"},
         .signs = {"#include", "main("},
         .tool = "gcc",
         .package = "gcc",
         // GCC 14 and Clang 16 made errors of these forms of old C, which judges still accept.
         .flags = {"-O2", "-std=gnu11", "-DONLINE_JUDGE", "-Wno-implicit-int",
                   "-Wno-implicit-function-declaration", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",
                   "-Wno-declaration-missing-parameter-type"},
         .instrumentations = {Instrumentation::sanitizers, Instrumentation::tracing},
         .recipe = build_c_family},
        {.name = "javascript",
         .extensions = {".js", ".cjs", ".mjs"},
         .signs = {"require(", "console.log", "process.std"},
         .interpreted = true,
         .tool = "node",
         .package = "nodejs",
         .flags = {"--stack-size=65500"},
         .leeway = {3, 2, 2, 0},
         .recipe = build_javascript},
        {.name = "python",
         .extensions = {".py", ".py3", ".pyw"},
         .signs = {"print(", "input(", "import ", "def ", "python"},
         .comments = Comments::hash,
         .interpreted = true,
         .tool = "python3",
         .package = "python3",
         .flags = {"-B", "-W", "ignore"},
         .leeway = {3, 2, 2, 32},
         .instrumentations = {Instrumentation::tracing},
         .recipe = build_python},
        {.name = "pypy",
         .comments = Comments::hash,
         .interpreted = true,
         .tool = "pypy3",
         .package = "pypy3",
         .flags = {"-B", "-W", "ignore"},
         .leeway = {3, 2, 2, 128},
         .instrumentations = {Instrumentation::tracing},
         .recipe = build_python},
    };
    return table;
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
