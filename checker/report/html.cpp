#include "checker/report/html.hpp"

#include <set>

#include "checker/report/json.hpp"
#include "checker/run/files.hpp"
#include "text/strings.hpp"

namespace bycatch::report {

std::string result_as_html(const Result& result, const Counterexample& counterexample) {
    const run::Path folder = run::resource("page");
    const std::set<run::Path> files(std::filesystem::directory_iterator(folder), {});
    std::string scripts;
    for (const run::Path& file : files) {
        if (file.extension() == ".js") scripts += run::read_file(file);
    }
    std::string page = run::read_file(folder / "report.html");
    page = text::replace_all(page, "/*STYLE*/", run::read_file(folder / "report.css"));
    page = text::replace_all(page, "/*SCRIPT*/", scripts);
    // Last, since the user's text may hold the other markers.
    return text::replace_all(page, "/*DATA*/", page_data(result, counterexample));
}

}  // namespace bycatch::report
