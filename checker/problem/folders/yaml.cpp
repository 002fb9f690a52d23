#include "checker/problem/folders/yaml.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch::folders {

Yaml::Yaml(const YAML::Node& node, std::string file, std::string key)
    : node_(node), file_(std::move(file)), key_(std::move(key)) {}

Yaml Yaml::load(const Contents& contents, const Path& name) {
    const std::string file = contents.shown(name);
    try {
        Yaml top(YAML::Load(contents.has_file(name) ? contents.read_metadata(name) : ""), file,
                 "the file");
        if (top && !top.is_map()) throw Error(top.where() + " must hold keys and values");
        return top;
    } catch (const YAML::Exception& error) {
        throw Error(fmt::format("{}:{}: this is not YAML: {}", file, error.mark.line + 1,
                                text::printable(error.msg)));
    }
}

Yaml Yaml::operator[](const std::string& key) const {
    if (*this && !is_map()) throw Error(where() + " must hold keys and values");
    const bool has_key = is_map() && node_[key].IsDefined();
    return {has_key ? node_[key] : YAML::Node(), file_, key};
}

Yaml::operator bool() const { return !node_.IsNull(); }

bool Yaml::is_map() const { return node_.IsMap(); }

bool Yaml::is_text() const { return node_.IsScalar(); }

std::string Yaml::text() const {
    if (*this && !is_text()) throw Error(where() + " must be a single value");
    return *this ? node_.Scalar() : "";
}

bool Yaml::is_true() const { return text::lowercase(text()) == "true"; }

std::optional<double> Yaml::positive() const {
    return *this ? std::optional(positive_number(text(), where())) : std::nullopt;
}

exec::Command Yaml::words() const {
    if (!node_.IsSequence()) return toolchain::split_words(text());
    exec::Command words;
    for (const Yaml& child : children()) words.push_back(child.text());
    return words;
}

std::vector<Yaml> Yaml::children() const {
    std::vector<Yaml> children;
    for (const auto& child : node_)
        children.push_back({is_map() ? child.second : YAML::Node(child), file_, key_});
    return children;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
    std::vector<std::pair<std::string, Yaml>> entries;
    if (!is_map()) return entries;
    for (const auto& entry : node_)
        entries.emplace_back(entry.first.Scalar(), Yaml(entry.second, file_, entry.first.Scalar()));
    return entries;
}

std::vector<std::string> Yaml::keys() const {
    std::vector<std::string> keys;
    for (const auto& [key, value] : entries()) keys.push_back(key);
    return keys;
}

void Yaml::warn_of_keys_other_than(std::string_view known, ProblemFolder& folder) const {
    for (const auto& [key, value] : entries()) {
        if (!text::is_among(key, known)) folder.warn_of_key(value.where());
    }
}

std::string Yaml::where() const {
    return fmt::format("{}:{}: {}", file_, node_.Mark().line + 1, text::printable(key_));
}

}  // namespace bycatch::folders
