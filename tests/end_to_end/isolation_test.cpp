// Cases that share a process, or its memory, still see nothing of each other.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Isolation : public EndToEnd {
  protected:
    /// Any state that passed on would fail a case, and end the warm starts.
    void expect_to_stay_warm(const std::string& name, const std::string& source) {
        const Outcome outcome =
            stress({write(name, source), "--profile", "small", "--cases", "100", "--jobs", "1"});
        const Result result = require_verdict(outcome, "agrees");
        EXPECT_EQ(result.start, "warm") << testing::PrintToString(result.notes);
    }

    static Source javascript() { return Source::program("javascript/solution.js"); }
};

TEST_F(Isolation, ACppCaseFindsNothingInItsDataHeapOrStack) {
    REQUIRE_TOOL("g++");
    write("solution.cpp", correct_cpp());
    expect_to_stay_warm("mine.cpp", Source::program("cpp/leftovers.cpp").text());
}

TEST_F(Isolation, APythonCaseFindsTheModulesAndClassesAsNew) {
    REQUIRE_TOOL("python3");
    for (const std::string owner : {"math", "collections.Counter", "sys"}) {
        const std::string marking = replace_all(
            "import collections, math, sys\nassert not hasattr(X, 'mark')\nX.mark = 1\n", "X",
            owner);
        expect_to_stay_warm("mine.py", marking + correct_python().text());
    }
}

TEST_F(Isolation, APythonCaseMayOpenAndCloseDescriptorZero) {
    REQUIRE_TOOL("python3");
    expect_to_stay_warm("mine.py",
                        "import sys\nsys.stdin = open(0)\n" + correct_python().text() + "exit()\n");
}

TEST_F(Isolation, AJavaScriptCaseHasItsOwnGlobalsAndMayExit) {
    REQUIRE_TOOL("node");
    const Source source = javascript().before_answer(
        "total += [].mark || globalThis.mark || 0; Array.prototype.mark = globalThis.mark = 1;");
    expect_to_stay_warm("mine.js", source.text() + "process.exit(0); console.log('never');\n");
}

TEST_F(Isolation, AJavaScriptCaseMayUseReadline) {
    REQUIRE_TOOL("node");
    const Source body =
        javascript().with("require('fs').readFileSync('/dev/stdin', 'utf8')", "text");
    expect_to_stay_warm("mine.js",
                        "let text = '';\nrequire('readline').createInterface({input: "
                        "process.stdin, output: process.stdout})"
                        ".on('line', (line) => { text += line + ' '; }).on('close', () => {\n" +
                            body.text() + "});\n");
}

TEST_F(Isolation, JavaScriptThatNeedsMoreOfNodeFallsBackWithANote) {
    REQUIRE_TOOL("node");
    const Source source =
        javascript().with("console.log(String(total));",
                          "setTimeout(() => console.log(total + require('os').EOL), 1);");
    const Result result = require_verdict(stress_briefly({write("mine.js", source)}), "agrees");
    EXPECT_THAT(result.notes, Contains(HasSubstr("fresh process")));
}

}  // namespace
}  // namespace bycatch::e2e
