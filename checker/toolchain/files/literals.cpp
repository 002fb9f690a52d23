#include "checker/toolchain/files/literals.hpp"

#include <cmath>
#include <cstdlib>
#include <optional>
#include <set>

#include "base/strings.hpp"

namespace bycatch::toolchain {
namespace {

/// A long double holds every 64-bit number exactly, and cannot overflow here.
std::optional<long double> value_of_numeral(const Token& token) {
    if (token.kind != Token::Kind::word || !text::is_digit(token.text[0])) return std::nullopt;
    std::string digits = token.text;
    std::erase_if(digits, [](char c) { return c == '\'' || c == '_'; });
    return std::strtold(digits.c_str(), nullptr);
}

/// Returns nothing for an operator that people do not use to write a constant.
std::optional<long double> folded(long double left, std::string_view sign, long double right) {
    if (sign == "+") return left + right;
    if (sign == "-" || sign == ")-") return left - right;
    if (sign == "*") return left * right;
    if (sign == "**") return std::pow(left, right);
    if (sign == "<<") return left * std::pow(2.0L, right);
    return std::nullopt;
}

}  // namespace

std::vector<std::string> literals_in(const Tokens& tokens) {
    constexpr std::size_t kMostLiterals = 1'000;
    std::vector<std::string> literals;
    std::set<std::string> seen;
    const auto add = [&](const std::string& literal) {
        if (literals.size() < kMostLiterals && seen.insert(literal).second)
            literals.push_back(literal);
    };
    const auto add_number = [&](long double number) {
        if (std::abs(number) <= INT64_MAX) add(std::to_string(std::llround(number)));
    };

    std::optional<long double> constant;
    std::string sign;  // The symbols since the last number.
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::symbol) {
            sign += token.text;
            continue;
        }
        const std::optional<long double> number = value_of_numeral(token);
        constant = constant && number ? folded(*constant, sign, *number).value_or(*number) : number;
        sign.clear();
        if (number && constant) {
            add_number(*number);
            add_number(*constant);
        }
        if (token.kind != Token::Kind::literal) continue;
        const std::string words = text::replace_all(token.text, "\\n", " ");
        for (const std::string_view word : text::tokens(words)) {
            if (word.size() == 1 || !text::contains(word, "%")) add(std::string(word));
        }
    }
    return literals;
}

}  // namespace bycatch::toolchain
