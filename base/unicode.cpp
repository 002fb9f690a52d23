#include "base/unicode.hpp"

#include <uniconv.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/strings.hpp"

namespace bycatch::text {
namespace {

const std::uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::optional<std::string> converted_from(const char* encoding, std::string_view bytes) {
    std::size_t size = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> units(
        u8_conv_from_encoding(encoding, iconveh_error, bytes.data(), bytes.size(), nullptr, nullptr,
                              &size),
        &std::free);
    if (!units) return std::nullopt;
    return std::string(reinterpret_cast<const char*>(units.get()), size);
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    ucs4_t character = 0;
    const int length = u8_mbtoucr(&character, units_of(text), text.size());
    text.remove_prefix(std::max(length, 1));
    return length > 0 ? std::optional<char32_t>(character) : std::nullopt;
}

bool is_utf8(std::string_view text) { return u8_check(units_of(text), text.size()) == nullptr; }

std::string without_utf16_or_bom(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return converted_from("UTF-16", bytes).value_or(std::string(bytes));
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

std::string decode(std::string_view bytes) {
    std::string unmarked = without_utf16_or_bom(bytes);
    for (const char* encoding : {"UTF-8", "CP949", "LATIN1"}) {
        if (auto text = converted_from(encoding, unmarked)) return std::move(*text);
    }
    return unmarked;  // This system has no conversion tables.
}

std::string without_styles(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view before = text;
        std::array<ucs4_t, UC_DECOMPOSITION_MAX_LENGTH> parts{};
        int tag = 0;
        const int count = uc_decomposition(take_character(text).value_or(0), &tag, parts.data());
        if (count == 1 && tag == UC_DECOMP_FONT && parts[0] < 0x80) {
            plain += static_cast<char>(parts[0]);
        } else {
            plain += before.substr(0, before.size() - text.size());
        }
    }
    return plain;
}

int columns_of(char32_t character) { return std::max(0, uc_width(character, "UTF-8")); }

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
