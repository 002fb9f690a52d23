#include "fishing/reader.hpp"

#include <algorithm>

#include "base/numerals.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "fishing/pasted_lines.hpp"

namespace bycatch {
namespace {

using pasted::Line;

std::string in_quotes(std::string_view token) { return "'" + text::excerpt(token, 40) + "'"; }

std::string_view without_remark(std::string_view content) {
    return content.substr(0, std::min(content.find("//"), content.find('#')));
}

/// How many integers `content` starts with, counted up to `most`.
int leading_integers(std::string_view content, int most) {
    int count = 0;
    while (count < most) {
        const std::string_view token = text::take_token(content);
        const std::string_view number = without_remark(token);
        if (!text::is_integer(number)) break;
        ++count;
        if (number != token) break;
    }
    return count;
}

/// Whether a line is made of numbers, not words; a broken header is, and a title is not.
bool is_numeric(std::string_view content) {
    return leading_integers(content, 3) == 3 ||
           without_remark(content).find_first_not_of("0123456789+- \t") == std::string_view::npos;
}

/// Whether the case is itself commented out. If not, commented lines are only remarks.
bool case_is_commented(pasted::Lines lines) {
    while (const auto line = lines.next()) {
        if (!line->commented && leading_integers(line->content, 3) == 3) return false;
    }
    return true;
}

/// Reads a title, the records and an answer, in that order. A line may hold several records, but a
/// record never spans lines, so that a missing number is reported on its own line.
class PastedReader {
  public:
    explicit PastedReader(std::string_view normalised)
        : lines_(normalised), commented_(case_is_commented(lines_)) {}

    Reading read() {
        skip_title();
        const auto header = take_record<3>("R C M");
        InstanceBuilder builder(header, line_.number, lines_.bytes_left() + line_.content.size());
        while (!builder.complete() && find_record()) {
            const auto record = take_record<5>("r c s d z");
            builder.add(record, line_.number);
        }
        reading_.instance = builder.finish(reading_.record_lines.back());
        read_trailer();
        return std::move(reading_);
    }

  private:
    bool advance() {
        const auto next = lines_.next();
        if (next) line_ = *next;
        return next.has_value();
    }

    bool is_remark() const { return line_.commented && !commented_; }

    void skip_title() {
        std::optional<Line> suspect;  // A title that may be a header with a typo in it.
        while (advance()) {
            if (is_remark()) continue;
            const std::string_view whole = line_.content;
            const std::size_t colon = whole.find(':');
            if (colon != std::string_view::npos && leading_integers(whole, 3) < 3 &&
                leading_integers(whole.substr(colon + 1), 3) == 3) {
                line_.content.remove_prefix(colon + 1);
            }
            const int integers = leading_integers(line_.content, 6);
            if (integers == 5 && suspect) break;
            if (is_numeric(line_.content) && (integers > 1 || !line_.commented)) return;
            const bool has_digit = std::ranges::any_of(whole, text::is_digit);
            suspect = has_digit ? std::optional(line_) : std::nullopt;
        }
        if (!suspect) throw InputError(std::max(line_.number, 1), "no line 'R C M' was found");
        line_ = *suspect;
    }

    /// Moves on to the text of the next shark; false if the case ends first.
    bool find_record() {
        while (is_remark() || line_.content.empty() || line_.content.starts_with("//") ||
               line_.content.starts_with('#')) {
            if (!advance()) return false;
        }
        return leading_integers(line_.content, 1) == 1 || !pasted::AnswerReader().read(line_);
    }

    template <std::size_t Count>
    std::array<std::int64_t, Count> take_record(const std::string& fields) {
        const auto wrong_count = [&](const std::string& found) {
            return InputError(line_.number, "expected the " + std::to_string(Count) + " numbers '" +
                                                fields + "', found " + found);
        };
        std::array<std::int64_t, Count> record{};
        for (std::size_t field = 0; field < Count; ++field) {
            std::string_view rest = line_.content;
            const std::string_view token = without_remark(text::take_token(rest));
            if (token.empty()) throw wrong_count(std::to_string(field));
            if (!text::is_integer(token))
                throw InputError(line_.number, in_quotes(token) + " stands where a number belongs");
            record[field] = pasted::integer_at(token, line_.number);
            line_.content.remove_prefix(token.data() + token.size() - line_.content.data());
        }
        line_.content = text::trim(line_.content);
        if (line_.content.starts_with("/ ")) line_.content.remove_prefix(2);
        const int more = leading_integers(line_.content, 5);
        const bool opens_line = Count == 3 || reading_.record_lines.back() != line_.number;
        if (opens_line && more > 0 && more < 5) throw wrong_count(std::to_string(Count + more));
        reading_.record_lines.push_back(line_.number);
        return record;
    }

    void read_trailer() {
        pasted::AnswerReader answer;
        const auto rest_of_line = pasted::Lines(line_.content).next();
        if (rest_of_line) {
            line_ = {rest_of_line->content, line_.number, rest_of_line->commented};
            if (!answer.read(line_) && !line_.commented) refuse_trailer();
        }
        while (advance()) {
            const bool harmless = line_.commented && (!commented_ || !is_numeric(line_.content));
            if (!answer.read(line_) && !harmless) refuse_trailer();
        }
        reading_.answer = answer.answer();
    }

    [[noreturn]] void refuse_trailer() const {
        const std::string sharks = text::counted(reading_.instance.count(), "shark");
        if (leading_integers(line_.content, 2) == 2)
            throw InputError(line_.number, "M announces " + sharks + ", but more lines follow");
        throw InputError(line_.number, "unexpected " + in_quotes(line_.content) + " after " +
                                           sharks + "; an answer needs a label, as in 'answer: 7'");
    }

    pasted::Lines lines_;
    bool commented_;
    Line line_;
    Reading reading_;
};

}  // namespace

std::vector<std::string> Reading::breaches_in(std::string_view file) const {
    std::vector<std::string> messages;
    for (const Breach& breach : breaches(instance)) {
        const int line = record_lines.empty() ? breach.record + 1 : record_lines[breach.record];
        messages.push_back(InputError(line, breach.cause).in_file(file));
    }
    return messages;
}

Reading read_case(std::string_view bytes) {
    if (bytes.size() > kMaxInputBytes) throw InputError(1, "the input is larger than 64 MiB");
    std::string_view rest = bytes;
    if (auto instance = take_canonical(rest); instance && rest.empty()) {
        return {.instance = std::move(*instance)};
    }
    return PastedReader(pasted::normalise(bytes)).read();
}

std::vector<std::string> strict_faults(std::string_view bytes, std::string_view file) {
    try {
        const Reading reading = read_case(bytes);
        std::vector<std::string> faults = reading.breaches_in(file);
        const std::string canonical = to_text(reading.instance);
        if (bytes == canonical) return faults;
        const auto* const differs =
            std::mismatch(bytes.begin(), bytes.end(), canonical.begin(), canonical.end()).first;
        const auto line = static_cast<int>(1 + std::count(bytes.begin(), differs, '\n'));
        std::string found = "the last newline is missing";
        if (differs != bytes.end()) {
            const bool line_ends = canonical[differs - bytes.begin()] == '\n';
            found = *differs == '\r' ? "the line ends in CR"
                    : line_ends      ? "the line goes on after its record"
                                     : "unexpected " + in_quotes({differs, 1});
        }
        found += "; a judge gives one record a line, with single spaces and LF";
        faults.push_back(InputError(line, found).in_file(file));
        return faults;
    } catch (const InputError& error) {
        return {error.in_file(file)};
    }
}

std::int64_t read_answer(std::string_view bytes) {
    const std::string normalised = pasted::normalise(bytes);
    pasted::Lines lines(normalised);
    pasted::AnswerReader reader(/*label_implied=*/true);
    while (const auto line = lines.next()) {
        if (!reader.read(*line) && !line->commented) {
            throw InputError(line->number,
                             "expected one number, found " + in_quotes(line->content));
        }
    }
    if (const auto answer = reader.answer()) return *answer;
    throw InputError(1, "no answer was found");
}

}  // namespace bycatch
