#include "checker/problem/folders/samples.hpp"

#include "base/strings.hpp"

namespace bycatch::folders {
namespace {

/// A name in which a word for "input" stands between `before` and `after`.
struct InputName {
    std::string before;
    std::string after;
    /// As in a_input0.txt, where `before` can only be a program's name.
    bool names_a_program = false;
};

std::optional<InputName> as_input_name(const std::string& name) {
    if (is_code(name) || text::contains(name, ".out") || text::contains(name, ".ans"))
        return std::nullopt;
    if (name.ends_with(".IN")) return InputName{name.substr(0, name.size() - 2)};
    if (const std::size_t dot = name.find(".in"); dot != std::string::npos) {
        const std::string after = name.substr(dot + 3);
        if (after.empty() || !text::is_letter(after[0]))
            return InputName{name.substr(0, dot + 1), after};
    }
    // An input.txt without a number is a scratch file, and its output.txt may well be wrong.
    for (const std::string_view word : {"input", "in"}) {
        const std::size_t at = name.starts_with(word) ? 0 : name.rfind("_" + std::string(word)) + 1;
        if (name.compare(at, word.size(), word) != 0) continue;
        const std::string after = name.substr(at + word.size());
        if (after.find_first_of(at == 0 ? "0123456789_-" : "0123456789") == 0)
            return InputName{name.substr(0, at), after, at > 0};
    }
    return name.starts_with("testcase") ? std::optional(InputName{name}) : std::nullopt;
}

/// `.ans` comes first, since people also save their own output as `.out`.
std::string answer_file_for(const Contents& contents, const Path& place, const InputName& input) {
    constexpr std::string_view kWords =
        "ans answer expected expected_output expected_out exp ok correct out output ANS OUT";
    for (const std::string_view word : text::tokens(kWords)) {
        const Path name = place / (input.before + std::string(word) + input.after);
        if (!contents.has_file(name)) continue;
        // The compiler's a.out is no answer to a.in.
        if (read_start(contents.path_of(name), 4) != "\177ELF") return contents.path_of(name);
    }
    return "";
}

/// Whether a program reads and writes these two itself, as through freopen("a.in").
bool are_scratch_files(const InputName& input, const std::string& answer, const Request& request) {
    return answer.ends_with(".out") && input.after.empty() &&
           std::ranges::any_of(request.programs, [&](const Path& program) {
               return text::contains(read_if_present(program), "\"" + input.before + "out\"");
           });
}

}  // namespace

std::vector<Sample> samples_in(const Contents& contents, const Path& place, const Request& request,
                               Ownership& ownership) {
    std::vector<Sample> samples;
    const bool are_apart = text::is_among(place.string(), kInputFolders);
    const Path answers = are_apart ? Path("out" + place.string().substr(2)) : place;
    for (const Path& name : contents.list(place)) {
        std::optional<InputName> input = as_input_name(name.filename());
        const Path namesake = answers / name.filename();
        const bool has_namesake = are_apart && contents.has_file(namesake);
        if (has_namesake) input = InputName{};
        if (!input) continue;
        const Claim claim = ownership.claim(label_of_sample(name));
        const bool is_unclear = claim == Claim::unclear;
        if (claim == Claim::anothers || !contents.has_file(name) ||
            (is_unclear && input->names_a_program && !request.is_named))
            continue;
        std::string answer = has_namesake ? contents.path_of(namesake).string()
                                          : answer_file_for(contents, answers, *input);
        // An editor makes an empty file for an answer that was left out.
        if (!request.is_named && !answer.empty() && read_start(answer, 1).empty()) answer.clear();
        // Nobody has said that this folder holds tests, and Makefile.in is none.
        if (!request.is_named &&
            (answer.empty() ? is_unclear : are_scratch_files(*input, answer, request)))
            continue;
        const bool is_sample = text::contains(name.string(), "sample");
        samples.push_back(
            {{.input_file = contents.path_of(name), .answer_file = answer, .is_sample = is_sample},
             claim});
    }
    return samples;
}

std::vector<FixedTest> load_tests(const Path& path, const std::vector<Path>& programs) {
    const Contents contents(path, Contents::Links::followed);
    const Request request{programs, /*is_named=*/true};
    Ownership ownership(contents, request);
    ProblemFolder folder;
    std::vector<FixedTest>& tests = folder.spec.tests;
    const auto add_from = [&](const Path& place) {
        for (Sample& sample : samples_in(contents, place, request, ownership))
            tests.push_back(std::move(sample.test));
    };
    add_from("");
    for (const Path& program : programs) add_editors_files(contents, program, folder);
    if (!tests.empty()) return tests;
    for (const std::string_view place : text::tokens(kSampleFolders)) add_from(place);
    return tests;
}

}  // namespace bycatch::folders
