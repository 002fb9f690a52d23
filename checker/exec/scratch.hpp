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
    /// Makes `name` stand for one of our descriptors.
    void add_link(const Path& name, const Descriptor& target);
    /// Undoes whatever the last case did to the folder.
    void tidy();

  private:
    struct Furniture {
        Path name;
        std::string content;
        bool is_link;
    };

    void refurnish();

    Path path_;
    Descriptor folder_;
    std::vector<Furniture> furniture_;
    bool furnished_ = false;
};

}  // namespace bycatch::exec
