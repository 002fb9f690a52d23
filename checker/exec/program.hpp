#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/system/files.hpp"

namespace bycatch::exec {

using Command = std::vector<std::string>;

/// What the judge allows a language for one case.
struct Allowance {
    double seconds = 1;
    std::int64_t megabytes = 512;
};

/// A line of the source that opens a file where the judge has only stdin and stdout.
struct LocalFile {
    std::string name;  ///< Empty if it is computed in a way that could not be followed.
    int line = 0;
    bool written = false;
    /// The same expression can also name stdin, as in `linux ? '/dev/stdin' : 'input.txt'`.
    bool optional = false;
    bool replaces_stdin = false;  ///< As in `freopen(name, "r", stdin)`.

    /// Whether its name is known, and lies inside the program's folder.
    bool can_be_given() const;
};

/// A file from beside the source, of which the program finds a copy beside itself.
struct Neighbour {
    Path name;
    Path original;
};

/// Something that is ready to run.
struct Program {
    std::string name;  ///< As the user wrote it.
    Command cold;      ///< Starts one case. The first word is an absolute path.
    Command warm;      ///< Starts a host for many cases; empty if there is none.
    /// Starts its runtime to do nothing. If that fails too, a failure is not the program's.
    Command idle;
    /// The warm command speaks no protocol: it takes cases on stdin and prints a line for each.
    bool batch = false;
    std::vector<std::string> environment;  ///< NAME=VALUE, on top of ours.
    bool in_callers_folder = false;        ///< Otherwise it runs in a scratch folder.

    /// The source is built, and a script runs, under this name. Messages get the user's back.
    std::string staged_name;
    std::string staged_folder;  ///< Where the copies of its headers stand.
    std::string script;         ///< If not empty, written to the scratch folder under that name.
    std::vector<LocalFile> local_files;
    std::vector<Neighbour> neighbours;
    /// If it prints nothing, a file that it has written is taken for its output.
    bool output_may_be_a_file = false;

    Allowance allowance;
    /// Resident memory that a runtime may take beyond a limit that it enforces itself.
    std::int64_t runtime_megabytes = 0;
    /// About how many small cases it runs warm in a second or two. Fixed, so that results repeat.
    std::int64_t warm_runs = 5'000;
    /// One warm pass in this many is run again in a fresh process.
    std::int64_t audit_gap = 512;

    std::vector<std::string> warnings;
    /// The source lines that work here but would fail on a judge, in order.
    std::vector<int> lines_to_remove;
    std::vector<std::shared_ptr<const FolderLock>> leases;  ///< Keep its files in the cache.

    /// Whether the warm run with this number is in the sample: 1, 4, 16, ..., and every gap.
    bool is_audited(std::int64_t number) const;
    /// Keeps `lines_to_remove` sorted and free of repeats.
    void add_line_to_remove(int line);
    void add_arguments(const std::vector<std::string>& arguments);
    /// A compiler's or a runtime's message, with the user's file name in place of ours.
    std::string in_users_terms(std::string_view original) const;
};

}  // namespace bycatch::exec
