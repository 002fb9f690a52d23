#pragma once

#include <string>

#include "checker/exec/program.hpp"

namespace bycatch::cli {

/// A line for a shell that runs bycatch with these arguments from the current folder.
std::string shell_line(const exec::Command& arguments);

}  // namespace bycatch::cli
