// For libFuzzer; scripts/fuzz.sh builds and runs it. The bytes are a constraints file, and after a
// line `---` an input.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/constraints/support/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string fault =
        bycatch::constraints::file_fault({reinterpret_cast<const char*>(data), size});
    if (fault.empty()) return 0;
    std::puts(fault.c_str());
    std::abort();
}
