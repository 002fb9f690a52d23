#include "tests/end_to_end/report.hpp"

#include <iterator>
#include <sstream>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace bycatch::e2e {
namespace {

using Json = nlohmann::json;

[[noreturn]] void reject(const Outcome& outcome, const std::string& requirement) {
    std::ostringstream message;
    message << "expected " << requirement << outcome;
    throw std::runtime_error(message.str());
}

template <typename Value>
void read_field(const Json& object, const char* name, Value& value) {
    if (object.contains(name) && !object.at(name).is_null()) object.at(name).get_to(value);
}

Result result_from(const Json& object) {
    Result result;
    object.at("program").get_to(result.program);
    object.at("verdict").get_to(result.verdict);
    read_field(object, "input", result.input);
    read_field(object, "expected", result.expected);
    read_field(object, "actual", result.actual);
    read_field(object, "mistake", result.mistake);
    read_field(object, "replay", result.replay);
    read_field(object, "start", result.start);
    read_field(object, "detail", result.detail);
    read_field(object, "warnings", result.warnings);
    read_field(object, "candidates", result.candidates);
    read_field(object, "notes", result.notes);
    read_field(object, "observations", result.observations);
    read_field(object, "depends_on", result.depends_on);
    read_field(object, "minimality", result.minimality);
    read_field(object, "evidence", result.evidence);
    read_field(object, "shrink_runs", result.shrink_runs);
    read_field(object, "cases", result.cases);
    read_field(object, "unfinished", result.unfinished);
    read_field(object, "reservations", result.reservations);
    for (const Json& entry : object.value("timing", Json::array())) {
        Timing& timing = result.timing.emplace_back();
        read_field(entry, "input", timing.input);
        read_field(entry, "cpu_seconds", timing.cpu_seconds);
        read_field(entry, "peak_mb", timing.peak_mb);
        read_field(entry, "finished", timing.finished);
    }
    return result;
}

int status_for(const std::string& verdict) {
    if (verdict == "agrees" || verdict == "outside-statement") return 0;
    if (verdict == "inconclusive") return 3;
    return verdict == "build-error" ? 2 : 1;
}

}  // namespace

Words Report::verdicts() const {
    Words words;
    for (const Result& result : results) words.push_back(result.verdict);
    return words;
}

Words Report::programs() const {
    Words words;
    for (const Result& result : results) words.push_back(result.program);
    return words;
}

Report require_report(const Outcome& outcome, int status) {
    if (outcome.status != status) reject(outcome, "exit status " + std::to_string(status));
    const Json object = Json::parse(outcome.out, nullptr, /*allow_exceptions=*/false);
    if (!object.is_object()) reject(outcome, "one JSON object on stdout");
    Report report;
    read_field(object, "format", report.format);
    read_field(object, "seed", report.seed);
    read_field(object, "cases", report.cases);
    read_field(object, "seconds", report.seconds);
    read_field(object, "stopped_by", report.stopped_by);
    read_field(object, "error", report.error);
    for (const Json& entry : object.value("results", Json::array())) {
        report.results.push_back(result_from(entry));
    }
    return report;
}

Result require_verdict(const Outcome& outcome, const std::string& verdict) {
    const Report report = require_report(outcome, status_for(verdict));
    if (report.verdicts() != Words{verdict}) reject(outcome, "the one verdict " + verdict);
    return report.results.front();
}

std::string require_error(const Outcome& outcome) {
    const Report report = require_report(outcome, 2);
    if (report.error.empty()) reject(outcome, "an `error`");
    return report.error;
}

std::vector<int> numbers_in(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<int>(stream), std::istream_iterator<int>()};
}

std::ostream& operator<<(std::ostream& stream, const Shape& shape) {
    return stream << shape.sharks << " sharks on " << shape.cells << " cells, with speeds of "
                  << shape.speed_sum << " in all";
}

Shape shape_of(const std::string& input) {
    const std::vector<int> numbers = numbers_in(input);
    Shape shape{.sharks = numbers.at(2), .cells = numbers.at(0) * numbers.at(1)};
    for (std::size_t line = 3; line < numbers.size(); line += 5) {
        shape.speed_sum += numbers.at(line + 2);
    }
    return shape;
}

}  // namespace bycatch::e2e
