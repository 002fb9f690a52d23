#include "checker/statement/html.hpp"

#include <gumbo.h>

#include <memory>
#include <span>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace bycatch::statement {
namespace {

/// This bounds the depth of the tree, which is walked and freed by recursion.
constexpr std::ptrdiff_t kMostTags = 20'000;

bool has_class(const GumboElement& element, std::string_view name) {
    const GumboAttribute* classes = gumbo_get_attribute(&element.attributes, "class");
    return classes != nullptr && text::is_among(name, classes->value);
}

/// What stands for an element's start and end.
std::pair<const char*, const char*> marks_of(const GumboElement& element, bool is_in_pre) {
    const std::string_view tag = gumbo_normalized_tagname(element.tag);
    if (tag == "sub") return {"_{", "}"};
    if (tag == "sup") return {"^{", "}"};
    if (!is_in_pre && (tag == "code" || tag == "tt" || has_class(element, "tex-font-style-tt")))
        return {"`", "`"};
    if (text::is_among(tag, "p div li br pre tr section h1 h2 h3 h4 h5 h6")) return {"\n", "\n"};
    return {tag == "td" ? " " : "", ""};
}

void append_text(const GumboNode& node, bool is_in_pre, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
        text += is_in_pre ? node.v.text.text : text::replace_all(node.v.text.text, "\n", " ");
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    if (text::is_among(gumbo_normalized_tagname(element.tag), "head script style nav")) return;
    const auto [before, after] = marks_of(element, is_in_pre);
    text += before;
    for (const void* child : std::span(element.children.data, element.children.length))
        append_text(*static_cast<const GumboNode*>(child),
                    is_in_pre || element.tag == GUMBO_TAG_PRE, text);
    text += after;
}

}  // namespace

std::string text_of_html(const std::string& html) {
    if (std::ranges::count(html, '<') > kMostTags)
        throw Error("the statement has more than 20,000 tags; copy its text from the browser");
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    std::string text;
    append_text(*page->root, false, text);
    return text;
}

}  // namespace bycatch::statement
