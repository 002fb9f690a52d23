#include "checker/problem/case.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string tool_message(std::string message, const Case& test_case, const std::string& detail) {
    message += " on " + (test_case.origin.empty() ? "a smaller input" : test_case.origin);
    if (!text::trim(detail).empty()) message += ":\n" + std::string(text::trim(detail));
    if (!test_case.input.empty())
        message += "\nThe input:\n" + text::excerpt(text::trim(test_case.input), 600);
    return message;
}

}  // namespace

Case Case::of(choices::Recording made, std::string origin) {
    Case result{.input = std::move(made.input), .origin = std::move(origin)};
    result.may_outgrow_reference = true;
    result.trace = std::move(made);
    return result;
}

std::string summary_of(const Error& error) {
    std::string_view message = error.what();
    const std::string_view line = text::take_line(message);
    return std::string(line.substr(0, line.find_last_not_of(':') + 1));
}

CaseSource CaseSource::of(std::string title, std::vector<Case> cases) {
    const auto shared = std::make_shared<const std::vector<Case>>(std::move(cases));
    return {std::move(title), std::ssize(*shared),
            [shared](Lane, std::int64_t number) { return shared->at(number - 1); }};
}

ToolError::ToolError(const std::string& what_happened, const Case& test_case,
                     const std::string& detail)
    : Error(tool_message(what_happened, test_case, detail)), input_(test_case.input) {}

}  // namespace bycatch
