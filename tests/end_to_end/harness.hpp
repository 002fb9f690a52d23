#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/end_to_end/process.hpp"
#include "tests/end_to_end/report.hpp"
#include "tests/end_to_end/source.hpp"

/// Skips the test if `tool` is missing, except where every toolchain is meant to be there.
#define REQUIRE_TOOL(tool)                                          \
    do {                                                            \
        if (::bycatch::e2e::is_on_path(tool)) break;                \
        if (std::getenv("BYCATCH_REQUIRE_TOOLCHAINS") != nullptr) { \
            FAIL() << (tool) << " is not installed";                \
        }                                                           \
        GTEST_SKIP() << (tool) << " is not installed";              \
    } while (false)

namespace bycatch::e2e {

using testing::AllOf;
using testing::AnyOf;
using testing::Contains;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr const char* kBycatch = BYCATCH_BIN_DIR "/bycatch";

// Worked out on paper. The shark bounces in second 1, is in column 1 after second 2 and in column
// 3 after second 3, so it is never caught. If it forgets its new direction, it is.
inline constexpr const char* kBounceCase = "2 4 1\n1 3 2 3 1\n";
// The 9 is caught in second 1. Then the 7 eats the 5, and is caught in second 2: 16 in all.
inline constexpr const char* kMealCase = "3 2 3\n2 1 0 1 9\n1 2 1 2 5\n3 2 1 1 7\n";
// Outside the statement, for its equal sizes. Both sharks are caught: 10.
inline constexpr const char* kEqualSizesCase = "2 2 2\n1 1 0 1 5\n1 2 0 1 5\n";

MATCHER_P(ExitsWith, status, "") { return arg.status == status; }

/// Names each instance of a parameterised test by the `name` of its parameter.
struct ByName {
    template <typename Parameter>
    std::string operator()(const testing::TestParamInfo<Parameter>& info) const {
        return info.param.name;
    }
};

/// Gives a test a folder of its own to work in. Afterwards it checks, for every test, that no
/// process and no temporary file is left.
class EndToEnd : public testing::Test {
  protected:
    EndToEnd();
    void TearDown() override;

    // Names are relative to the test's folder. `write` returns the name.
    std::filesystem::path path(const std::string& name) const { return folder_ / name; }
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string write(const std::string& name, const Source& source) const;
    std::string read(const std::string& name) const { return read_file(path(name)); }
    bool exists(const std::string& name) const { return std::filesystem::exists(path(name)); }
    /// The regular files below a folder, sorted.
    Words files_in(const std::string& name) const;

    /// For the processes started from now on; "" unsets.
    void set_variable(const std::string& name, const std::string& value);
    Launch launch(const Words& command, const std::string& input = "") const;
    Outcome run(const Words& command, const std::string& input = "") const;
    Outcome bycatch(const Words& arguments, const std::string& input = "") const;
    /// A command line that bycatch printed, split as a shell would split it.
    Outcome run_as_printed(const std::string& line) const;

    // These three print JSON and leave the sanitizers out.
    /// With seed 1, and the default number of cases: for programs that fail.
    Outcome stress(const Words& arguments) const;
    /// A few small cases: for programs that pass.
    Outcome stress_briefly(const Words& arguments) const;
    /// On one case, given on stdin.
    Outcome check(const Words& arguments, const std::string& input = kMealCase) const;

    /// What bycatch-gen prints.
    std::string generate(const Words& arguments) const;
    /// What the naive solver prints, without the newline.
    std::string true_answer(const std::string& input) const;
    bool is_valid(const std::string& input) const;

    static constexpr int kBriefCases = 20;

  private:
    std::filesystem::path folder_;
    std::map<std::string, std::string> environment_;
};

/// For tests whose programs are in C++.
class EndToEndWithCpp : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("g++"); }
};

std::string solver_path(const std::string& name);

/// "NAME:LINE", as compilers print it, for the line of `source` that holds `piece`.
std::string place_of(const std::string& name, const Source& source, const std::string& piece);

}  // namespace bycatch::e2e
