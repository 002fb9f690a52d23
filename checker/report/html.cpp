#include "checker/report/html.hpp"

#include <set>

#include "base/strings.hpp"
#include "base/system/files.hpp"
#include "checker/report/json.hpp"

namespace bycatch::report {

std::string result_as_html(const Result& result, const Counterexample& counterexample) {
    const Path folder = resource("page");
    const std::set<Path> files(std::filesystem::directory_iterator(folder), {});
    std::string scripts;
    for (const Path& file : files) {
        if (file.extension() == ".js") scripts += read_file(file);
    }
    std::string page = read_file(folder / "report.html");
    page = text::replace_all(page, "/*STYLE*/", read_file(folder / "report.css"));
    page = text::replace_all(page, "/*SCRIPT*/", scripts);
    // Last, since the user's text may hold the other markers.
    return text::replace_all(page, "/*DATA*/", page_data(result, counterexample));
}

}  // namespace bycatch::report
