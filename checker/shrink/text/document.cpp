#include "checker/shrink/text/document.hpp"

#include "base/strings.hpp"
#include "checker/shrink/reducer.hpp"

namespace bycatch::shrink {

Document parse_document(std::string_view input) {
    Document document;
    for (const std::string_view line : text::lines(input)) {
        const auto tokens = text::tokens(line);
        document.emplace_back(tokens.begin(), tokens.end());
    }
    return document;
}

std::string text_of(const Document& document) {
    std::string input;
    for (const Line& line : document) input += text::join(line, " ") + "\n";
    return input;
}

std::vector<Cut> plain_cuts(const Document& document) {
    std::vector<Cut> cuts;
    const auto add = [&](std::size_t items, auto part_of) {
        if (items < 2) return;
        cuts.push_back({items, [&document, part_of](std::size_t first, std::size_t count) {
                            Document cut = document;
                            part_of(cut) = without(part_of(cut), first, count);
                            return cut;
                        }});
    };
    add(document.size(), [](Document& whole) -> Document& { return whole; });
    for (std::size_t line = 0; line < document.size(); ++line) {
        add(document[line].size(), [line](Document& whole) -> Line& { return whole[line]; });
        for (std::size_t token = 0; token < document[line].size(); ++token) {
            const std::string& word = document[line][token];
            const bool is_number = text::parse(word) && document[line].size() > 1;
            if (!is_number)
                add(word.size(),
                    [line, token](Document& whole) -> std::string& { return whole[line][token]; });
        }
    }
    return cuts;
}

}  // namespace bycatch::shrink
