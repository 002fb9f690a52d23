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
    /// A copy, so that no program changes the original.
    void add_copy(const Path& name, const Path& original);
    /// Makes `name` stand for one of our descriptors.
    void add_link(const Path& name, const Descriptor& target);
    void add_folder(const Path& name);
    /// Undoes whatever the last case did to the folder. Of two things with one name, the first
    /// that was added is there.
    void tidy();
    /// Empties a folder in it, and returns the starts of the files that were there.
    std::string take_files_in(const Path& name) const;
    /// Of the files that the last case has written, the start of the one that is named most like
    /// an input; empty if there is none.
    std::string take_written_file(std::size_t most_bytes);

  private:
    struct Furniture {
        enum class Kind : std::uint8_t { file, copy, link, folder };

        Kind kind;
        Path name;
        std::string content;  ///< Of a copy or a link, the path that it stands for.
    };

    void add(Furniture furniture);
    void refurnish();

    Path path_;
    Descriptor folder_;
    std::vector<Furniture> furniture_;
    bool furnished_ = false;
};

}  // namespace bycatch::exec
