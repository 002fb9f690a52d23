#include "checker/exec/program.hpp"

#include <algorithm>
#include <bit>

#include "base/strings.hpp"

namespace bycatch::exec {

bool LocalFile::can_be_given() const {
    const Path path = Path(name).lexically_normal();
    return !name.empty() && !path.is_absolute() && *path.begin() != "..";
}

bool Program::is_audited(std::int64_t number) const {
    const auto bits = static_cast<std::uint64_t>(number);
    return (std::has_single_bit(bits) && std::countr_zero(bits) % 2 == 0) ||
           number % audit_gap == 0;
}

void Program::add_line_to_remove(int line) {
    const auto place = std::ranges::lower_bound(lines_to_remove, line);
    if (place == lines_to_remove.end() || *place != line) lines_to_remove.insert(place, line);
}

void Program::add_arguments(const std::vector<std::string>& arguments) {
    cold.insert(cold.end(), arguments.begin(), arguments.end());
    if (!warm.empty()) warm.insert(warm.end(), arguments.begin(), arguments.end());
}

std::string Program::in_users_terms(std::string_view original) const {
    // The folder goes first, since its path may hold the characters that end a word below.
    const std::string shortened =
        staged_folder.empty()
            ? std::string(original)
            : text::replace_all(original, staged_folder + "/" + staged_name, staged_name);
    std::string_view message = shortened;
    std::string renamed;
    while (!staged_name.empty() && text::contains(message, staged_name)) {
        const std::size_t at = message.find(staged_name);
        const std::size_t word = message.find_last_of(" \n\t\"'(", at) + 1;
        const bool has_folder = at > 0 && message[at - 1] == '/';
        renamed += message.substr(0, has_folder ? word : at);
        renamed += has_folder || word == at ? name : staged_name;
        message.remove_prefix(at + staged_name.size());
    }
    renamed += message;
    if (staged_folder.empty()) return renamed;
    return text::replace_all(renamed, staged_folder + "/", Path(name).remove_filename().string());
}

}  // namespace bycatch::exec
