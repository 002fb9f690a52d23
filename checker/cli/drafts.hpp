#pragma once

// The constraints that are drafted from a statement in a folder, and kept under --out for editing.

#include "checker/problem/spec.hpp"

namespace bycatch::cli {

/// Each statement has its own draft, so an edit is never applied to another problem.
Path draft_path(const Path& statement, const Path& out);

/// Whether the user has changed the draft.
bool is_edited(const Path& draft);

/// Drafts from the statement and the tests, unless that was done before, and returns the draft's
/// path. An edited draft is never replaced. Throws Error.
Path saved_draft(const Path& statement, const std::vector<FixedTest>& tests, const Path& out);

/// The inputs that the statement's own text shows. Throws Error, naming the file.
std::vector<std::string> samples_of_statement(const Path& statement);

}  // namespace bycatch::cli
