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
    std::string name;  ///< Empty if the source computes the name in a way that we cannot follow.
    int line = 0;
    bool written = false;
    /// The same expression can also name stdin, as in `linux ? '/dev/stdin' : 'input.txt'`.
    bool optional = false;
    bool replaces_stdin = false;  ///< As in `freopen(name, "r", stdin)`.

    /// Whether bycatch can supply the file: its name is known and lies in the program's folder.
    bool can_be_given() const;
};

/// A file beside the source. The program finds a copy of it in its scratch folder.
struct Neighbour {
    Path name;
    Path original;
};

/// A built program, with all that is needed to run it.
struct Program {
    std::string name;  ///< As the user wrote it.
    Command cold;      ///< Starts one case. The first word is an absolute path.
    Command warm;      ///< Starts a host for many cases; empty if there is none.
    /// Starts the runtime with nothing to do. If that fails too, the program is not at fault.
    Command idle;
    /// The warm command speaks no protocol: it takes cases on stdin and prints a line for each.
    bool batch = false;
    bool host_reads_ahead = false;  ///< The warm host needs all input first, so no dialogue works.
    bool flushes_on_interrupt = false;     ///< On SIGINT a fresh process flushes stdout, and exits.
    bool is_traced = false;                ///< It writes a profile of each run.
    bool is_recorded = false;              ///< It reads instructions for its recorder.
    std::vector<std::string> environment;  ///< NAME=VALUE, on top of ours.
    bool in_callers_folder = false;        ///< Otherwise it runs in a scratch folder.

    /// The file name of the source's copy, which is what is built or run. See `in_users_terms`.
    std::string staged_name;
    std::string staged_folder;  ///< Holds the copies of the source and its headers.
    std::string script;         ///< If not empty, the scratch folder gets this as `staged_name`.
    std::vector<LocalFile> local_files;
    std::vector<Neighbour> neighbours;
    /// If the program prints nothing, a file that it has written is taken for its output.
    bool output_may_be_a_file = false;

    /// What its runtime prints when it is refused memory.
    std::vector<std::string_view> out_of_memory_messages;

    Allowance allowance;
    /// Resident memory that a runtime may take beyond a limit that it enforces itself.
    std::int64_t runtime_megabytes = 0;
    /// Roughly how many small cases run warm in a second or two. A constant keeps runs repeatable.
    std::int64_t warm_runs = 5'000;
    /// One warm pass in this many is run again in a fresh process.
    std::int64_t audit_gap = 512;

    std::vector<std::string> literals;  ///< The numbers and words that its source holds.
    std::vector<std::string> warnings;
    /// The compiler's first warning of an uninitialised variable. It is shown only with a failure.
    std::string uninitialised;
    /// The source lines that work here but would fail on a judge, in order.
    std::vector<int> lines_to_remove;
    std::vector<std::shared_ptr<const FolderLock>> leases;  ///< Prevent eviction from the cache.

    /// Whether this warm run is repeated afresh: runs 1, 4, 16, ..., and multiples of `audit_gap`.
    bool is_audited(std::int64_t number) const;
    /// Keeps `lines_to_remove` sorted and free of repeats.
    void add_line_to_remove(int line);
    void add_arguments(const std::vector<std::string>& arguments);
    /// Replaces the staged names in a compiler's or a runtime's message with the user's own.
    std::string in_users_terms(std::string_view original) const;
};

}  // namespace bycatch::exec
