#include "checker/toolchain/cxx/headers.hpp"

#include <array>
#include <optional>
#include <utility>

#include "base/strings.hpp"
#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {
namespace {

std::vector<Path> folders_named_by(const Command& flags) {
    std::vector<Path> folders;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        for (const std::string_view option : {"-I", "-iquote", "-isystem", "-idirafter"}) {
            if (!flags[i].starts_with(option)) continue;
            const bool detached = flags[i] == option && i + 1 < flags.size();
            const std::string folder = detached ? flags[i + 1] : flags[i].substr(option.size());
            if (!folder.empty()) folders.push_back(std::filesystem::absolute(folder));
        }
    }
    return folders;
}

std::vector<Path> folders_of(const HeaderSearch& search) {
    std::vector<Path> folders = folders_named_by(search.flags);
    for (const Path& folder : search.folders) folders.push_back(std::filesystem::absolute(folder));
    return folders;
}

constexpr std::array kSearchVariables{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};

/// A compiler does not tell by which name it found a header, so every suffix of the path counts.
std::set<Path> possible_names(const Dependencies& headers) {
    std::set<Path> names;
    for (const Path& header : headers) {
        const std::string path = header.lexically_normal();
        for (auto at = path.find('/'); at != std::string::npos; at = path.find('/', at + 1))
            names.insert(path.substr(at + 1));
    }
    return names;
}

/// Returns the shortest prefix of `folder / name` that does not exist. As a dependency, that one
/// path covers every name below it.
std::optional<Path> first_missing(Path folder, const Path& name) {
    std::error_code ignored;
    for (const Path& step : name) {
        if (!std::filesystem::exists(folder /= step, ignored)) return folder;
    }
    return std::nullopt;
}

/// A program built from random.cpp is often called `random`, and is not the header <random>.
bool is_binary(const Path& file) { return read_start(file, 4) == "\177ELF"; }

void collect_headers(std::string_view code, const Path& beside, const std::vector<Path>& folders,
                     Unit& unit) {
    for (const std::string_view line : text::lines(code)) {
        const std::size_t open = line.find_first_of("\"<");
        if (!text::trim(line).starts_with('#') || open == std::string_view::npos) continue;
        const std::string_view name =
            line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
        if (text::contains(line, "include")) unit.names.insert(name);
        std::vector<Path> places = folders;
        places.push_back(beside);
        for (const Path& place : places) {
            const Path header = (place / name).lexically_normal();
            if (!is_file(header) || unit.headers.contains(header) || is_binary(header)) continue;
            const std::string& content = unit.headers[header] = decode_source(read_file(header));
            collect_headers(content, header.parent_path(), folders, unit);
        }
    }
}

}  // namespace

Unit unit_of(std::string name, std::string code, const Path& beside, const HeaderSearch& search) {
    Unit unit{std::move(name), std::move(code), beside.lexically_normal()};
    std::vector<Path> folders = folders_of(search);
    folders.push_back(unit.beside);
    collect_headers(unit.code, unit.beside, folders, unit);
    return unit;
}

std::string identity_of(const HeaderSearch& search) {
    Command parts;
    for (const Path& folder : folders_named_by(search.flags)) parts.push_back(folder);
    for (const char* variable : kSearchVariables) {
        parts.emplace_back(variable);
        for (const Path& folder : paths_in(environment_value(variable))) parts.push_back(folder);
    }
    for (const Path& folder : search.folders) parts.push_back(std::filesystem::absolute(folder));
    for (const std::string& flag : search.flags) {
        if (flag.starts_with('@')) parts.push_back(stamp_of(flag.substr(1)));
    }
    return text::join(parts, "\n");
}

Dependencies dependencies_of(const Unit& unit, const HeaderSearch& search, Dependencies read) {
    std::set<Path> names = possible_names(read);
    names.insert(unit.names.begin(), unit.names.end());
    std::vector<Path> folders = folders_of(search);
    folders.insert(folders.end(), {unit.beside, "/usr/local/include"});
    for (const char* variable : kSearchVariables) {
        for (const Path& folder : paths_in(environment_value(variable))) folders.push_back(folder);
    }
    std::erase_if(read,
                  [&](const Path& file) { return unit.headers.contains(file.lexically_normal()); });
    for (const Path& folder : folders) {
        for (const Path& name : names) {
            if (const auto place = first_missing(folder, name)) read.insert(*place);
        }
    }
    return read;
}

Command stage(const Unit& unit, const Path& folder, const HeaderSearch& search) {
    make_folder(folder);
    write_file(folder / unit.name, unit.code);
    for (const auto& [path, content] : unit.headers) {
        const Path relative = path.lexically_relative(unit.beside);
        if (*relative.begin() == "..") continue;
        make_folder((folder / relative).parent_path());
        write_file(folder / relative, content);
    }
    Command words{"-iquote", unit.beside, "-idirafter", folder};
    for (const Path& other : search.folders)
        words = words + Command{"-idirafter", std::filesystem::absolute(other)};
    return words + Command{"-idirafter", resource("shims"), folder / unit.name};
}

}  // namespace bycatch::toolchain
