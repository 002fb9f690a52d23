// The constants and string functions of testlib.h that validators use.
#pragma once

#include <cctype>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#define LF '\n'
#define CR '\r'
#define TAB '\t'
#define SPACE ' '
#define EOFC 255
#define I64 "%lld"
#define U64 "%llu"
#define NORETURN __attribute__((noreturn))

namespace bycatch {

template <class... Values>
std::string formatted(const char* form, Values... values) {
    const int length = std::snprintf(nullptr, 0, form, values...);
    std::string text(length > 0 ? length : 0, ' ');
    std::snprintf(&text[0], text.size() + 1, form, values...);
    return text;
}

}  // namespace bycatch

template <class... Values>
std::string format(const std::string& form, Values... values) {
    return bycatch::formatted(form.c_str(), values...);
}

template <class... Values>
std::string format(const char* form, Values... values) {
    return bycatch::formatted(form, values...);
}

template <class Value>
std::string vtos(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Value>
std::string toString(const Value& value) {
    return vtos(value);
}

template <class Character>
bool isEof(Character c) {
    return c == EOFC;
}

template <class Character>
bool isEoln(Character c) {
    return c == LF || c == CR;
}

template <class Character>
bool isBlanks(Character c) {
    return isEoln(c) || c == SPACE || c == TAB;
}

inline std::string trim(const std::string& text) {
    const char* blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string::npos) return "";
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

inline std::string upperCase(std::string text) {
    for (char& c : text) c = std::toupper(static_cast<unsigned char>(c));
    return text;
}

inline std::string lowerCase(std::string text) {
    for (char& c : text) c = std::tolower(static_cast<unsigned char>(c));
    return text;
}

inline std::string compress(const std::string& text) {
    const std::size_t longest = 64;
    return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

inline std::string englishEnding(int number) {
    const int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th";
}

inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (separators.find(c) == std::string::npos) {
            parts.back() += c;
        } else {
            parts.emplace_back();
        }
    }
    return parts;
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    return split(text, std::string(1, separator));
}

/// As split, but without the empty parts.
template <class Separators>
std::vector<std::string> tokenize(const std::string& text, const Separators& separators) {
    std::vector<std::string> tokens;
    for (const std::string& part : split(text, separators)) {
        if (!part.empty()) tokens.push_back(part);
    }
    return tokens;
}

template <class Iterator, class Separator = char>
std::string join(Iterator first, Iterator last, Separator separator = ' ') {
    std::string text;
    for (Iterator at = first; at != last; ++at)
        text += (at == first ? "" : vtos(separator)) + vtos(*at);
    return text;
}

template <class Items, class Separator = char, class = typename Items::const_iterator>
std::string join(const Items& items, Separator separator = ' ') {
    return join(items.begin(), items.end(), separator);
}
