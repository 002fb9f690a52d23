// Java: any class name, in any package, from a file of any name.

#include <algorithm>
#include <set>

#include "checker/exec/signs.hpp"
#include "checker/toolchain/files/neighbours.hpp"
#include "checker/toolchain/languages/jvm.hpp"

namespace bycatch::toolchain {
namespace {

constexpr const char* kUnnamedClass = "bycatch_main";

struct JavaOutline {
    std::string public_class;  ///< javac requires the file to be named after this class.
    std::string main_class;    ///< A binary name, such as `boj.Outer$Inner`.
};

std::string package_prefix(const Tokens& tokens) {
    std::string name;
    if (tokens.empty() || !tokens[0].is("package")) return name;
    for (std::size_t i = 1; i < tokens.size() && !tokens[i].is(";"); ++i) name += tokens[i].text;
    return name + ".";
}

bool declares_type(const Tokens& tokens, std::size_t index) {
    const Token& token = tokens[index];
    return (token.is("class") || token.is("interface") || token.is("enum") || token.is("record")) &&
           tokens[index + 1].kind == Token::Kind::word &&
           (index == 0 || !tokens[index - 1].is("."));
}

JavaOutline outline_of(const Tokens& tokens) {
    JavaOutline outline;
    std::vector<std::string> scopes;  // For each open brace, the class that it is in.
    std::vector<std::string> mains;
    std::string declared;
    bool is_public = false;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const std::string enclosing = scopes.empty() ? "" : scopes.back();
        if (declares_type(tokens, i)) {
            declared = (enclosing.empty() ? "" : enclosing + "$") + tokens[i + 1].text;
            if (is_public && scopes.empty()) outline.public_class = declared;
        } else if (token.is("{")) {
            scopes.push_back(declared.empty() ? enclosing : std::exchange(declared, ""));
        } else if (token.is("}") && !scopes.empty()) {
            scopes.pop_back();
        } else if (token.is("void") && tokens[i + 1].is("main") && tokens[i + 2].is("(")) {
            mains.push_back(enclosing);
        }
        is_public = token.is("public") || (is_public && !token.is("{") && !token.is(";"));
    }
    for (const std::string& preferred : {outline.public_class, std::string("Main")}) {
        std::stable_partition(mains.begin(), mains.end(),
                              [&](const auto& name) { return name == preferred; });
    }
    // Java 25 puts a top-level method in an implicit class, which is named after the file.
    if (std::ranges::count(mains, "") > 0) return {.main_class = kUnnamedClass};
    if (!mains.empty()) outline.main_class = package_prefix(tokens) + mains.front();
    return outline;
}

/// What `-cp` in the flags, or else $CLASSPATH, adds. The current folder is left out, since a class
/// that was compiled there by hand may be out of date.
std::vector<Path> class_path_of(const Workpiece& work) {
    std::string entries = environment_value("CLASSPATH");
    for (std::size_t at = 0; at + 1 < work.flags.size(); ++at) {
        const std::string& flag = work.flags[at];
        if (flag == "-cp" || flag == "-classpath" || flag == "--class-path")
            entries = work.flags[at + 1];
    }
    std::vector<Path> paths = paths_in(entries);
    std::erase(paths, std::filesystem::absolute("."));
    return paths;
}

/// Returns the class path with a colon before each entry, ready to be appended.
std::string libraries_of(const Workpiece& work) {
    std::string libraries;
    for (const Path& entry : class_path_of(work)) libraries += ":" + entry.string();
    return libraries;
}

/// Libraries are loaded at run time, but javac copies their constants and signatures into classes.
std::string identity_of_class_path(const Workpiece& work) {
    namespace fs = std::filesystem;
    std::string identity;
    for (const Path& entry : class_path_of(work)) {
        std::error_code ignored;
        const fs::recursive_directory_iterator below(
            entry.filename() == "*" ? entry.parent_path() : entry,
            fs::directory_options::skip_permission_denied, ignored);
        identity += entry.string() + (is_file(entry) ? stamp_of(entry) : "");
        for (const Path& file : std::set<Path>(below, {})) {
            if (file.extension() == ".class" || file.extension() == ".jar")
                identity += file.string() + stamp_of(file);
        }
    }
    return identity;
}

/// Collects, transitively, the sources in `folder` that are named after a class that the code uses.
void collect_classes_beside(const Tokens& tokens, const Path& folder, std::set<Path>& found) {
    std::set<std::string> names;
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::word) names.insert(token.text);
    }
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (declares_type(tokens, at)) names.erase(tokens[at + 1].text);
    }
    for (const std::string& name : names) {
        const Path file = folder / (name + ".java");
        if (!is_file(file) || !found.insert(file).second) continue;
        collect_classes_beside(tokenize(decode_source(read_file(file)), Comments::slashes), folder,
                               found);
    }
}

/// Tries the source alone first, as a judge would: a Stack.java beside it may be another solution.
CacheEntry build_classes(const Workpiece& work, Program& program) {
    std::set<Path> others(work.companions.begin(), work.companions.end());
    collect_classes_beside(work.tokens, work.path.parent_path(), others);
    others.erase(work.path);
    Command ingredients =
        work.flags + Command{identity_of(work.tool), work.code, identity_of_class_path(work)};
    for (const Path& other : others) ingredients.push_back(read_file(other));

    return cached(ingredients, [&](const Path& folder) {
        program.staged_folder = folder;
        const Command javac = Command{work.tool} + work.flags +
                              Command{"-cp", (folder / "classes").string() + libraries_of(work)};
        Command sources{folder / program.staged_name};
        write_file(sources[0], work.code);
        try {
            compile_java(javac, sources, folder / "classes", program);
            return Dependencies();
        } catch (const BuildError& error) {
            if (others.empty() ||
                !exec::mentions_any(error.what(), {"cannot find symbol", "does not exist"}))
                throw;
        }
        for (const Path& other : others) {
            if (other.filename() == program.staged_name) continue;
            sources.push_back(folder / other.filename());
            write_file(sources.back(), decode_source(read_file(other)));
        }
        compile_java(javac, sources, folder / "classes", program);
        return Dependencies();
    });
}

/// A class in a package looks for a resource in that package's folder.
void repeat_files_in_package(const Workpiece& work, Program& program) {
    const std::string package = text::replace_all(package_prefix(work.tokens), ".", "/");
    if (package.empty() || !text::contains(work.code, "getResource")) return;
    for (exec::Neighbour neighbour : std::vector(program.neighbours)) {
        neighbour.name = package / neighbour.name;
        program.neighbours.push_back(neighbour);
    }
    for (const exec::LocalFile& file : std::vector(program.local_files)) {
        if (file.can_be_given() && !may_be_data_beside(file, program))
            program.local_files.push_back({package + file.name, file.line, file.written, true});
    }
}

}  // namespace

void build_java(const Workpiece& work, Program& program) {
    const JavaOutline outline = outline_of(work.tokens);
    program.staged_name =
        (outline.public_class.empty() ? kUnnamedClass : outline.public_class) + ".java";
    const CacheEntry entry = build_classes(work, program);
    if (outline.main_class.empty()) throw BuildError(program.name + ": no class has a method main");
    program.leases = {entry.lease};
    repeat_files_in_package(work, program);
    run_on_jvm(work, work.tool, {entry.folder / "classes", outline.main_class, libraries_of(work)},
               program);
}

}  // namespace bycatch::toolchain
