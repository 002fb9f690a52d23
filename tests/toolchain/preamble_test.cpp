#include "checker/toolchain/cxx/preamble.hpp"

#include <gtest/gtest.h>

namespace bycatch::toolchain {
namespace {

std::string precompiled_part(const std::string& code) {
    return split_preamble(code).value_or(Preamble{}).directives;
}

TEST(Preamble, IsTheSameWhateverTheCommentsAndSpaces) {
    for (const char* code :
         {"#include <bits/stdc++.h>\nint x;", "// mine\n\n#include<bits/stdc++.h>  // all\nint x;",
          "/* a\n b */ # include <bits/stdc++.h>\n#define int long long\n#include <set>\n"}) {
        EXPECT_EQ(precompiled_part(code), "#include <bits/stdc++.h>\n") << code;
    }
}

TEST(Preamble, LeavesTheRestOnItsLines) {
    const Preamble parts = split_preamble("// a\n#include <set>\n#define N 1\nint x;\n").value();
    EXPECT_EQ(parts.rest, "// a\n              \n#define N 1\nint x;\n");
}

TEST(Preamble, HoldsTheMacrosAndConditionsBeforeTheHeader) {
    for (const std::string start :
         {"#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\n",
          "#define int long long\n#undef NDEBUG\n#include <bits/stdc++.h>\n",
          "#ifdef LOCAL\n#include \"debug.h\"\n#else\n#include <bits/stdc++.h>\n#endif\n"}) {
        EXPECT_EQ(precompiled_part(start + "int x;\n"), start);
    }
}

TEST(Preamble, EndsWithTheLastLargeHeader) {
    EXPECT_EQ(precompiled_part("#include \"testlib.h\"\n#include <vector>\n"),
              "#include \"testlib.h\"\n");
    const std::string both = "#include \"testlib.h\"\n#include <bits/stdc++.h>\n";
    EXPECT_EQ(precompiled_part(both + "#include <set>\n"), both);
}

TEST(Preamble, TakesInOurOwnHeadersExceptAfterTestlib) {
    const std::string ours = "#include \"/opt/bycatch/recorder.h\"\n";
    const std::string testlib = "#include \"testlib.h\"\n";
    EXPECT_EQ(precompiled_part("#include <set>\n" + ours), "#include <set>\n" + ours);
    EXPECT_EQ(precompiled_part(testlib + ours), testlib);
}

TEST(Preamble, IsOtherwiseTheRunOfStandardHeaders) {
    const std::string run = "#include <cstdio>\n#include <vector>\n";
    EXPECT_EQ(precompiled_part(run + "#include \"mine.h\"\n#include <set>\n"), run);
    EXPECT_EQ(precompiled_part(run + "using namespace std;\n#include <set>\n"), run);
}

TEST(Preamble, IsAbsentWhereItCouldChangeTheMeaningOrSaveNothing) {
    for (const std::string before :
         {"#pragma GCC optimize(\"O3\")\n", "#pragma pack(1)\n", "#define A \\\n", "// a \\\n",
          "#define A /*\n", "int x;\n", "#if 0\n", "#if __LINE__ == 1\n#endif\n", "/*\n"}) {
        EXPECT_EQ(precompiled_part(before + "#include <bits/stdc++.h>\n"), "") << before;
    }
    EXPECT_EQ(precompiled_part("#include <cstdio>\n#include <math.h>\n"), "");
}

}  // namespace
}  // namespace bycatch::toolchain
