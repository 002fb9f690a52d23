#include "checker/report/html.hpp"

#include <set>

#include "base/strings.hpp"
#include "base/system/files.hpp"
#include "checker/report/json.hpp"
#include "checker/report/view.hpp"

namespace bycatch::report {
namespace {

std::string joined_files(const std::vector<Path>& folders, const char* extension) {
    std::string joined;
    for (const Path& folder : folders) {
        for (const Path& file : std::set<Path>(std::filesystem::directory_iterator(folder), {})) {
            if (file.extension() == extension) joined += read_file(file);
        }
    }
    return joined;
}

}  // namespace

std::string result_as_html(const Result& result, const Counterexample& counterexample) {
    std::vector<Path> folders{resource("report_page")};
    const auto& view = counterexample.explanation.view;
    if (view) folders.push_back(resource(view->name() + "_page"));

    std::string page = read_file(folders.front() / "report.html");
    page =
        text::replace_all(page, "<!--VIEW-->", view ? read_file(folders.back() / "view.html") : "");
    page = text::replace_all(page, "/*STYLE*/", joined_files(folders, ".css"));
    page = text::replace_all(page, "/*SCRIPT*/", joined_files(folders, ".js"));
    // The data goes in last, since the user's text may contain the other markers.
    return text::replace_all(page, "/*DATA*/", page_data(result, counterexample));
}

}  // namespace bycatch::report
