#include "checker/cli/drafts.hpp"

#include "base/strings.hpp"
#include "checker/problem/problem.hpp"
#include "checker/statement/draft.hpp"
#include "checker/toolchain/cache.hpp"

namespace bycatch::cli {
namespace {

/// This file beside a draft holds two hashes: of the draft as it was written, and of its sources.
Path record_of(const Path& draft) { return draft.parent_path() / "drafted"; }

std::string read_statement(const Path& statement) {
    return read_file(statement, statement::kMostStatementBytes);
}

/// Runs `read`, and puts the file's name before its error.
template <class Read>
auto naming(const Path& statement, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(statement.string() + ": " + error.what());
    }
}

/// The shortest are enough to show the layout, and a draft reads each many times.
std::vector<std::string> samples_among(const std::vector<FixedTest>& tests) {
    constexpr std::size_t kMostSamples = 10;
    std::vector<std::string> samples;
    for (const FixedTest& test : tests) {
        if (!test.printer)
            samples.push_back(read_as_saved("", test.read_input(), std::nullopt).test_case.input);
    }
    std::ranges::stable_sort(samples, {}, &std::string::size);
    samples.resize(std::min(samples.size(), kMostSamples));
    return samples;
}

}  // namespace

Path draft_path(const Path& statement, const Path& out) {
    constexpr std::size_t kDigits = 8;
    const std::string hash = toolchain::fingerprint({read_statement(statement)});
    return out / ("draft-" + hash.substr(0, kDigits)) / "constraints.txt";
}

bool is_edited(const Path& draft) {
    return is_file(draft) && !read_if_present(record_of(draft))
                                  .starts_with(toolchain::fingerprint({read_if_present(draft)}));
}

Path saved_draft(const Path& statement, const std::vector<FixedTest>& tests, const Path& out) {
    Path draft = draft_path(statement, out);
    std::vector<std::string> samples = samples_among(tests);
    const std::string sources = toolchain::fingerprint(samples) + " " BYCATCH_VERSION "\n";
    if (is_edited(draft) ||
        (is_file(draft) && read_if_present(record_of(draft)).ends_with(sources)))
        return draft;
    const std::string text =
        naming(statement, [&] { return statement::draft(read_statement(statement), samples); });
    make_folder(draft.parent_path());
    // An old draft goes first and the new one comes last, so that neither ever looks edited.
    std::filesystem::remove(draft);
    write_file(record_of(draft), toolchain::fingerprint({text}) + " " + sources);
    write_file(draft, text);
    return draft;
}

std::vector<std::string> samples_of_statement(const Path& statement) {
    return naming(statement, [&] { return statement::samples_in(read_statement(statement)); });
}

}  // namespace bycatch::cli
