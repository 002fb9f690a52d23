#include "checker/problem/case.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string tool_message(std::string message, const Case& posed, const std::string& detail) {
    message += " on " + (posed.origin.empty() ? "a smaller input" : posed.origin);
    if (!text::trim(detail).empty()) message += ":\n" + std::string(text::trim(detail));
    if (!posed.input.empty())
        message += "\nThe input:\n" + text::excerpt(text::trim(posed.input), 600);
    return message;
}

}  // namespace

CaseSource CaseSource::of(std::string title, std::vector<Case> cases) {
    const auto shared = std::make_shared<const std::vector<Case>>(std::move(cases));
    return {std::move(title), std::ssize(*shared),
            [shared](Lane, std::int64_t number) { return shared->at(number - 1); }};
}

ToolError::ToolError(const std::string& what_happened, const Case& posed, const std::string& detail)
    : Error(tool_message(what_happened, posed, detail)), input_(posed.input) {}

}  // namespace bycatch
