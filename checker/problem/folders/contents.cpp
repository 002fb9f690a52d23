#include "checker/problem/folders/contents.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/languages/identify.hpp"

namespace bycatch::folders {

namespace fs = std::filesystem;

namespace {

bool asks_for_python_2(const Path& file) {
    constexpr std::size_t kLongestFirstLine = 100;
    const std::string start = read_start(file, kLongestFirstLine);
    std::string_view rest = start;
    return start.starts_with("#!") && text::contains(text::take_line(rest), "python2");
}

}  // namespace

Contents::Contents(const Path& root, Links links) : root_(root), links_(links) {
    std::error_code error;
    real_root_ = fs::canonical(root, error);
    if (error || !fs::is_directory(real_root_, error))
        throw Error("--problem " + text::printable(root.string()) + " is not a folder");
}

Path Contents::path_of(const Path& name) const {
    const Path& path = *paths_read_.insert((root_ / name).lexically_normal()).first;
    if (links_ == Links::followed) return path;
    std::error_code error;
    const Path inner =
        fs::weakly_canonical(real_root_ / name, error).lexically_relative(real_root_);
    if (error) throw Error("cannot follow " + shown(name) + ": " + error.message());
    if (name.is_absolute() || inner.empty() || *inner.begin() == "..") {
        throw Error(text::printable("the path " + name.string() + " leads out of the folder " +
                                    root_.string()));
    }
    return path;
}

std::string Contents::shown(const Path& name) const {
    return text::printable((root_ / name).lexically_normal().string());
}

bool Contents::has_file(const Path& name) const { return is_file(path_of(name)); }

bool Contents::has_folder(const Path& name) const {
    std::error_code ignored;
    return fs::is_directory(root_ / name, ignored) && !path_of(name).empty();
}

bool Contents::holds(const Path& file) const {
    std::error_code ignored;
    return fs::equivalent(root_ / file.filename(), file, ignored);
}

std::vector<Path> Contents::list(const Path& name, bool with_hidden) const {
    std::set<Path> names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path_of(name), ignored)) {
        const Path own = entry.path().filename();
        if (with_hidden || !own.string().starts_with('.')) names.insert(name / own);
    }
    return {names.begin(), names.end()};
}

std::vector<Path> Contents::walk(const Path& name) const {
    // Several groups of tests may link to one folder, but links that branch could go on for ever.
    constexpr int kMostVisits = 100;
    std::vector<Path> files;
    std::map<Path, int> visits;
    const auto leads_back_up = [&](const Path& folder) {
        for (Path above = folder; above != name;) {
            above = above.parent_path();
            if (fs::equivalent(path_of(above), path_of(folder))) return true;
        }
        return false;
    };
    for (std::vector<Path> folders{name}; !folders.empty();) {
        const Path folder = folders.back();
        folders.pop_back();
        if (!has_folder(folder) || leads_back_up(folder)) continue;
        if (++visits[fs::canonical(path_of(folder))] > kMostVisits)
            refuse("has too many links to " + folder.string());
        for (const Path& entry : list(folder))
            (has_folder(entry) ? folders : files).push_back(entry);
    }
    std::ranges::sort(files);
    return files;
}

std::string Contents::read_metadata(const Path& name) const {
    return text::replace_each(text::without_utf16_or_bom(read_file(path_of(name), kMebibyte)),
                              constants_);
}

std::optional<ProgramSpec> Contents::program(const Path& name,
                                             std::vector<std::string>& unused) const {
    const auto leave = [&](const char* reason) {
        unused.push_back(name.string() + " (" + reason + ")");
        return std::nullopt;
    };
    if (has_folder(name)) {
        const bool has_script = has_file(name / "build") || has_file(name / "run");
        if (!has_script && std::ranges::none_of(list(name), is_source))
            return leave("in no language that bycatch builds");
        for (const Path& entry : walk(name)) {
            if (has_script || is_source(entry)) path_of(entry);
        }
    } else if (!has_file(name)) {
        return leave("missing");
    } else if (!is_source(name)) {
        return leave("in no language that bycatch builds");
    } else if (asks_for_python_2(path_of(name))) {
        return leave("Python 2");
    }
    return ProgramSpec{path_of(name)};
}

std::vector<Path> Contents::include_folders() const {
    std::vector<Path> folders{real_root_};
    if (has_folder("files")) folders.push_back(real_root_ / "files");
    for (Path above = real_root_; above.has_relative_path(); above = above.parent_path()) {
        if (!is_file(above / "third_party/testlib/testlib.h")) continue;
        folders.push_back(above / "third_party/testlib");
        break;
    }
    // A folder without headers would only change the cache key and prevent reuse.
    std::erase_if(folders, [](const Path& folder) {
        std::error_code ignored;
        return std::none_of(
            fs::directory_iterator(folder, ignored), {}, [](const fs::directory_entry& entry) {
                return entry.path().extension() == ".h" || entry.path().extension() == ".hpp";
            });
    });
    return folders;
}

void Contents::refuse(const std::string& feature) const {
    throw Error(text::printable(root_.string() + " " + feature) + ", which is not supported");
}

bool is_source(const Path& name) {
    const auto& languages = toolchain::languages();
    return std::ranges::any_of(languages, [&](const toolchain::Language& language) {
        return std::ranges::count(language.extensions, name.extension().string()) > 0;
    });
}

bool is_code(const Path& name) {
    return is_source(name) || toolchain::has_foreign_extension(name) ||
           text::is_among(name.extension().string(), ".bat .ctd .viva");
}

double positive_number(std::string_view value, const std::string& where) {
    constexpr double kLargest = 1e12;
    const auto number = text::parse<double>(text::trim(value));
    if (number && *number > 0 && *number < kLargest) return *number;
    throw Error(where + " needs a positive number, not '" + text::excerpt(text::trim(value), 40) +
                "'");
}

std::vector<ProgramSpec> a_few_of(std::vector<ProgramSpec> calls) {
    constexpr std::size_t kMost = 12;
    std::set<std::pair<std::string, exec::Command>> seen;
    std::erase_if(calls, [&](const ProgramSpec& call) {
        return !seen.emplace(call.file, call.arguments).second;
    });
    std::set<std::string> files;
    std::vector<ProgramSpec> few;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const bool is_spread_evenly = index * kMost % calls.size() < kMost;
        if (files.insert(calls[index].file).second || is_spread_evenly) few.push_back(calls[index]);
    }
    return few;
}

}  // namespace bycatch::folders
