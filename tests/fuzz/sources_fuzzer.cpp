// For libFuzzer; scripts/fuzz.sh builds and runs it. The bytes are a user's source file.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "checker/problem/recording/rewriting.hpp"
#include "checker/toolchain/cxx/preamble.hpp"
#include "checker/toolchain/files/local_files.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace bycatch;
    const std::string code = toolchain::decode_source({reinterpret_cast<const char*>(data), size});
    for (const auto comments : {toolchain::Comments::slashes, toolchain::Comments::hash})
        toolchain::find_local_files(toolchain::tokenize(code, comments));
    toolchain::split_preamble(code);
    recording::recordable_c_family(code, /*is_cpp=*/true, "headers");
    recording::recordable_java(code);
    recording::reversible_validator(code, "headers");
    recording::hints_in(code);
    // A rewriting keeps the number of every line.
    if (std::ranges::count(recording::recordable_javascript(code), '\n') !=
        std::ranges::count(code, '\n'))
        std::abort();
    return 0;
}
