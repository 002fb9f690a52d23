#include "checker/toolchain/headers.hpp"

#include <utility>

#include "base/strings.hpp"
#include "checker/toolchain/recipes.hpp"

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

/// A program built from random.cpp is often called `random`, and is not the header <random>.
bool is_binary(const Path& file) { return read_start(file, 4) == "\177ELF"; }

void collect_headers(std::string_view code, const Path& beside, const std::vector<Path>& folders,
                     std::map<Path, std::string>& found) {
    for (const std::string_view line : text::lines(code)) {
        const std::size_t open = line.find_first_of("\"<");
        if (!text::trim(line).starts_with('#') || open == std::string_view::npos) continue;
        const std::string_view name =
            line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
        std::vector<Path> places = folders;
        places.push_back(beside);
        for (const Path& place : places) {
            const Path header = (place / name).lexically_normal();
            if (!is_file(header) || found.contains(header) || is_binary(header)) continue;
            const std::string& content = found[header] = decode_source(read_file(header));
            collect_headers(content, header.parent_path(), folders, found);
        }
    }
}

}  // namespace

Unit unit_of(std::string name, std::string code, const Path& beside, const HeaderSearch& search) {
    Unit unit{std::move(name), std::move(code), beside.lexically_normal()};
    std::vector<Path> folders = folders_named_by(search.flags);
    for (const Path& folder : search.folders) folders.push_back(std::filesystem::absolute(folder));
    folders.push_back(unit.beside);
    collect_headers(unit.code, unit.beside, folders, unit.headers);
    return unit;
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
