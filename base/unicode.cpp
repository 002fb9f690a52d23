#include "base/unicode.hpp"

#include <array>
#include <bit>

#include "base/strings.hpp"

namespace bycatch::text {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80U | ((character >> shift) & 0x3FU));
    }
}

std::optional<std::endian> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
    if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
    // Without a mark, the high bytes of ASCII characters give it away.
    const std::string_view head = bytes.substr(0, 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1U : 0U;
    const std::size_t quarter = head.size() / 4;
    if (bytes.size() % 2 != 0 || (zeros[0] > quarter) == (zeros[1] > quarter)) return std::nullopt;
    return zeros[1] > quarter ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const auto unit_at = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(order == std::endian::little ? second << 8U | first
                                                                  : first << 8U | second);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if (character >> 10U == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10U == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
        }
        append_utf8(text, is_surrogate(character) ? kReplacement : character);
    }
    if (bytes.size() % 2 != 0) append_utf8(text, kReplacement);
    return text;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const auto following = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (following < 1 || following > 3 || following > text.size()) return std::nullopt;
    char32_t character = lead & (0x3FU >> following);
    for (const char byte : text.substr(0, following)) {
        const auto bits = static_cast<unsigned char>(byte);
        if (bits >> 6U != 2) return std::nullopt;
        character = character << 6U | (bits & 0x3FU);
    }
    constexpr std::array<char32_t, 4> kLowest{0, 0x80, 0x800, 0x10000};
    if (character < kLowest[following] || character > 0x10FFFF || is_surrogate(character)) {
        return std::nullopt;
    }
    text.remove_prefix(following);
    return character;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) return false;
    }
    return true;
}

std::string without_utf16_or_bom(std::string_view bytes) {
    const auto order = utf16_order(bytes);
    std::string text = order ? from_utf16(bytes, *order) : std::string(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

bool is_unusual_space(char32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200D) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == 0xFEFF;
}

std::string printable(std::string_view bytes) {
    constexpr std::string_view kHex = "0123456789abcdef";
    std::string shown;
    while (!bytes.empty()) {
        if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
        const std::string_view before = bytes;
        const char32_t character = take_character(bytes).value_or(0);
        const std::string_view encoded = before.substr(0, before.size() - bytes.size());
        const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
        if (!control || character == '\n' || character == '\t') {
            shown += encoded;
            continue;
        }
        for (const char byte : encoded) {
            const auto bits = static_cast<unsigned char>(byte);
            shown += {'\\', 'x', kHex[bits / 16], kHex[bits % 16]};
        }
    }
    return shown;
}

std::string excerpt(std::string_view bytes, std::size_t limit) {
    std::string_view rest = bytes;
    while (!rest.empty() && bytes.size() - rest.size() < limit) take_character(rest);
    return printable(bytes.substr(0, bytes.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string both_ends_of(std::string_view message) {
    constexpr std::size_t kLinesAtEachEnd = 8;
    const auto all = lines(trim(message));
    std::vector<std::string> kept;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i < kLinesAtEachEnd || i + kLinesAtEachEnd >= all.size()) {
            kept.push_back(excerpt(all[i], 300));
        } else if (i == kLinesAtEachEnd) {
            kept.emplace_back("...");
        }
    }
    return join(kept, "\n");
}

}  // namespace bycatch::text
