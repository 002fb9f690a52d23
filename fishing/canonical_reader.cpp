#include "fishing/reader.hpp"

namespace bycatch {
namespace {

/// Reads a line of exactly these numbers, and returns its end or null. The text must end in a
/// newline, which stops every loop here without a bounds check.
template <std::size_t Count>
const char* scan_record(const char* at, std::array<std::int64_t, Count>& record) {
    constexpr int kMostDigits = 9;
#pragma GCC unroll 5
    for (std::size_t field = 0; field < Count; ++field) {
        const char* const begin = at;
        std::uint64_t value = 0;
        for (unsigned digit = 0; (digit = static_cast<unsigned char>(*at) - '0') <= 9; ++at)
            value = value * 10 + digit;
        if (at == begin || at - begin > kMostDigits) return nullptr;
        if (*at++ != (field + 1 == Count ? '\n' : ' ')) return nullptr;
        record[field] = static_cast<std::int64_t>(value);
    }
    return at;
}

}  // namespace

std::optional<Instance> take_canonical(std::string_view& text) {
    const std::size_t whole_lines = text.rfind('\n') + 1;
    if (whole_lines == 0) return std::nullopt;
    const char* const end = text.data() + whole_lines;

    HeaderRecord header{};
    const char* at = scan_record(text.data(), header);
    if (at == nullptr) return std::nullopt;
    InstanceBuilder builder(header, 1, whole_lines);
    const int last_line = builder.announced() + 1;
    for (int line = 2; line <= last_line; ++line) {
        SharkRecord record{};
        if (at == end || (at = scan_record(at, record)) == nullptr) return std::nullopt;
        builder.add(record, line);
    }
    text.remove_prefix(at - text.data());
    return builder.finish(last_line);
}

}  // namespace bycatch
