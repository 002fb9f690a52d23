// Each cause is named where its evidence exists, and not in a case that only looks like it.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Causes : public EndToEnd {
  protected:
    static constexpr const char* kList = "n\na[n]\nwhere\n 1 <= n <= 9\n 1 <= a <= 9\n";
    static constexpr const char* kRead = "input()\na = list(map(int, input().split()))\n";
    static constexpr const char* kRows =
        "import sys\n(n, *_), *rows = [list(map(int, s.split())) for s in sys.stdin]\n";

    void SetUp() override { REQUIRE_TOOL("python3"); }

    std::string report(const std::string& constraints, const std::string& right,
                       const std::string& wrong, const std::string& file = "mine.py") const {
        write("constraints.txt", constraints);
        write("brute.py", right);
        const Outcome outcome =
            bycatch({"stress", write(file, wrong), "--seed", "1", "--no-saved"});
        EXPECT_THAT(outcome, ExitsWith(1));
        return outcome.out;
    }
    std::string on_a_list(const std::string& right, const std::string& wrong) const {
        return report(kList, kRead + right, kRead + wrong);
    }
    std::string page() const { return read("bycatch-out/mine.py/report.html"); }
};

TEST_F(Causes, TheFailureBehindDebugLinesIsShown) {
    for (const char* wrong :
         {"print('a =', a)\nprint(sum(set(a)))\nprint('done')\n",
          "print(*a, sep='\\n')\nprint(sum(set(a)))\n", "print(sum(set(a)))\nprint(len(a))\n",
          "print('sum:', sum(set(a)))\n"})
        EXPECT_THAT(on_a_list("print(sum(a))\n", wrong),
                    AllOf(HasSubstr("debug prints left in"), ContainsRegex("\n  1 1 ")))
            << wrong;
    EXPECT_THAT(on_a_list("print(sum(a))\n", "print('go')\nprint(sum(a))\n"),
                AllOf(HasSubstr("Apart from that, it is right"), Not(HasSubstr("wrong too"))));
}

TEST_F(Causes, TheMessageOfAnExceptionIsPrintedOnce) {
    const std::string out =
        report(kList, "print(1)\n",
               "#include <stdexcept>\nint main() { throw std::range_error(\"far\" \"away\"); }\n",
               "a.cpp");
    EXPECT_THAT(out, AllOf(HasSubstr("faraway"), HasSubstr("a.cpp:2")));
    EXPECT_EQ(out.find("faraway"), out.rfind("faraway")) << out;
}

TEST_F(Causes, ARepeatedValueIsNoDebugPrint) {
    EXPECT_THAT(on_a_list("print(*sorted(set(a)))\n", "print(*sorted(a))\n"),
                Not(HasSubstr("debug")));
}

TEST_F(Causes, StateThatIsCarriedOverIsNamedOnlyAmongTests) {
    const std::string rows = "t\nrepeat t:\n  x\nwhere\n 1 <= t <= 9\n 1 <= x <= 9\n";
    EXPECT_THAT(report(rows, kRows + std::string("for x, in rows: print(x)\n"),
                       kRows + std::string("s = 0\nfor x, in rows: print(s := s + x)\n")),
                HasSubstr("Each of the 2 tests passes alone"));
    EXPECT_THAT(report(rows, kRows + std::string("for x, in sorted(rows): print(x)\n"),
                       kRows + std::string("for x in sorted({x for x, in rows}): print(x)\n")),
                Not(HasSubstr("alone")));
}

TEST_F(Causes, TestsAreToldApartWithNumberedAnswersOrWithNoCount) {
    const std::string limits = "where\n 1 <= x <= 9\n";
    const std::string counted = "t\nrepeat t:\n  x\n" + limits + " 1 <= t <= 9\n";
    const std::string numbered = kRows + std::string("s = 0\nfor i, (x,) in enumerate(rows): ");
    EXPECT_THAT(report(counted, numbered + "print(f'Case #{i + 1}:', x)\n",
                       numbered + "print(f'Case #{i + 1}:', s := s + x)\n"),
                HasSubstr("state is carried over"));
    EXPECT_THAT(report(counted, numbered + "print(x)\n", numbered + "print(x, end='')\n"),
                AllOf(HasSubstr("no line break follows"), Not(HasSubstr("state"))));
    EXPECT_THAT(report(counted, numbered + "print(x)\n", numbered + "print(x); break\n"),
                HasSubstr("stops after test 1"));
    EXPECT_THAT(report(counted, numbered + "print(x)\n", numbered + "print(*sorted(rows)[i])\n"),
                HasSubstr("answers come in another order"));
    EXPECT_THAT(
        report(counted, numbered + "print(f'#{i + 1}', x)\n", numbered + "print('#1', x)\n"),
        HasSubstr("all get the number 1"));
    const std::string each = "s = 0\nfor x in filter(None, map(int, open(0))): ";
    for (const char* layout : {"repeat 1..9:\n  x\n", "repeat 1..9:\n  x\n0\n"}) {
        EXPECT_THAT(report(layout + limits, each + "print(x)\n", each + "print(s := s + x)\n"),
                    HasSubstr("state is carried over"));
        EXPECT_THAT(
            report(layout + limits, each + "print(s := max(s, x))\n", each + "print(s := s + x)\n"),
            Not(HasSubstr("alone")));
    }
}

TEST_F(Causes, AShortLineIsNoListOfParents) {
    const std::string wrong = "print(0 if len(open(0).read().split()) > 4 else 1)\n";
    report("t\nrepeat t:\n  n\n  a[n]\nwhere\n 1 <= t, n <= 9\n 1 <= a <= 99\n", "print(1)\n",
           wrong);
    EXPECT_THAT(page(), HasSubstr("\"figures\":[]"));
    report("n m\ns\nrepeat m:\n  u v w\nwhere\n 2 <= n <= 8\n 1 <= m, w <= 9\n 1 <= s, u, v <= n\n",
           "print(1)\n", wrong);
    EXPECT_THAT(page(), AllOf(HasSubstr("as a graph"), Not(HasSubstr(", as a tree"))));
    EXPECT_THAT(
        report("n\np[n-1]\nwhere\n 4 <= n <= 9\n 1 <= p <= 1\n", "print(1)\n", "print(0)\n"),
        HasSubstr("Line 2, as a tree"));
}

TEST_F(Causes, AGridIsFoundWhereLargerInputsHaveIt) {
    const std::string limits = "where\n 2 <= n, m <= 9\n 0 <= g <= 1\n";
    EXPECT_THAT(report("n m\nr c\nrepeat n:\n  g[m]\n" + limits + " 1 <= r <= n\n 1 <= c <= m\n",
                       "print(1)\n", "print(0)\n"),
                HasSubstr("Lines 3 to 4, as a grid"));
    EXPECT_THAT(report("m n\nrepeat n:\n  g[m]\n" + limits, "print(1)\n",
                       "print(int(input()[0] == '2'))\n"),
                HasSubstr("Lines 2 to 3, as a grid"));
    report("n\na[n]\nb[n]\nwhere\n 2 <= n <= 9\n 1 <= a, b <= n\n", "print(1)\n", "print(0)\n");
    EXPECT_THAT(page(), HasSubstr("\"figures\":[]"));
}

TEST_F(Causes, TheFailingTestOfASampleIsShownByItself) {
    write("1.in", "3\n2\n1 2\n3\n7 7 1\n1\n5\n");
    write("1.out", "3\n15\n5\n");
    write("mine.py",
          "for _ in range(int(input())):\n    input()\n"
          "    print(sum(set(map(int, input().split()))))\n");
    EXPECT_THAT(bycatch({"check", "mine.py"}).out,
                AllOf(HasSubstr("Test 2 of 3 fails by itself"),
                      ContainsRegex("  1 +expected  15\n"), Not(HasSubstr("1 2\n"))));
}

TEST_F(Causes, TheCompilerNamesAnUninitialisedVariable) {
    REQUIRE_TOOL("g++");
    const std::string source =
        "#include <stdio.h>\nint main() { int n, x; long long total; scanf(\"%d\", &n);\n"
        "while (n--) { scanf(\"%d\", &x); total += x; }\nprintf(\"%lld\\n\", total); }\n";
    for (const char* file : {"mine.c", "mine.cpp", "copy.cpp"})
        EXPECT_THAT(
            report(kList, kRead + std::string("print(sum(a) + 1)\n"), source, file),
            ContainsRegex(std::string("warns: ") + file + ":[234]: .*total.* uninitialized"));
}

TEST_F(Causes, AnUninitialisedVariableIsPlacedThoughALibraryReadsIt) {
    REQUIRE_TOOL("g++");
    EXPECT_THAT(report(kList, kRead + std::string("print(sum(a) + 1)\n"),
                       "#include <iostream>\nint main() { int n, x; long long sum; std::cin >> n;\n"
                       "while (n--) { std::cin >> x; sum += x; }\nstd::cout << sum; }\n",
                       "a.cpp"),
                ContainsRegex("warns: a.cpp:[34]: .*sum.* uninitialized"));
}

TEST_F(Causes, AnUninitialisedArrayIsFoundByZeroingIt) {
    REQUIRE_TOOL("g++");
    const std::string start =
        "#include <stdio.h>\n"
        "__attribute__((noipa)) void soil() { volatile int a[99]; for (int i = 0; i < 99; ++i) "
        "a[i] = 7654321; }\n"
        "__attribute__((noipa)) int add(int* at) { return ++*at; }\n"
        "__attribute__((noipa)) int first(int n) { int count[20]; return add(count + n); }\n"
        "int main() { int n; scanf(\"%d\", &n); soil(); ";
    EXPECT_THAT(report(kList, "print(1)\n", start + "printf(\"%d\", first(n)); }\n", "a.c"),
                HasSubstr("start at zero"));
    EXPECT_THAT(report(kList, "print(1)\n", start + "puts(\"7654321\"); }\n", "a.c"),
                Not(HasSubstr("start at zero")));
}

TEST_F(Causes, QueriesAndStringsAreNoGrids) {
    EXPECT_THAT(report("n q\nrepeat n-1:\n  u v\nrepeat q:\n  a b\nwhere\n 4 <= n <= 30\n"
                       " 1 <= q <= 10\n 1 <= a, b <= n\n tree(n, u, v)\n",
                       "print(1)\n", "print(0)\n"),
                HasSubstr("Lines 2 to 4, as a tree"));
    report("n m\ns\nt\nwhere\n 2 <= n, m <= 20\n s matches [a-z]{n}\n t matches [a-z]{m}\n",
           "print(1)\n", "print(0)\n");
    EXPECT_THAT(page(), HasSubstr("\"figures\":[]"));
}

TEST_F(Causes, NothingIsSaidToDependOnTheInputOfAFlakyProgram) {
    EXPECT_THAT(on_a_list("print(sum(a))\n", "import os\nprint(sum(a) + os.urandom(1)[0] % 2)\n"),
                AllOf(HasSubstr("flaky"), Not(HasSubstr("depends on"))));
}

TEST_F(Causes, ALineThatNeverRunsIsNotSaidToReadAFile) {
    write("constraints.txt", kList);
    write("brute.py", kRead + std::string("print(sum(a))\n"));
    const auto warnings_with = [&](const std::string& start) {
        write("mine.py", "import os, sys\n" + start + kRead + "print(sum(a))\n");
        return require_verdict(stress({"mine.py", "--cases", "10"}), "agrees").warnings;
    };
    EXPECT_THAT(warnings_with("sys.stdin = open('input.txt')\n"),
                Contains(HasSubstr("in place of")));
    EXPECT_THAT(warnings_with("def unused():\n    sys.stdin = open('input.txt')\n"), IsEmpty());
    EXPECT_THAT(warnings_with("if os.getenv('MY_PC'):\n    sys.stdout = open('out.txt', 'w')\n"),
                IsEmpty());
}

TEST_F(Causes, ATreeIsDrawnWithNaturalLabels) {
    const std::string degree = "max(sum(v in e for e in rows) for v in range(1, n + 1))";
    EXPECT_THAT(
        report("n\nrepeat n-1:\n  u v\nwhere\n 2 <= n <= 9\n 1 <= u, v <= n\n tree(n, u, v)\n",
               kRows + ("print(" + degree + ")\n"), kRows + ("print(min(2, " + degree + "))\n")),
        HasSubstr("as a tree:\n  1\n  ├─ 2\n  ├─ 3\n  └─ 4\n"));
}

TEST_F(Causes, ATreeHangsFromItsStatedRoot) {
    EXPECT_THAT(
        report("n root\nrepeat n-1:\n  u v\nwhere\n 3 <= n <= 9\n 3 <= root <= n\n tree(n, u, v)\n",
               "print(1)\n", "print(0)\n"),
        HasSubstr("as a tree:\n  3\n"));
}

TEST_F(Causes, ParentsMayStandOnLinesOfTheirOwnWithWeights) {
    EXPECT_THAT(report("n\nrepeat n-1:\n  p w\nwhere\n 3 <= n <= 9\n 1 <= p <= 1\n 70 <= w <= 99\n",
                       "print(1)\n", "print(0)\n"),
                HasSubstr("  1\n  ├─ 2 (70)\n  └─ 3 (70)\n"));
}

TEST_F(Causes, EdgesHaveDirectionsOnlyIfTheAnswerDependsOnThem) {
    const std::string graph =
        "n m\nrepeat m:\n  u v\nwhere\n 2 <= n <= 9\n 1 <= m <= 9\n 1 <= u, v <= n\n";
    const std::string wrong = "print(0)\n";
    report(graph, kRows + std::string("print(sum(u < v for u, v in rows))\n"), wrong);
    EXPECT_THAT(page(), HasSubstr("\"is_directed\":true"));
    report(graph, kRows + std::string("print(sum(u != v for u, v in rows))\n"), wrong);
    EXPECT_THAT(page(), HasSubstr("\"is_directed\":false"));
}

TEST_F(Causes, PairsAreDrawnOnlyIfTheyArePointsOrEdges) {
    const std::string right = kRows + std::string("print(sum(a + 2 * b for a, b in rows))\n");
    const auto page_with = [&](const std::string& constraints) {
        report(constraints, right, "print(0)\n");
        return page();
    };
    EXPECT_THAT(page_with("n\nrepeat n:\n  x y\nwhere\n 2 <= n <= 9\n 1 <= x, y <= 99\n"),
                HasSubstr("as points"));
    EXPECT_THAT(page_with("n\nrepeat n:\n  w c\nwhere\n 2 <= n <= 9\n 1 <= w, c <= 99\n"),
                HasSubstr("\"figures\":[]"));
    EXPECT_THAT(page_with("n q\nrepeat q:\n  l r\nwhere\n 2 <= n, q <= 9\n 1 <= l <= r <= n\n"),
                HasSubstr("\"figures\":[]"));
}

}  // namespace
}  // namespace bycatch::e2e
