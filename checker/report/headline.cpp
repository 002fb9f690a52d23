#include "checker/report/headline.hpp"

#include "base/strings.hpp"

namespace bycatch::report {

std::string headline(const Result& result, const Counterexample& counterexample) {
    const std::string& origin = counterexample.original.origin;
    if (result.verdict == Verdict::outside_statement) {
        return "differs on " + origin +
               ", but that input is outside the statement, so this is no mistake of the program";
    }
    std::string line = text::replace_all(name_of(result.verdict), "-", " ") + " on " + origin;
    const Scale& from = counterexample.original_scale;
    const Scale& to = counterexample.smallest_scale;
    if (from.count != to.count)
        return line + ", shrunk from " + text::counted(from.count, from.noun) + " to " +
               text::with_commas(to.count);
    return counterexample.smallest.input == counterexample.original.input ? line
                                                                          : line + ", made simpler";
}

}  // namespace bycatch::report
