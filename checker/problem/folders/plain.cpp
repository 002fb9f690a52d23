// A plain folder, in which file names give the roles: a contestant's own, or one of testcase.ac's.

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/problem/folders/kinds.hpp"
#include "checker/problem/folders/samples.hpp"
#include "checker/problem/folders/yaml.hpp"
#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::folders {
namespace {

/// People also give a checker's name to a scratch file, which takes no arguments, or to their own
/// loop of tests, which runs a generator.
bool is_surely_no_checker(const Path& file) {
    using toolchain::Token;
    const toolchain::Language* language = toolchain::language_by_extension(file);
    if (language == nullptr || !is_file(file)) return false;
    std::string code;  // Without comments and strings, and with a space before each token.
    bool names_a_generator = false;
    for (const Token& token :
         toolchain::tokenize(toolchain::decode_source(read_file(file)), language->comments)) {
        if (token.kind != Token::Kind::literal) code += " " + token.text;
        names_a_generator |=
            token.kind == Token::Kind::literal && text::contains(token.text, "gen");
    }
    if (names_a_generator && exec::mentions_any(code, {" system (", " subprocess", " popen ("}))
        return true;
    if (language->name == "python")
        return !exec::mentions_any(code, {"argv", "argparse", "fileinput", "testlib"});
    return text::is_among(language->name, "c cpp") &&
           exec::mentions_any(code, {" main ( )", " main ( void )"});
}

class PlainLoader {
  public:
    PlainLoader(const Contents& contents, const Request& request)
        : contents_(contents),
          metadata_(Yaml::load(contents, "metadata.yaml")),
          // A folder with metadata is one problem, whatever its files are called.
          request_(metadata_ ? Request{.is_named = true} : request),
          ownership_(contents, request_) {
        for (const Path& file : contents.list()) {
            const Name name = name_of(file);
            const auto is_it = [&](const Path& tested) {
                return tested.filename() == file && contents.holds(tested);
            };
            const bool is_a_solution = name.role == Role::reference || name.role == Role::wrong;
            // In `stress mine.cpp gen.py`, only the first is meant to be tested.
            if (name.role != Role::none &&
                (is_a_solution || request.programs.empty() || !is_it(request.programs.front())))
                files_.push_back({file, name, ownership_.claim(name.label)});
        }
        std::ranges::stable_sort(files_, {}, [](const File& file) { return file.name.rank; });
        programs_ = request.programs;
    }

    ProblemFolder load() {
        // The samples come first, since they too show which other problems the folder holds.
        add_samples();
        for (const ProgramSpec& program : programs(Role::reference, Part::reference))
            folder_.solutions.push_back({program, true});
        // A copy of the program under test could only agree with it.
        std::stable_partition(folder_.solutions.begin(), folder_.solutions.end(),
                              [&](const KnownSolution& solution) {
                                  return std::ranges::none_of(programs_, [&](const Path& tested) {
                                      return is_a_copy_of(solution.program.file, tested);
                                  });
                              });
        if (request_.is_named) {
            for (const ProgramSpec& program : programs(Role::wrong, Part::reference))
                folder_.solutions.push_back({program, false});
        }
        ProblemSpec& spec = folder_.spec;
        spec.generators = programs(Role::generator, Part::inputs);
        spec.validators = programs(Role::validator, Part::validator);
        if (const auto found = programs(Role::checker, Part::judge); !found.empty())
            spec.checker = found.front();
        if (const auto found = programs(Role::interactor, Part::judge); !found.empty())
            spec.interactor = found.front();
        folder_.is_interactive |=
            std::ranges::count(files_, Role::interactor, [](const File& file) {
                return file.claim == Claim::anothers ? Role::none : file.name.role;
            }) > 0;
        for (const Path& file : only(Role::constraints, Part::inputs)) spec.constraints = file;
        for (const Path& file : only(Role::statement, Part::inputs)) folder_.statement = file;
        add_printed_tests();
        apply_metadata();
        return std::move(folder_);
    }

  private:
    struct File {
        Path path;
        Name name;
        Claim claim;
    };

    bool is_taken(const File& file) const {
        if (file.claim == Claim::anothers) return false;
        if (file.claim == Claim::ours || file.claim == Claim::shared) return true;
        // A package may hold helpers such as data.py, so only the prefixes count there.
        if (request_.is_named && file.name.starts_with_role) return true;
        return !file.name.is_vague && (!metadata_ || !is_code(file.path));
    }

    /// The files of a role. Those named after the program replace the others, and in a folder of
    /// several problems any other is in doubt.
    std::vector<File> files(Role role, Part part) {
        std::vector<File> found;
        for (const File& file : files_) {
            if (file.name.role != role) continue;
            if (role == Role::checker && !metadata_ && is_taken(file) &&
                is_surely_no_checker(contents_.path_of(file.path))) {
                folder_.unused.push_back(file.path.string() +
                                         " (it reads no arguments, or is a loop of tests)");
            } else if (is_taken(file)) {
                found.push_back(file);
            } else if (file.claim == Claim::unclear && file.name.starts_with_role) {
                folder_.unused.push_back(file.path.string() + " (its name is unclear)");
            }
        }
        const auto is_ours = [](const File& file) { return file.claim == Claim::ours; };
        if (std::ranges::any_of(found, is_ours)) {
            std::erase_if(found, std::not_fn(is_ours));
        } else if (!request_.is_named) {
            note_doubts(found, role, part);
        }
        return found;
    }

    void note_doubts(const std::vector<File>& found, Role role, Part part) {
        const auto differs = [&](const File& file) {
            return file.name.rank == found.front().name.rank &&
                   file.name.label != found.front().name.label;
        };
        const bool only_one_is_used = role != Role::generator && role != Role::printer;
        const bool is_a_tie = only_one_is_used && std::ranges::any_of(found, differs) &&
                              !found.front().name.label.empty();
        if (!is_a_tie && ownership_.rivals().empty()) return;
        for (const File& file : found) folder_.doubts.emplace(part, file.path);
    }

    std::vector<Path> only(Role role, Part part) {
        const std::vector<File> found = files(role, part);
        if (found.empty()) return {};
        return {contents_.path_of(found.front().path)};
    }

    std::vector<ProgramSpec> programs(Role role, Part part) {
        std::vector<ProgramSpec> found;
        for (const File& file : files(role, part)) {
            if (auto program = contents_.program(file.path, folder_.unused))
                found.push_back(tagged(*program, file.path));
        }
        return found;
    }

    /// Applies the program's language tag from metadata.yaml, such as cpp14 or pypy3.
    ProgramSpec tagged(ProgramSpec program, const Path& name) const {
        std::string tag = metadata_["codes"][name].text();
        if (tag.empty() && metadata_ && name.extension() == ".cpp") tag = "cpp23";
        if (tag.starts_with("cpp")) program.standard = "gnu++" + tag.substr(3);
        if (tag == "c99" || tag == "c11") program.standard = "gnu" + tag.substr(1);
        if (tag == "pypy3") program.language = "pypy";
        return program;
    }

    void add_samples() {
        std::vector<FixedTest>& tests = folder_.spec.tests;
        for (const Path& program : programs_) add_editors_files(contents_, program, folder_);
        const bool has_reference = std::ranges::any_of(files_, [&](const File& file) {
            return file.name.role == Role::reference && is_taken(file);
        });
        std::vector<Sample> samples = samples_in(contents_, "", request_, ownership_);
        for (const std::string_view place : text::tokens(kSampleFolders)) {
            for (Sample& sample : samples_in(contents_, place, request_, ownership_)) {
                // `./a < in/1 > out/1` fills out/ too, so a reference is trusted before it.
                if (has_reference && text::is_among(place, kInputFolders))
                    sample.test.answer_file.clear();
                samples.push_back(std::move(sample));
            }
        }
        const bool has_own =
            !tests.empty() || std::ranges::count(samples, Claim::ours, &Sample::claim) > 0;
        const bool is_shared = !request_.is_named && !ownership_.rivals().empty();
        for (Sample& sample : samples) {
            if (is_shared && sample.claim != Claim::ours) {
                if (has_own) continue;
                folder_.doubts.emplace(Part::samples, sample.test.input_file);
            }
            tests.push_back(std::move(sample.test));
        }
    }

    void add_printed_tests() {
        for (const ProgramSpec& printer : programs(Role::printer, Part::samples)) {
            const std::string answer = Path(printer.file).filename().string() + ".out";
            folder_.spec.tests.push_back(
                {.answer_file = contents_.has_file(answer) ? contents_.path_of(answer) : "",
                 .printer = printer});
        }
    }

    void apply_metadata() {
        constexpr double kMillisecondsASecond = 1'000;
        folder_.rivals = ownership_.rivals();
        if (!metadata_) return;
        ProblemSpec& spec = folder_.spec;
        if (const auto limit = metadata_["timeLimitMs"].positive())
            spec.seconds = *limit / kMillisecondsASecond;
        if (const auto limit = metadata_["memoryLimitMb"].positive())
            spec.megabytes = std::llround(*limit);
        if (metadata_["outputOnly"].is_true()) spec.tests.push_back({.text = ""});
        folder_.has_several_answers = metadata_["isSpecialJudge"].is_true();
        metadata_.warn_of_keys_other_than(
            "title externalLink authors timeLimitMs memoryLimitMb isSpecialJudge outputOnly codes",
            folder_);
        for (ProgramSpec& validator : spec.validators) validator.accepting_status = 0;
        spec.comparison.spacing = Spacing::amount;
        spec.environment.macros = {"BOJ"};
        spec.has_unofficial_bounds = true;
        spec.trims_outputs = true;
        spec.convention = CheckerConvention::testlib;
    }

    const Contents& contents_;
    Yaml metadata_;
    Request request_;
    Ownership ownership_;
    std::vector<Path> programs_;
    std::vector<File> files_;
    ProblemFolder folder_{
        .kind = "a plain folder",
        .place_of_reference = "a right solution named correct.* or brute.*",
        .place_of_inputs = "a generator named gen.*, a constraints.txt, or tests named *.in",
        .answer_extension = ".out"};
};

}  // namespace

ProblemFolder load_plain_folder(const Contents& contents, const Request& request) {
    return PlainLoader(contents, request).load();
}

}  // namespace bycatch::folders
