#include "checker/problem/problem.hpp"

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string as_saved_on_linux(std::string_view bytes) {
    std::string plain = text::replace_all(text::without_utf16_or_bom(bytes), "\r\n", "\n");
    if (!plain.empty() && !plain.ends_with('\n')) plain += '\n';
    return plain;
}

}  // namespace

Given read_as_saved(const std::string& name, std::string_view bytes,
                    const std::optional<AnswerFile>& answer) {
    Given given{{.input = as_saved_on_linux(bytes), .origin = name}};
    if (answer) given.answer = as_saved_on_linux(answer->bytes);
    return given;
}

void Problem::forgive_builds(std::size_t first) {
    for (std::function<void()>& build : std::span(builds).subspan(first)) {
        build = [attempt = build] {
            try {
                attempt();
            } catch (const Error&) {
                return;
            }
        };
    }
}

std::vector<CaseSource> Problem::open(Stage stage) const {
    std::vector<CaseSource> opened;
    for (const auto& [its_stage, opener] : sources) {
        if (its_stage != stage) continue;
        for (CaseSource& source : opener()) opened.push_back(std::move(source));
    }
    return opened;
}

bool Problem::accepts(Lane lane, const Case& candidate) const {
    return std::none_of(validators.begin(), validators.end(), [&](const auto& validator) {
        return validator->objection(lane, candidate, /*candidate=*/true).has_value();
    });
}

void Problem::require_valid(Lane lane, const Case& posed, const std::string& whose) const {
    for (const auto& validator : validators) {
        if (const auto objection = validator->objection(lane, posed, /*candidate=*/false))
            throw ToolError(validator->title() + " rejected " + whose, posed, *objection);
    }
}

void Problem::add_answer(Lane lane, Case& posed) const {
    if (posed.answer != Case::Answer::unknown) return;
    if (reference) return reference->answer(lane, posed);
    if (judge->needs_answers()) posed.answer = Case::Answer::none;
}

const InputSize& Problem::size_of(Case& posed) const {
    if (posed.size.empty()) posed.size = measures.of(posed.input);
    return posed.size;
}

bool Problem::is_answerable(Case& posed, bool at_speed) const {
    const Capacity* capacity = reference ? reference->capacity(at_speed) : nullptr;
    return capacity == nullptr || !capacity->rules_out(size_of(posed));
}

}  // namespace bycatch
