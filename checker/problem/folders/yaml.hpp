#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <vector>

#include "checker/problem/folders/contents.hpp"

namespace bycatch::folders {

/// A value in a YAML file. A missing key gives an empty value, and a value of the wrong type throws
/// Error with the file and the line.
class Yaml {
  public:
    /// The file's top level, which must be a map.
    static Yaml load(const Contents& contents, const Path& name);

    Yaml operator[](const std::string& key) const;
    explicit operator bool() const;
    bool is_map() const;
    bool is_text() const;

    std::string text() const;
    bool is_true() const;
    std::optional<double> positive() const;
    /// The items of a list, or a scalar split into words.
    exec::Command words() const;
    /// The values of a list, or of a map.
    std::vector<Yaml> children() const;
    /// The keys and values of a map, in order. A key may be empty, or come twice.
    std::vector<std::pair<std::string, Yaml>> entries() const;
    std::vector<std::string> keys() const;
    void warn_of_keys_other_than(std::string_view known, ProblemFolder& folder) const;
    /// "FILE:LINE: KEY".
    std::string where() const;

  private:
    Yaml(const YAML::Node& node, std::string file, std::string key);

    YAML::Node node_;
    std::string file_;
    std::string key_;
};

}  // namespace bycatch::folders
