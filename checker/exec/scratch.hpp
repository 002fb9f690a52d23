#pragma once

#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace bycatch::exec {

/// A temporary folder that looks the same at the start of every case.
class Scratch {
  public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    void add_file(const Path& name, const std::string& content);
    /// Adds a copy, so that no program can change the original.
    void add_copy(const Path& name, const Path& original);
    /// Makes `name` a symbolic link to one of bycatch's descriptors.
    void add_link(const Path& name, const Descriptor& target);
    void add_folder(const Path& name);
    /// Undoes the last case's changes to the folder. If a name was added twice, the first wins.
    void tidy();
    /// Empties the subfolder `name`, and returns its files, concatenated.
    std::string take_files_in(const Path& name) const;
    /// Returns up to `most_bytes` of a file that the last case wrote, or an empty string. Among
    /// several files it takes the one whose name looks most like an input's.
    std::string take_written_file(std::size_t most_bytes);

  private:
    struct Item {
        enum class Kind : std::uint8_t { file, copy, link, folder };

        Kind kind;
        Path name;
        std::string content;  ///< For a copy or a link, this is the path of the original.
    };

    void add(Item item);
    void restore_items();

    Path path_;
    Descriptor folder_;
    std::vector<Item> items_;
    bool is_tidy_ = false;
};

}  // namespace bycatch::exec
