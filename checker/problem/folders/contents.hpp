#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/problem/folders/folder.hpp"

namespace bycatch::folders {

/// The only way to a folder's files, so that no path leads out of it. Names are relative to it.
class Contents {
  public:
    /// Throws Error unless it is a folder.
    explicit Contents(const Path& root);

    /// The path by which to open a file. Throws Error if the name, or a link, leads outside.
    Path path_of(const Path& name) const;
    /// For messages.
    std::string shown(const Path& name) const;

    bool has_file(const Path& name) const;
    bool has_folder(const Path& name) const;
    /// The entries of a subfolder that are not hidden, sorted. None if it is missing.
    std::vector<Path> list(const Path& name = "") const;
    /// The files at any depth below it, sorted.
    std::vector<Path> walk(const Path& name) const;
    /// Throws Error if the file is far larger than any problem needs.
    std::string read_metadata(const Path& name) const;

    /// A source file in a language that we build, or a folder with one. Anything else, such as a
    /// shell script, is added to `unused`.
    std::optional<ProgramSpec> program(const Path& name, std::vector<std::string>& unused) const;
    /// The folders in which to look for testlib.h, also those of a repository around this one.
    std::vector<Path> include_folders() const;

    [[noreturn]] void refuse_as_unsupported(const std::string& kind_of_problem) const;

  private:
    Path root_;
    Path real_root_;
};

/// Whether its extension is that of a language that we build.
bool is_source(const Path& name);
/// The same for any language that judges have, and for scripts.
bool is_code(const Path& name);

/// A number of a metadata file, which must be positive. Throws Error, naming `where`.
double positive_number(std::string_view value, const std::string& where);

/// At most a few of many generator calls, spread over all, since each keeps processes of its own.
std::vector<ProgramSpec> a_few_of(std::vector<ProgramSpec> calls);

}  // namespace bycatch::folders
