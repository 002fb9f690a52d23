#include "checker/toolchain/files/neighbours.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/exec/process_runner.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/files/local_files.hpp"

namespace bycatch::toolchain {
namespace {

using exec::LocalFile;
using exec::Neighbour;

// Every host makes its own copies of the neighbours, so these limits bound a host's start-up time.
constexpr std::size_t kMostEntriesSeen = 4096;
constexpr std::size_t kMostUnnamedFiles = 256;
constexpr std::uintmax_t kMostUnnamedBytes = 16 * kMebibyte;

bool is_named_like_an_input(const LocalFile& file) {
    const Path name = text::lowercase(file.name);
    const std::string stem = name.stem();
    return name.extension() == ".in" || name.extension() == ".inp" ||
           (stem.starts_with("in") && !text::is_letter(stem[2])) ||
           exec::mentions_any(name.string(), {"input", "stdin", "sample", "example", "test"});
}

/// Class files are among these, since a stale one would hide the class that has just been built.
bool is_never_copied(const Path& entry) {
    const std::string name = entry.filename();
    return name.starts_with('.') || name == "bycatch-out" || name == "__pycache__" ||
           name == "node_modules" || name.ends_with(".class");
}

/// Lists files relative to `root`, breadth first, except that folders named in the code go first.
std::vector<Path> files_below(const Path& root, std::string_view code) {
    std::vector<Path> files;
    std::error_code ignored;
    std::size_t seen = 0;
    for (std::deque<Path> folders{root}; !folders.empty() && seen < kMostEntriesSeen;) {
        std::vector<Path> entries(std::filesystem::directory_iterator(folders.front(), ignored),
                                  {});
        folders.pop_front();
        std::ranges::sort(entries);
        seen += entries.size();
        for (const Path& entry : entries) {
            if (is_never_copied(entry)) continue;
            if (is_file(entry)) {
                files.push_back(entry.lexically_relative(root));
            } else if (std::filesystem::is_directory(entry, ignored)) {
                const bool is_named = text::contains(code, entry.filename().string());
                folders.insert(is_named ? folders.begin() : folders.end(), entry);
            }
        }
    }
    return files;
}

exec::Outcome trial_run(const Program& program, std::string_view input) {
    const exec::Limits limits{.seconds = program.allowance.seconds,
                              .megabytes = program.allowance.megabytes};
    return exec::ProcessRunner(program, limits, 1).run_fresh(Lane::main, {input});
}

bool is_unknown(const LocalFile& file) { return file.name.empty() && !file.written; }

/// Runs the program to learn a name that the source hides: most runtimes name a missing file.
void learn_missing_name(const Workpiece& work, Program& program) {
    std::vector<LocalFile>& files = program.local_files;
    const auto unknown = std::ranges::find_if(files, is_unknown);
    if (unknown == files.end() && program.neighbours.empty()) return;
    Program alone = program;
    alone.neighbours.clear();
    const std::string name = missing_file_in(trial_run(alone, "").err);
    if (unknown != files.end()) {
        unknown->name = name;
        return;
    }
    // The scan of the source missed this file, perhaps because a library opens it.
    const auto is_it = [&](const LocalFile& file) { return file.name == name; };
    if (name.empty() || std::ranges::any_of(files, is_it)) return;
    const auto mention = std::ranges::find_if(work.tokens, [&](const Token& token) {
        return token.kind == Token::Kind::literal && text::contains(token.text, name);
    });
    files.push_back({name, mention == work.tokens.end() ? 1 : mention->line});
}

/// Runs the program as a judge would, with no file. A line may be guarded, or never be reached:
/// then the program reads stdin, or prints to stdout, all the same.
void excuse_idle_lines(Program& program) {
    constexpr int kLines = 100;
    const auto is_suspect = [](const LocalFile& file) {
        return !file.optional && !file.name.empty();
    };
    if (std::ranges::none_of(program.local_files, is_suspect)) return;
    Program alone = program;
    alone.local_files.clear();
    alone.neighbours.clear();
    std::string ones;
    for (int line = 0; line < kLines; ++line) ones += "1\n";
    const exec::Outcome outcome = trial_run(alone, ones);
    for (LocalFile& file : program.local_files) {
        const bool does_without = file.written ? !outcome.out.empty() : outcome.read_input;
        if (is_suspect(file) && does_without && missing_file_in(outcome.err).empty())
            file.optional = true;
    }
}

/// Repeats neighbours under the staged name, since a script may derive a file's name from its own.
void add_namesakes(const Workpiece& work, Program& program) {
    const std::string stem = work.path.stem();
    for (const Neighbour& neighbour : std::vector(program.neighbours)) {
        const std::string name = neighbour.name;
        if (!name.starts_with(stem + ".") && !name.starts_with(stem + "_")) continue;
        program.neighbours.push_back(
            {Path(program.staged_name).stem().string() + name.substr(stem.size()),
             neighbour.original});
    }
}

void tell_data_from_input(const Workpiece& work, Program& program) {
    std::vector<LocalFile>& files = program.local_files;
    const bool takes_a_case = work.options.reads_case_input;
    const auto is_in_doubt = [&](const LocalFile& file) {
        return may_be_data_beside(file, program);
    };
    Program with_data = program;
    std::erase_if(with_data.local_files, is_in_doubt);
    const bool has_unknown = std::ranges::any_of(files, is_unknown);
    if (with_data.local_files.size() == files.size() && !has_unknown) return;

    // The doubtful files are data if the program still reads its case while they are in place.
    if (takes_a_case && !trial_run(with_data, "1\n").read_input) {
        // The file of unknown name is the input, and a stale copy must not be read as every case.
        if (has_unknown) program.neighbours.clear();
        return;
    }
    for (const LocalFile& file : files) {
        if (!is_in_doubt(file) || work.options.is_tool) continue;
        program.add_line_to_remove(file.line);
        program.warnings.push_back(
            fmt::format("{}:{}: reads '{}' from beside the source, where a judge has no such file",
                        program.name, file.line, file.name));
    }
    files = with_data.local_files;
}

}  // namespace

bool may_be_data(const LocalFile& file) {
    return !file.written && !file.optional && !file.replaces_stdin && !is_named_like_an_input(file);
}

bool may_be_data_beside(const LocalFile& file, const Program& program) {
    return may_be_data(file) &&
           std::ranges::count(program.neighbours, Path(file.name), &Neighbour::name) > 0;
}

bool may_use_neighbours(const Workpiece& work, const Program& program) {
    constexpr std::string_view kWords =
        "__file__ __dirname __filename listdir scandir iterdir glob runpy importlib subprocess "
        "popen readdirSync child_process ProcessBuilder getResource getResourceAsStream";
    const auto is_sign = [&](const Token& token) {
        if (token.kind != Token::Kind::literal) return text::is_among(token.text, kWords);
        // A literal may name a neighbour in a command, or in a call to a library that reads it.
        return token.text.starts_with("./") ||
               (work.language.interpreted && Path(token.text).has_extension() &&
                is_file(work.path.parent_path() / text::last_token(token.text)));
    };
    return std::ranges::any_of(work.tokens, is_sign) ||
           std::ranges::any_of(program.local_files, may_be_data);
}

std::vector<Neighbour> neighbours_of(const Workpiece& work) {
    const Path folder = work.path.parent_path();
    std::vector<Neighbour> neighbours;
    std::size_t unnamed_files = 0;
    std::uintmax_t unnamed_bytes = 0;
    for (const Path& name : files_below(folder, work.code)) {
        if (!text::contains(work.code, name.filename().string())) {
            std::error_code ignored;
            const std::uintmax_t size = std::filesystem::file_size(folder / name, ignored);
            if (unnamed_files == kMostUnnamedFiles || size > kMostUnnamedBytes - unnamed_bytes)
                continue;
            ++unnamed_files;
            unnamed_bytes += size;
        }
        neighbours.push_back({name, folder / name});
    }
    return neighbours;
}

std::vector<Neighbour> neighbours_named_in(const Path& executable) {
    const std::string start = read_start(executable, 2);
    // In a binary, data files cannot be told from files that are read in place of stdin.
    if (start != "#!") return {};
    const std::string script = read_file(executable);
    std::vector<Neighbour> neighbours;
    for (const Path& name : files_below(executable.parent_path(), script)) {
        if (text::contains(script, name.string()) && !is_named_like_an_input({name}))
            neighbours.push_back({name, executable.parent_path() / name});
    }
    return neighbours;
}

void settle_local_files(const Workpiece& work, Program& program) {
    if (work.options.reads_case_input) learn_missing_name(work, program);
    add_namesakes(work, program);
    tell_data_from_input(work, program);
    if (work.options.reads_case_input) excuse_idle_lines(program);
}

}  // namespace bycatch::toolchain
