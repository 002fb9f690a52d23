#include "checker/problem/problem.hpp"

#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string as_saved_on_linux(std::string_view bytes) {
    std::string plain = text::replace_all(text::without_utf16_or_bom(bytes), "\r\n", "\n");
    if (!text::contains(plain, "\n")) std::ranges::replace(plain, '\r', '\n');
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

std::vector<std::shared_ptr<const StudiedProducer>> Problem::producers_with_examples() const {
    std::vector<std::shared_ptr<const StudiedProducer>> opened;
    for (const ProducerOpener& opener : producers) {
        if (auto studied = opener(); studied && !studied->examples.empty())
            opened.push_back(std::move(studied));
    }
    return opened;
}

bool Problem::accepts(Lane lane, const Case& candidate) const {
    return std::ranges::none_of(validators, [&](const auto& validator) {
        return validator->objection(lane, candidate, /*candidate=*/true).has_value();
    });
}

std::optional<Case> Problem::valid_case(Lane lane, std::optional<choices::Recording> made,
                                        std::string origin) const {
    if (!made) return std::nullopt;
    Case result = Case::of(std::move(*made), std::move(origin));
    for (const auto& validator : validators) {
        // A validator that is also the producer has checked the input already.
        if (validator->title() == result.trace.producer->title()) {
            result.may_exceed_the_judges =
                limits.has_unofficial_bounds && !limits.is_tiny(result.input);
        } else if (validator->objection(lane, result, /*candidate=*/true)) {
            return std::nullopt;
        }
    }
    return result;
}

void Problem::require_valid(Lane lane, const Case& test_case, const std::string& whose) const {
    for (const auto& validator : validators) {
        if (const auto objection = validator->objection(lane, test_case, /*candidate=*/false))
            throw ToolError(validator->title() + " rejected " + whose, test_case, *objection);
    }
}

void Problem::add_answer(Lane lane, Case& test_case) const {
    if (test_case.answer != Case::Answer::unknown) return;
    if (reference) return reference->answer(lane, test_case);
    if (judge->needs_answers()) test_case.answer = Case::Answer::none;
}

const InputSize& Problem::size_of(Case& test_case) const {
    if (test_case.size.empty()) test_case.size = measures.of(test_case.input);
    return test_case.size;
}

bool Problem::is_answerable(Case& test_case, bool at_speed) const {
    const Capacity* capacity = reference ? reference->capacity(at_speed) : nullptr;
    return capacity == nullptr || !capacity->rules_out(size_of(test_case));
}

}  // namespace bycatch
