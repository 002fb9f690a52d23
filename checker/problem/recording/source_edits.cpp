#include "checker/problem/recording/source_edits.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::recording {

using toolchain::Token;

SourceEdits::SourceEdits(std::string_view code)
    : code_(code), tokens_(toolchain::tokenize(code, toolchain::Comments::slashes)) {}

const Token& SourceEdits::operator[](int at) const {
    static const Token outside{Token::Kind::symbol, "", 0, 0};
    return at >= 0 && at < size() ? tokens_[at] : outside;
}

bool SourceEdits::is_any(int at, std::string_view words) const {
    for (std::string_view word; !(word = text::take_token(words)).empty();) {
        if ((*this)[at].is(word)) return true;
    }
    return false;
}

bool SourceEdits::reads(int at, std::string_view phrase) const {
    for (std::string_view word; !(word = text::take_token(phrase)).empty(); ++at) {
        if (!(*this)[at].is(word)) return false;
    }
    return true;
}

bool SourceEdits::follows(int at, std::string_view phrase) const {
    return reads(at - 1 - static_cast<int>(std::ranges::count(phrase, ' ')), phrase);
}

bool SourceEdits::mentions(std::string_view phrase) const {
    for (int at = 0; at < size(); ++at) {
        if (reads(at, phrase)) return true;
    }
    return false;
}

std::optional<int> SourceEdits::bracket_end(int at) const {
    for (int depth = 0; at < size(); ++at) {
        if (is_any(at, "( [")) ++depth;
        if (is_any(at, ") ]") && --depth == 0) return at + 1;
    }
    return std::nullopt;
}

std::optional<int> SourceEdits::operand_end(int at) const {
    std::optional<int> end;
    if (reads(at, "(")) {
        end = bracket_end(at);
        if (end && is_word(*end) && (*this)[*end].line == (*this)[*end - 1].line)
            return operand_end(*end);  // The bracket was a cast.
    } else if (reads(at, "static_cast <")) {
        while (at < size() && !reads(at, "> (")) ++at;
        end = at + 1;
    } else if (is_word(at) && !is_any(at, "sizeof new typeof await")) {
        end = at + 1;
    }
    while (end) {
        if (is_any(*end, "( [")) {
            end = bracket_end(*end);
        } else if (reads(*end, ".") && is_word(*end + 1)) {
            *end += 2;
        } else if ((reads(*end, "- >") || reads(*end, ": :")) && is_word(*end + 2)) {
            *end += 3;
        } else {
            break;
        }
    }
    if (!end) return std::nullopt;
    // These operators bind more tightly, so the operand does not end here.
    const bool goes_on = reads(*end, "+ +") || reads(*end, "- -") || reads(*end, "* *") ||
                         is_any(*end, ". {") || reads(*end, "? .") ||
                         (reads(*end, "<") && reads(*end + 2, "> ("));
    return goes_on ? std::nullopt : end;
}

void SourceEdits::insert_before(int at, std::string text) {
    edits_.push_back({tokens_[at].offset, tokens_[at].offset, std::move(text)});
}

void SourceEdits::insert_after(int at, std::string text) {
    const std::size_t end = tokens_[at].offset + tokens_[at].text.size();
    edits_.push_back({end, end, std::move(text)});
}

void SourceEdits::replace(int first, int end, std::string text) {
    const Token& last = tokens_[end - 1];
    edits_.push_back({tokens_[first].offset, last.offset + last.text.size(), std::move(text)});
}

std::size_t SourceEdits::start_of_line(int line) const {
    std::string_view rest = code_;
    while (--line > 0) text::take_line(rest);
    return code_.size() - rest.size();
}

void SourceEdits::insert_directive(int before_line, const std::string& directive) {
    const std::size_t start = start_of_line(before_line);
    edits_.push_back(
        {start, start, "\n" + directive + "\n#line " + std::to_string(before_line) + "\n"});
}

void SourceEdits::replace_line(int line, std::string text) {
    edits_.push_back({start_of_line(line), start_of_line(line + 1), std::move(text) + "\n"});
}

std::string SourceEdits::result() const {
    std::vector<Edit> edits = edits_;
    std::ranges::stable_sort(edits, [](const Edit& left, const Edit& right) {
        return std::pair(left.from, left.to) < std::pair(right.from, right.to);
    });
    std::string changed;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        if (edit.from < copied) continue;  // This edit overlaps an earlier one.
        changed.append(code_.substr(copied, edit.from - copied)).append(edit.text);
        copied = edit.to;
    }
    return changed.append(code_.substr(copied));
}

}  // namespace bycatch::recording
