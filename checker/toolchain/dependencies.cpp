#include "checker/toolchain/dependencies.hpp"

#include <sys/stat.h>

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch::toolchain {
namespace {

bool is_library(const Path& file) {
    return file.filename().string().starts_with("lib") || file.extension() == ".a";
}

/// Splits the flags wherever a path may start: `-Wl,-L,lib`, `--extern=a=liba.rlib`, `@file`.
std::vector<std::string> pieces_of(const std::vector<std::string>& flags) {
    std::vector<std::string> pieces;
    for (std::string flag : flags) {
        if (!is_file(flag)) {
            std::ranges::replace_if(
                flag, [](char c) { return c == ',' || c == '=' || c == '@'; }, '\n');
        }
        for (const std::string_view piece : text::lines(flag)) pieces.emplace_back(piece);
    }
    return pieces;
}

}  // namespace

std::string stamp_of(const Path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) return "missing";
    return fmt::format("{}/{}/{}.{}/{}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

Dependencies prerequisites_in(std::string_view makefile) {
    constexpr std::string_view kKeptSpace = "\x01";
    std::string words(makefile);
    using Escape = std::pair<std::string_view, std::string_view>;
    for (const auto& [escaped, plain] :
         {Escape{"\\\n", " "}, {"\\ ", kKeptSpace}, {"\\#", "#"}, {"$$", "$"}}) {
        words = text::replace_all(words, escaped, plain);
    }
    std::string_view rest = words;
    std::string_view rule = text::take_line(rest);
    rule.remove_prefix(std::min(rule.find(": "), rule.size()));
    text::take_token(rule);
    Dependencies files;
    for (const std::string_view word : text::tokens(rule))
        files.insert(std::filesystem::absolute(text::replace_all(word, kKeptSpace, " ")));
    return files;
}

std::vector<Path> paths_in(std::string_view list) {
    std::vector<Path> paths;
    for (std::size_t start = 0; !list.empty() && start <= list.size();) {
        const std::size_t end = std::min(list.find(':', start), list.size());
        paths.push_back(
            std::filesystem::absolute(end == start ? "." : list.substr(start, end - start)));
        start = end + 1;
    }
    return paths;
}

std::string identity_of_libraries(const std::vector<std::string>& flags) {
    std::vector<Path> files;
    std::vector<Path> folders = paths_in(environment_value("LIBRARY_PATH"));
    for (const std::string& piece : pieces_of(flags)) {
        // A folder counts whatever flag it follows, since rustc has many ways to write -L.
        const Path path = piece.starts_with("-L") ? piece.substr(2) : piece;
        if (piece.starts_with("-l")) folders.emplace_back("/usr/local/lib");
        if (!path.empty()) (is_file(path) ? files : folders).push_back(path);
    }
    for (const Path& folder : folders) {
        std::error_code ignored;
        const Dependencies entries(std::filesystem::directory_iterator(folder, ignored), {});
        std::ranges::copy_if(entries, std::back_inserter(files), is_library);
    }
    std::string identity;
    for (const Path& file : files) identity += file.string() + " " + stamp_of(file) + "\n";
    return identity;
}

}  // namespace bycatch::toolchain
