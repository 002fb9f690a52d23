#include "checker/report/json.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "checker/report/account.hpp"
#include "checker/report/dialogue.hpp"
#include "checker/report/figures.hpp"
#include "checker/report/view.hpp"
#include "checker/report/wording.hpp"

namespace bycatch::report {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string capped(std::string_view output) {
    constexpr std::size_t kMostBytes = 65'536;
    return std::string(text::trim(output).substr(0, kMostBytes));
}

Json other_failure_as_json(const std::optional<OtherFailure>& other) {
    if (!other) return {};
    return {{"verdict", name_of(other->verdict)},
            {"input", other->test_case.input},
            {"expected", capped(other->test_case.expected)},
            {"actual", capped(other->actual)},
            {"detail", other->detail}};
}

Json hidden_failure_as_json(const std::optional<HiddenFailure>& hidden) {
    if (!hidden) return {};
    return {{"title", hidden->title},
            {"input", hidden->input},
            {"expected", capped(hidden->expected)},
            {"actual", capped(hidden->actual)}};
}

Json figure_as_json(const Figure& figure) {
    return {{"kind", figure.has_edges()                  ? "graph"
                     : figure.kind == Figure::Kind::grid ? "grid"
                                                         : "points"},
            {"caption", caption_of(figure)},
            {"rows", figure.rows},
            {"first_vertex", figure.first_vertex},
            {"vertices", figure.vertices},
            {"root", figure.is_tree() ? Json(figure.root()) : Json()},
            {"is_directed", figure.is_directed}};
}

/// The page lets the reader copy an output, so its white space is kept.
Json output_as_json(std::string_view output) {
    return {{"text", output.substr(0, kMebibyte)}, {"is_cut", output.size() > kMebibyte}};
}

/// Every field is always there, null or empty where it does not apply.
Json result_as_json(const Result& result) {
    const Counterexample none;
    const Counterexample& found = result.counterexample ? *result.counterexample : none;
    const auto if_found = [&](const std::string& value) {
        return result.counterexample ? Json(value) : Json();
    };
    std::vector<std::string> candidates;
    Json mistakes = Json::array();
    for (const Diagnosis& mistake : found.explanation.mistakes) {
        candidates.push_back(mistake.name);
        mistakes.push_back({{"name", mistake.name},
                            {"what", mistake.what},
                            {"look_for", mistake.look_for},
                            {"evidence", mistake.evidence}});
    }
    Json timings = Json::array();
    for (const Timing& timing : result.timings) {
        timings.push_back({{"name", timing.test_case.name},
                           {"input", timing.file},
                           {"cpu_seconds", timing.cpu_seconds},
                           {"peak_mb", timing.peak_megabytes},
                           {"finished", timing.finished},
                           {"limit_seconds", result.allowance.seconds},
                           {"limit_mb", result.allowance.megabytes}});
    }
    Json files = Json::array();
    for (const CheckedFile& file : result.files)
        files.push_back({{"file", file.name}, {"verdict", file.outcome}});

    return {
        {"program", result.program},
        {"verdict", name_of(result.verdict)},
        {"input", if_found(found.smallest.input)},
        {"expected", if_found(capped(found.smallest.expected))},
        {"actual", if_found(capped(found.actual))},
        {"origin", if_found(found.original.origin)},
        {"detail", result.detail},
        {"stderr", if_found(capped(found.errors))},
        {"interaction", found.transcript ? Json(as_interaction_file(*found.transcript)) : Json()},
        {"queries", found.transcript ? Json(found.transcript->queries()) : Json()},
        {"other_failure", other_failure_as_json(result.other_failure)},
        {"hidden_failure", hidden_failure_as_json(found.explanation.hidden_failure)},
        {"line_labels", found.explanation.line_labels},
        {"shrink_runs", found.shrink_runs},
        {"mistake", candidates.size() == 1 ? Json(candidates[0]) : Json()},
        {"candidates", candidates},
        {"mistakes", mistakes},
        {"made_together", found.explanation.made_together},
        {"observations", found.explanation.observations},
        {"depends_on", found.explanation.depends_on},
        {"minimality", found.minimality},
        {"unread", found.unread},
        {"cases", result.cases},
        {"unfinished", result.unfinished},
        {"unjudged", result.unjudged},
        {"guided", {{"cases", result.guided_cases}, {"seconds", result.guided_seconds}}},
        {"unfinished_input", result.unfinished_case ? Json(result.unfinished_case->input) : Json()},
        {"reservations", result.reservations},
        {"evidence", result.evidence},
        {"timing", timings},
        {"files", files},
        {"marked", result.expectation == Expectation::none
                       ? Json()
                       : Json(result.expectation == Expectation::agrees ? "right" : "wrong")},
        {"as_expected", result.is_as_expected()},
        {"passed_fixed_tests", result.passed_fixed_tests},
        {"start", result.warm ? "warm" : "cold"},
        {"notes", result.notes},
        {"warnings", result.warnings},
        {"replay", if_found(result.replay)}};
}

}  // namespace

std::string report_as_json(const Report& report) {
    Json results = Json::array();
    for (Result result : report.results) {
        // What is wrong with an input or a tool bears on each result.
        result.warnings.insert(result.warnings.end(), report.warnings.begin(),
                               report.warnings.end());
        results.push_back(result_as_json(result));
    }
    Json object{{"format", 1},
                {"seed", report.seed ? Json(*report.seed) : Json()},
                {"cases", report.cases},
                {"seconds", report.seconds},
                {"stopped_by", name_of(report.stopped_by)},
                {"results", std::move(results)},
                {"notes", report.notes},
                {"warnings", report.warnings}};
    if (!report.heading.empty()) object["notes"].insert(object["notes"].begin(), report.heading);
    for (const NewTest& test : report.new_tests) {
        Json kills = Json::array();
        for (const auto& [program, verdict] : test.verdicts) {
            if (verdict != Verdict::agrees) kills.push_back(program);
        }
        object["new_tests"].push_back({{"file", test.file}, {"kills", kills}});
    }
    if (report.view) object[report.view->name()] = report.view->data();
    if (!report.errors.empty()) object["error"] = text::join(report.errors, "\n");
    return dumped(object) + "\n";
}

std::string validations_as_json(const std::vector<Validation>& validations,
                                const std::vector<std::string>& errors) {
    Json object{{"format", 1}, {"files", Json::array()}};
    for (const auto& [file, faults] : validations) {
        object["files"].push_back({{"file", file}, {"valid", faults.empty()}, {"faults", faults}});
    }
    if (!errors.empty()) object["error"] = text::join(errors, "\n");
    return dumped(object) + "\n";
}

std::string page_data(const Result& result, const Counterexample& counterexample) {
    Json data = result_as_json(result);
    constexpr std::size_t kMostInputBytes = kMebibyte;  // A browser stalls on much more.
    if (const std::string& input = counterexample.smallest.input; input.size() > kMostInputBytes)
        data["input"] = input.substr(0, kMostInputBytes) + "\n… the rest is in counterexample.in\n";
    data["headline"] = headline(result, counterexample);
    const auto answer = answer_of(counterexample.smallest);
    std::string expected(answer.value_or(""));
    if (!expected.empty() && !expected.ends_with('\n')) expected += '\n';
    data["expected"] = answer ? output_as_json(expected) : Json();
    data["actual"] = output_as_json(counterexample.actual);
    if (counterexample.transcript) {
        data["expected"] = data["actual"] = Json();
        data["queries"] = count_of_queries(*counterexample.transcript);
    }
    data["marked_line"] =
        marked_line(result.verdict, counterexample.smallest, counterexample.actual, result.detail);
    data["stderr"] = errors_to_show(result, counterexample);
    const Account account = account_of(result, counterexample);
    // The page has cards of its own for a named mistake, and for one test of many.
    const std::optional<HiddenFailure>& hidden = account.explanation.hidden_failure;
    data["clue"] = account.names_the_mistake || (hidden && hidden->is_a_part) ? "" : account.clue;
    data["detail"] = account.detail;
    data["observations"] = account.explanation.observations;
    data["depends_on"] = account.explanation.depends_on;
    if (hidden) data["minimality"] = Json::array();
    data["figures"] = Json::array();
    for (const Figure& figure : account.explanation.figures)
        data["figures"].push_back(figure_as_json(figure));
    data["folder"] = std::filesystem::current_path().string();
    if (result.other_failure) data["other_failure"]["title"] = title_of(*result.other_failure);
    if (const auto& view = counterexample.explanation.view) data[view->name()] = view->data();
    return text::replace_all(dumped(data), "<", "\\u003c");
}

}  // namespace bycatch::report
