#include "checker/toolchain/cxx/visual_studio.hpp"

#include "base/strings.hpp"

namespace bycatch::toolchain {

std::vector<VisualStudioForm> find_visual_studio_forms(const Tokens& tokens) {
    constexpr std::string_view kWords =
        "scanf_s fscanf_s sscanf_s printf_s fprintf_s sprintf_s fopen_s freopen_s __int64 _tmain";
    constexpr std::string_view kHeaders = "conio.h pch.h sdkddkver.h stdafx.h tchar.h windows.h";
    std::vector<VisualStudioForm> forms;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const Token& next = tokens[at + 1];
        if (token.kind != Token::Kind::word) continue;
        if (text::is_among(token.text, kWords)) {
            forms.push_back({token.text, token.line, "visual_studio.h"});
        } else if (token.is("void") && next.is("main")) {
            forms.push_back({"void main", token.line, "void_main.h"});
        } else if (token.is("system") &&
                   text::lowercase(tokens[at + 2].text).starts_with("pause")) {
            forms.push_back({"system(\"pause\")", token.line});
        } else if (token.is("include")) {
            const std::string header = next.is("<") ? tokens[at + 2].text + ".h" : next.text;
            if (text::is_among(text::lowercase(header), kHeaders))
                forms.push_back({header, token.line});
        }
    }
    return forms;
}

}  // namespace bycatch::toolchain
