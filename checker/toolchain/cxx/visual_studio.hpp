#pragma once

#include <string>
#include <vector>

#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

/// A use of something that Visual Studio accepts and a judge does not.
struct VisualStudioForm {
    std::string name;
    int line = 0;
    std::string shim;  ///< The header to pass to -include so that the form builds here, if any.
};

std::vector<VisualStudioForm> find_visual_studio_forms(const Tokens& tokens);

}  // namespace bycatch::toolchain
