#include "checker/shrink/text/stencil.hpp"

#include "base/strings.hpp"
#include "checker/shrink/text/document.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::shrink {
namespace {

constexpr std::string_view kSmallLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kDigits = "0123456789";
/// Lines up to this width are records with a site for each column; wider ones are arrays.
constexpr std::size_t kWidestRecord = 5;
/// Each block of lines has sites for its columns, for its counts and for its words.
constexpr Site kCountSite = kWidestRecord;
constexpr Site kWordSite = kCountSite + 1;
constexpr Site kSitesOfABlock = kWordSite + 1;

/// Whether some line has about this many tokens or characters, or some block as many lines.
bool measures_something(const Document& document, std::size_t value) {
    const auto is_near = [&](std::size_t extent) {
        return extent + 1 >= value && extent <= value + 1;
    };
    for (std::size_t line = 0, end = 0; line < document.lines(); line = end) {
        end = document.block_end(line);
        if (is_near(end - line) || (line > 0 && is_near(document.width(line))) ||
            document.line(line).size() == value)
            return true;
    }
    return false;
}

/// Guesses that a number is a count if it is on the first line, or gives the length of its own line
/// or the next.
bool is_count(const Document& document, std::size_t line, std::size_t column, std::size_t value) {
    const std::size_t width = document.width(line);
    if (value + 1 == width && column == 0 && value > 0) return true;
    if (line + 1 == document.lines() || width > kWidestRecord || value > document.text().size())
        return false;
    if (line == 0) return column == 0 || measures_something(document, value);
    const std::size_t next = document.width(line + 1);
    return (next != width && (width == 1 || value == next)) ||
           (next == 1 && value > 1 && value == document.line(line + 1).size());
}

}  // namespace

Stencil::Stencil(std::string text, const TextOrder& order, const Leeway& leeway)
    : recording_{std::move(text)} {
    const Document document(recording_.input);
    for (const char c : std::set(recording_.input.begin(), recording_.input.end())) {
        if (!text::is_space(c) && !text::is_letter(c) && !text::is_digit(c) && text::is_ascii(c))
            symbols_ += c;
    }
    std::set<Site> sizes;
    Site block = 0;
    for (std::size_t line = 0; line < document.lines(); ++line) {
        const std::size_t width = document.width(line);
        const bool continues = line > 0 && document.width(line - 1) == width;
        const bool in_block =
            continues || (line + 1 < document.lines() && document.width(line + 1) == width);
        if (!continues) block += kSitesOfABlock;
        std::string_view rest = document.line(line);
        for (std::size_t column = 0; column < width; ++column) {
            const std::string_view token = text::take_token(rest);
            const std::optional<std::int64_t> number = text::parse(token);
            const bool counts =
                number && leeway.spares_counts && is_count(document, line, column, *number);
            if (!number || (!counts && width == 1 && order.length(token) > 1)) {
                add_word(token, block + kWordSite);
                continue;
            }
            const Site site = block + (counts                               ? kCountSite
                                       : in_block && width <= kWidestRecord ? column
                                                                            : 0);
            if (counts) sizes.insert(site);
            holes_.push_back(
                {document.position_of(token), static_cast<std::uint32_t>(token.size())});
            recording_.choices.push_back({site, *number, *number, *number});
        }
    }
    settle_ranges(sizes, leeway);
}

void Stencil::add_word(std::string_view word, Site site) {
    // The point and the sign of a real number stay.
    const bool is_real = text::parse<double>(word).has_value();
    for (const char& c : word) {
        for (const std::string_view alphabet :
             {kSmallLetters, kCapitals, kDigits, std::string_view(symbols_)}) {
            const std::size_t index = alphabet.find(c);
            if (index == std::string_view::npos || (is_real && !text::is_digit(c))) continue;
            const auto value = static_cast<std::int64_t>(index);
            holes_.push_back(
                {static_cast<std::uint32_t>(&c - recording_.input.data()), 1, alphabet});
            recording_.choices.push_back({site, 0, value, value});
        }
    }
}

/// A site's range holds all its values. Sites whose values no count exceeds are taken for labels.
void Stencil::settle_ranges(const std::set<Site>& sizes, const Leeway& leeway) {
    std::map<Site, Choice> ranges;
    std::int64_t largest_count = 0;
    for (const Choice& choice : recording_.choices) {
        Choice& range = ranges.try_emplace(choice.site, choice).first->second;
        range.low = std::min({range.low, choice.low, leeway.floor});
        range.high = std::max(range.high, choice.high);
        if (sizes.contains(choice.site)) largest_count = std::max(largest_count, choice.value);
    }
    std::set<Site> labels;
    for (auto& [site, range] : ranges) {
        if (site % kSitesOfABlock == kWordSite) continue;
        const bool is_label = leeway.sees_labels && range.low >= 0 && range.high <= largest_count;
        if (is_label) labels.insert(site);
        range.high = std::max(range.high, is_label ? largest_count : leeway.ceiling);
    }
    for (std::size_t index = 0; index < holes_.size(); ++index) {
        Choice& choice = recording_.choices[index];
        const std::int64_t letters = std::ssize(holes_[index].alphabet);
        const Choice& range = ranges[choice.site];
        choice.low = range.low;
        choice.high =
            letters > 0 ? std::min(letters - 1, std::max<std::int64_t>(range.high, 1)) : range.high;
    }
    roles_ = Roles(sizes, labels);
}

std::optional<Recording> Stencil::replay(Lane /*lane*/, const ReplayRequest& request) {
    choices::Chooser chooser(request);
    Recording made;
    std::size_t copied = 0;
    for (std::size_t index = 0; index < holes_.size(); ++index) {
        const Hole& hole = holes_[index];
        Choice choice = recording_.choices[index];
        choice.value = chooser.wanted(choice.site, choice.low, choice.high).value_or(choice.value);
        chooser.note(choice);
        made.input.append(recording_.input, copied, hole.at - copied);
        made.input += hole.alphabet.empty() ? std::to_string(choice.value)
                                            : std::string(1, hole.alphabet[choice.value]);
        copied = hole.at + hole.length;
    }
    made.input.append(recording_.input, copied);
    made.choices = std::move(chooser.made());
    return made;
}

}  // namespace bycatch::shrink
