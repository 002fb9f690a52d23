// For libFuzzer; scripts/fuzz.sh builds and runs it. The bytes are a sample, and also an output.

#include <cstdint>
#include <cstdlib>

#include "checker/problem/judging/comparison.hpp"
#include "generator/constraints/drafting/draft.hpp"
#include "generator/constraints/syntax/parser.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    const bycatch::Comparison tolerant{.absolute_error = 1e-6, .ignores_case = true};
    bycatch::compare_outputs(text.substr(0, size / 2), text.substr(size / 2), tolerant);
    if (!bycatch::compare_outputs(text, text, tolerant).accepted) std::abort();

    std::string drafted;
    try {
        drafted = bycatch::constraints::draft({text});
    } catch (const bycatch::Error&) {
        return 0;
    }
    bycatch::constraints::parse(drafted, "draft");  // It throws if the draft is no valid file.
    return 0;
}
