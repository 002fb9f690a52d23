#include "checker/toolchain/cxx/constants.hpp"

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

std::string with_constants_defined(std::string code, std::string_view linker_errors) {
    std::string missed;
    for (const std::string_view line : text::lines(linker_errors)) {
        if (exec::mentions_any(line, {"undefined reference", "undefined symbol"}))
            missed += text::replace_all(line, "'", "") + "\n";
    }
    const Tokens tokens = tokenize(code, Comments::slashes);
    const std::size_t size = code.size();
    const Token* keyword = nullptr;  // The `static` of the declaration that is being read.
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.is("static") && (at == 0 || !tokens[at - 1].is("inline"))) keyword = &token;
        if (token.is(";") || token.is("{")) keyword = nullptr;
        const bool is_initialised = tokens[at + 1].is("=") || tokens[at + 1].is("{");
        if (keyword == nullptr || !is_initialised ||
            !text::contains(missed, "::" + token.text + "\n"))
            continue;
        code.insert(keyword->offset + code.size() - size, "inline ");
        keyword = nullptr;
    }
    return code;
}

}  // namespace bycatch::toolchain
