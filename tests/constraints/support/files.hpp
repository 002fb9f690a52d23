#pragma once

#include <filesystem>
#include <string>

#include "base/system/files.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"

namespace bycatch::constraints {

inline const std::filesystem::path kProblemsFolder =
    BYCATCH_SOURCE_DIR "/tests/constraints/problems";

inline Generator generator_of(std::string_view source) { return Generator(parse(source, "c.txt")); }

inline Generator problem_named(const std::string& name) {
    return generator_of(read_file(kProblemsFolder / (name + ".txt")));
}

}  // namespace bycatch::constraints
