#include "generator/constraints/read/line_cursor.hpp"

#include "base/numerals.hpp"
#include "base/strings.hpp"

namespace bycatch::constraints {

bool LineCursor::at_end() const { return std::ranges::all_of(rest, text::is_space); }

bool LineCursor::take_literal(const Node& literal) {
    std::string_view ahead = rest;
    if (!literal.is_glued && !literal.text.empty() && !literal.text.starts_with(' ')) {
        while (!ahead.empty() && text::is_space(ahead.front())) ahead.remove_prefix(1);
        if (!is_at_start && ahead.size() == rest.size()) return false;
    }
    if (!ahead.starts_with(literal.text)) return false;
    rest = ahead.substr(literal.text.size());
    is_at_start = false;
    return true;
}

std::string_view LineCursor::take_value(const Node& value, const Variable& variable,
                                        const Node* next) {
    const bool takes_all = variable.word && variable.word->holds_spaces && next == nullptr;
    if (!value.is_glued) {
        const std::size_t before = rest.size();
        if (takes_all && !is_at_start && rest.starts_with(' ')) rest.remove_prefix(1);
        while (!takes_all && !rest.empty() && text::is_space(rest.front())) rest.remove_prefix(1);
        if (!is_at_start && rest.size() == before) return {};
    }
    is_at_start = false;
    std::size_t end =
        takes_all ? rest.size() : std::ranges::find_if(rest, text::is_space) - rest.begin();
    if (next != nullptr && next->is_glued && next->kind == Node::Kind::literal) {
        const std::size_t mark = rest.find(next->text, variable.word ? 0 : 1);
        end = variable.word && variable.word->holds_spaces ? std::min(mark, rest.size())
                                                           : std::min(end, mark);
    }
    const std::string_view taken = rest.substr(0, end);
    rest.remove_prefix(end);
    return taken;
}

std::optional<Number> parse_value(std::string_view text, const Variable& variable) {
    const std::optional<int> decimals = text::strict_decimals(text);
    if (!decimals) return std::nullopt;
    const int missing = variable.decimals - *decimals;
    if (missing < 0 || (missing > 0 && !variable.drops_zeros)) return std::nullopt;
    Number value = 0;
    for (const char c : text) {
        if (text::is_digit(c)) value = plus(times(value, 10), c - '0');
    }
    if (missing > 0) value = times(value, raised(10, missing));
    return text.starts_with('-') ? -value : value;
}

void append_value(std::string& text, Number value, const Variable& variable) {
    int decimals = variable.decimals;
    for (; variable.drops_zeros && decimals > 0 && value % 10 == 0; --decimals) value /= 10;
    append_number(text, value, decimals);
}

}  // namespace bycatch::constraints
