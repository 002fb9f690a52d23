#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/problem/folders/folder.hpp"

namespace bycatch::folders {

/// Gives access to a folder's files by relative name.
class Contents {
  public:
    /// A package comes from somebody else, and must not reach outside itself. Users' own may.
    enum class Links : std::uint8_t { confined, followed };

    /// Throws Error unless `root` is a folder.
    explicit Contents(const Path& root, Links links = Links::confined);

    /// The path by which to open a file. Throws Error if the name, or a link, leads outside.
    Path path_of(const Path& name) const;
    /// The path in printable form, for messages.
    std::string shown(const Path& name) const;

    bool has_file(const Path& name) const;
    bool has_folder(const Path& name) const;
    /// Whether a file, by any path, lies at the folder's top.
    bool holds(const Path& file) const;
    /// The entries of a subfolder, sorted. None if it is missing.
    std::vector<Path> list(const Path& name = "", bool with_hidden = false) const;
    /// The files at any depth below a subfolder, sorted.
    std::vector<Path> walk(const Path& name) const;
    /// Throws Error if the file is far larger than any problem needs.
    std::string read_metadata(const Path& name) const;

    /// From now on, `read_metadata` replaces each key by its value.
    void substitute(std::map<std::string, std::string> constants) {
        constants_ = std::move(constants);
    }

    /// Accepts a source file in a supported language, or a folder with one. Anything else, such as
    /// a shell script, is added to `unused` with the reason.
    std::optional<ProgramSpec> program(const Path& name, std::vector<std::string>& unused) const;
    /// The folders to search for testlib.h, including one in an enclosing repository.
    std::vector<Path> include_folders() const;

    /// `feature` follows the folder's name: "is a multi-pass problem".
    [[noreturn]] void refuse(const std::string& feature) const;
    const std::set<Path>& paths_read() const { return paths_read_; }

  private:
    Path root_;
    Path real_root_;
    Links links_;
    std::map<std::string, std::string> constants_;
    mutable std::set<Path> paths_read_;
};

/// Whether the extension belongs to a language that bycatch builds.
bool is_source(const Path& name);
/// Like `is_source`, but also true for scripts and for unsupported contest languages.
bool is_code(const Path& name);

/// Parses a positive number from a metadata file. Throws Error, naming `where`.
double positive_number(std::string_view value, const std::string& where);

/// Picks an evenly spread sample of generator calls, since each call keeps its own processes.
std::vector<ProgramSpec> a_few_of(std::vector<ProgramSpec> calls);

}  // namespace bycatch::folders
