#include "checker/statement/phrases.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <map>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/system/files.hpp"

namespace bycatch::statement {
namespace {

constexpr std::string_view kArrow = "  =>";
constexpr std::string_view kDefines = " := ";

PCRE2_SPTR bytes_of(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

std::map<std::string, std::vector<Phrase>> load_tables() {
    std::map<std::string, std::vector<Phrase>> tables;
    std::string terms;
    std::string table;
    for (const char* file : {"terms.txt", "text.txt", "names.txt", "rules.txt"}) {
        const std::string source = read_file(resource("phrases") / file);
        for (const std::string_view line : text::lines(source)) {
            if (line.empty() || line.starts_with("# ")) continue;
            if (line.starts_with("== ")) {
                table = line.substr(3);
            } else if (const std::size_t at = line.find(kDefines); table.empty()) {
                terms += "(?<" + std::string(line.substr(0, at)) + ">" +
                         std::string(line.substr(at + kDefines.size())) + ")";
            } else {
                const std::size_t arrow = std::min(line.find(kArrow), line.size());
                std::string pattern(line.substr(0, arrow));
                if (text::contains(pattern, "(?&")) pattern += "(?(DEFINE)" + terms + ")";
                const std::string_view result =
                    line.substr(std::min(arrow + kArrow.size(), line.size()));
                tables[table].emplace_back(
                    pattern, text::replace_all(text::replace_all(text::trim(result), "\\n", "\n"),
                                               "\\s", " "));
            }
        }
    }
    return tables;
}

}  // namespace

Phrase::Phrase(const std::string& pattern, std::string result) : result_(std::move(result)) {
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code* code =
        pcre2_compile(bytes_of(pattern), pattern.size(),
                      PCRE2_UTF | PCRE2_CASELESS | PCRE2_MULTILINE, &error, &offset, nullptr);
    if (code == nullptr) throw Error("a phrase is broken after " + pattern.substr(0, offset));
    code_ = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
}

std::vector<Match> Phrase::find_all(std::string_view text) const {
    const auto* code = static_cast<const pcre2_code*>(code_.get());
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
        pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    std::vector<Match> matches;
    for (std::size_t from = 0; from < text.size(); from = ends[1]) {
        // The first call checks all of the text for UTF-8.
        const int groups =
            pcre2_match(code, bytes_of(text), text.size(), from,
                        PCRE2_NOTEMPTY | (from > 0 ? PCRE2_NO_UTF_CHECK : 0), data.get(), nullptr);
        if (groups < 0) break;
        Match& match = matches.emplace_back(Match{ends[0], ends[1]});
        for (std::size_t at = 0; at < result_.size(); ++at) {
            if (result_[at] != '$') {
                match.result += result_[at];
            } else if (const std::ptrdiff_t group = result_[++at] - '0';
                       group < groups && ends[2 * group] != PCRE2_UNSET) {
                match.result += text.substr(ends[2 * group], ends[2 * group + 1] - ends[2 * group]);
            }
        }
    }
    return matches;
}

const std::vector<Phrase>& phrases(const std::string& table) {
    static const auto tables = load_tables();
    return tables.at(table);
}

bool says(const std::string& table, std::string_view text) {
    return std::ranges::any_of(
        phrases(table), [&](const Phrase& phrase) { return !phrase.find_all(text).empty(); });
}

std::vector<Match> find_all(const std::string& table, std::string_view text) {
    std::vector<Match> matches;
    for (const Phrase& phrase : phrases(table))
        std::ranges::move(phrase.find_all(text), std::back_inserter(matches));
    std::ranges::stable_sort(matches, {}, &Match::start);
    return matches;
}

std::string rewritten(const std::string& table, std::string text) {
    for (const Phrase& phrase : phrases(table)) {
        std::string next;
        std::size_t done = 0;
        for (const Match& match : phrase.find_all(text)) {
            next.append(text, done, match.start - done).append(match.result);
            done = match.end;
        }
        text = next.append(text, done);
    }
    return text;
}

void blank_out(std::string& text, const Match& match) {
    std::fill(text.begin() + match.start, text.begin() + match.end, ' ');
}

}  // namespace bycatch::statement
