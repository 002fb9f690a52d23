#include "generator/constraints/syntax/parser.hpp"

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

constexpr int kTabWidth = 4;

struct Sections {
    std::vector<SourceLine> layout;
    std::vector<SourceLine> rules;
};

Sections sections_of(std::string_view source) {
    Sections sections;
    bool is_in_rules = false;
    int number = 0;
    for (const std::string_view whole : text::lines(source)) {
        SourceLine line{text::trim(without_comment(whole)), ++number};
        if (line.text.empty()) continue;
        for (const char space : whole.substr(0, line.text.data() - whole.data()))
            line.indent += space == '\t' ? kTabWidth : 1;
        if (!is_in_rules && (line.text == "where" || line.text == "where:")) {
            is_in_rules = true;
        } else if (is_in_rules) {
            sections.rules.push_back(line);
        } else {
            sections.layout.push_back(line);
        }
    }
    return sections;
}

void build(Builder& builder, const Sections& sections) {
    if (sections.layout.empty())
        throw Mistake(
            "the layout is empty; start with a line for each line of the input, such as 'n' and "
            "'a[n]'");
    const std::vector<Count> counts = parse_layout(builder, sections.layout);
    std::vector<Rule> rules;
    for (const Rule& rule : without_bullets(builder, sections.rules)) {
        builder.rule = rule;
        if (!parse_kind(builder, rule.text)) rules.push_back(rule);
    }
    for (const Count& count : counts) parse_count(builder, count);
    for (Id id = 0; id < builder.model.variables.size(); ++id) {
        const Variable& variable = builder.model.variables[id];
        if (!variable.word) continue;
        builder.rule = {variable.name + " matches " + variable.word->source, variable.word->line};
        parse_pattern(builder, id);
    }
    check_endings(builder, builder.model.layout);
    for (const Rule& rule : rules) {
        builder.rule = rule;
        parse_rule(builder, rule.text);
    }
    refuse_doubtful_commas(builder);
    imply_lengths(builder);
    analyse(builder);
}

}  // namespace

Model parse(std::string_view bytes, std::string file) {
    Builder builder;
    builder.model.file = std::move(file);
    builder.rule.line = 1;
    try {
        if (bytes.size() > kMostFileBytes)
            throw Mistake(
                "the file is larger than 64 KB; is it an input rather than its description?");
        const std::string source = decoded(bytes);
        build(builder, sections_of(source));
        for (const std::string_view line : text::lines(source)) {
            if (text::trim(line).starts_with(kUnread))
                builder.model.unread.emplace_back(
                    text::trim(text::trim(line).substr(kUnread.size())));
        }
    } catch (const Mistake& mistake) {
        builder.model.fail(builder.rule.line, mistake.what());
    }
    return std::move(builder.model);
}

}  // namespace bycatch::constraints
