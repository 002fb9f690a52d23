#include "checker/problem/judging/conventions.hpp"

#include <fmt/format.h>

namespace bycatch {

std::string shifted(std::string_view output, std::int64_t shift) {
    std::string result;
    for (const std::string_view line : text::lines(output)) {
        std::vector<std::string> tokens;
        for (const std::string_view token : text::tokens(line)) {
            const std::optional<double> number = text::parse<double>(token);
            tokens.emplace_back(number ? fmt::format("{:.0f}", *number + static_cast<double>(shift))
                                       : token);
        }
        result += text::join(tokens, " ") + "\n";
    }
    return result;
}

std::vector<std::string> with_other_last_word(std::string_view output) {
    const std::string_view last = text::last_token(output);
    const std::string start(output.substr(0, output.rfind(last)));
    for (const auto& [yes, no] : {std::pair("YES", "NO"), {"Yes", "No"}, {"yes", "no"}}) {
        if (last == yes || last == no) return {start + (last == yes ? no : yes) + "\n"};
    }
    return {start + shifted(last, 1), start + shifted(last, -1)};
}

}  // namespace bycatch
