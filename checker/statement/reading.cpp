#include "checker/statement/reading.hpp"

#include <utility>

#include "checker/statement/phrases.hpp"

namespace bycatch::statement {

std::vector<Reading> start_reading(const Statement& statement, const Names& names,
                                   const constraints::Sketch& sketch) {
    std::vector<Reading> readings;
    const int last_line = sketch.fields.empty() ? 0 : sketch.fields.back().line;
    int first = 1;
    int last = 0;
    for (const Sentence& sentence : statement.sentences) {
        const std::size_t index = readings.size();
        Reading& reading = readings.emplace_back(Reading{&sentence, index, sentence.plain});
        // A name that the draft made up is not the statement's.
        for (const std::size_t field : fields_named_in(sentence.plain, sketch)) {
            if (names.find(sketch.fields[field].name) != nullptr) reading.named.push_back(field);
        }
        if (sentence.part != Sentence::Part::input) continue;
        int reached = 0;
        for (const std::size_t field : reading.named) {
            if (names.find(sketch.fields[field].name)->sentence == index)
                reached = std::max(reached, sketch.fields[field].line);
        }
        const auto further = static_cast<int>(find_all("further lines", sentence.plain).size());
        if (reached == 0 || further > 1)
            reached = std::max(reached, std::min(last + further, last_line));
        if (reached > last) first = std::exchange(last, reached) + 1;
        for (std::size_t field = 0; field < sketch.fields.size(); ++field) {
            if (first <= sketch.fields[field].line && sketch.fields[field].line <= last)
                reading.on_line.push_back(field);
        }
    }
    return readings;
}

bool is_unread(const Reading& reading, const constraints::Sketch& sketch) {
    const Sentence& sentence = *reading.sentence;
    const std::string rest = rewritten("harmless", reading.rest);
    const bool is_guarantee = says("guarantees", rest);
    if (reading.has_failed) return true;
    if (!sentence.describes_input() && !is_guarantee) return false;
    const auto is_name = [&](const Match& word) {
        return !fields_named_in(word.result, sketch).empty();
    };
    if (std::ranges::all_of(find_all("words", rewritten("filler", rest)), is_name)) return false;
    if (is_guarantee || sentence.part == Sentence::Part::limits || says("promises", rest))
        return true;
    return rest == sentence.plain && !says("descriptions", rest);
}

}  // namespace bycatch::statement
