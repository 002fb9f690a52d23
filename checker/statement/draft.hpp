#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::statement {

inline constexpr std::size_t kMostStatementBytes = 1 << 20;

/// Writes a constraints file with the statement's names and rules, and the samples' layout. It
/// accepts every sample. With none, the statement's own are used. Throws Error if the text is no
/// statement, or no layout fits the samples.
std::string draft(std::string_view statement_bytes, const std::vector<std::string>& given_samples);

/// The inputs of the examples in a statement. Throws Error if the file is not text.
std::vector<std::string> samples_in(std::string_view statement_bytes);

/// What a statement says of how an output is judged.
struct Judging {
    std::optional<double> tolerance;
    bool ignores_case = false;
    bool has_several_answers = false;
    bool is_interactive = false;
};

/// A file that is no statement says nothing.
Judging judging_in(std::string_view statement_bytes);

}  // namespace bycatch::statement
