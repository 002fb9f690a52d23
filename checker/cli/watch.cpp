#include "checker/cli/watch.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <thread>

#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/cli/drafts.hpp"
#include "checker/cli/folder_problem.hpp"
#include "checker/exec/process_tree.hpp"
#include "checker/problem/fingerprints.hpp"
#include "checker/report/canvas.hpp"
#include "checker/toolchain/dependencies.hpp"

namespace bycatch::cli {
namespace {

using Stamps = std::map<Path, std::string>;

/// Files are polled, since WSL and network drives send no notice of a change.
void pause_briefly() { std::this_thread::sleep_for(std::chrono::milliseconds(10)); }

/// The files that a run reads. It follows new ones, such as a brute force that is written later.
class WatchedFiles {
  public:
    explicit WatchedFiles(const Options& options) : options_(options) { look(); }

    /// Returns a file that has been saved since the last call, once the saving is over.
    std::optional<Path> next_saved() {
        if (is_still()) return std::nullopt;
        const Stamps before = files_;
        do {
            look();
            pause_briefly();
        } while (!is_still() && !interrupted());
        // Some editors move the old file away before they write the new one.
        if (!std::ranges::all_of(options_.files,
                                 [](auto& file) { return access(file.c_str(), F_OK) == 0; }))
            return std::nullopt;
        for (const auto& [file, stamp] : files_) {
            if (!before.contains(file) || before.at(file) != stamp) return file;
        }
        for (const auto& [file, stamp] : before) {
            if (!files_.contains(file)) return file;
        }
        return std::nullopt;
    }

  private:
    bool is_still() const {
        return std::ranges::all_of(
            polled_, [](const auto& one) { return toolchain::stamp_of(one.first) == one.second; });
    }

    void look() {
        files_.clear();
        polled_.clear();
        for (const auto* named : {&options_.files, &options_.generators, &options_.inputs}) {
            for (const std::string& file : *named) add(file);
        }
        for (const std::string& file :
             {options_.reference, options_.constraints, options_.validator, options_.output_checker,
              options_.interactor})
            add(file);
        try {
            add_folder();
        } catch (const Error&) {
            // The run reports this, and any file beside the program may be the one to mend.
            if (!options_.files.empty()) add(folder_of(options_.files[0]));
        }
    }

    void add_folder() {
        const std::optional<folders::ProblemFolder> folder = find_folder(options_, Purpose::stress);
        if (!folder) return;
        for (const Path& path : folder->paths_read) {
            poll(path);
            if (is_file(path)) add(path);
        }
        // Of another problem's program, only its coming and going matters.
        for (const std::string& rival :
             folder->doubts.empty() ? std::set<std::string>() : folder->rivals)
            files_.try_emplace(folder_of(options_.files[0]) / rival);
        if (folder->statement.empty()) return;
        const Path draft = draft_path(folder->statement, out_folder(options_));
        poll(draft);
        if (is_edited(draft)) add(draft);
    }

    void poll(const Path& path) { polled_.try_emplace(path, toolchain::stamp_of(path)); }

    void add(const Path& program) {
        if (program.empty()) return;
        poll(program);
        for (const Path& file : sources_of(program)) {
            poll(file);
            files_[file] = polled_.at(file);
        }
    }

    const Options& options_;
    Stamps files_;
    Stamps polled_;  ///< The files, and the folders and missing files whose change may add one.
};

pid_t start(const std::function<int()>& run) {
    const pid_t child = fork();
    if (child < 0) throw_errno("cannot start a run");
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    _exit(run());
}

void say(const std::string& line) {
    const report::Canvas canvas(Console::of(stderr));
    std::fputs(("\n" + canvas.paint(report::Ink::faint, text::printable(line)) + "\n").c_str(),
               stderr);
}

}  // namespace

int watch(const Options& options, const std::function<int()>& run) {
    constexpr int kInterrupted = 130;
    if (std::ranges::count(options.inputs, "-") > 0)
        throw Error("--watch cannot read stdin again; give --input a file");
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // A run may leave a header precompiling.
    WatchedFiles files(options);
    pid_t running = start(run);
    while (!interrupted()) {
        pause_briefly();
        const pid_t ended = waitpid(-1, nullptr, WNOHANG);
        if (running != 0 && ended == running) {
            running = 0;
            say("Watching for a saved file; Ctrl-C ends this.");
        }
        const std::optional<Path> saved = files.next_saved();
        if (!saved) continue;
        if (running != 0 && kill(running, SIGTERM) == 0) waitpid(running, nullptr, 0);
        say(saved->lexically_normal().string() + " has changed.");
        running = start(run);
    }
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        exec::ProcessTree(getpid()).signal_descendants(SIGTERM);
        pause_briefly();
    }
    return kInterrupted;
}

}  // namespace bycatch::cli
