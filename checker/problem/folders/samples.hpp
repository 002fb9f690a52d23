#pragma once

#include <vector>

#include "checker/problem/folders/names.hpp"

namespace bycatch::folders {

struct Sample {
    FixedTest test;
    Claim claim = Claim::anybodys;
};

/// The tests that lie as files in one subfolder, but for those of other programs.
std::vector<Sample> samples_in(const Contents& contents, const Path& place, const Request& request,
                               Ownership& ownership);

/// The subfolders in which people and their tools keep tests.
inline constexpr std::string_view kSampleFolders =
    "samples sample test tests testcases data in input inputs";

/// Of those, the ones whose answers lie apart, in out/ or output/. Any name will do there.
inline constexpr std::string_view kInputFolders = "in input inputs";

/// Adds the tests, the limits and the checker that CPH, competitest.nvim or FastOlympicCoding has
/// saved in one file for this program. Throws Error if that file cannot be read.
void add_editors_files(const Contents& contents, const Path& program, ProblemFolder& folder);

}  // namespace bycatch::folders
