#include "checker/cli/contestant.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"

namespace bycatch::cli {

Contestant::Contestant(Kind kind, std::string name, toolchain::BuildOptions build)
    : kind_(kind), name_(std::move(name)), build_(std::move(build)) {}

Contestant::Contestant(exec::Program solver)
    : kind_(Kind::solver), name_(solver.name), program_(std::move(solver)) {}

std::vector<Contestant> Contestant::all_of(const Options& options, const LoadedProblem& loaded) {
    std::vector<Contestant> all;
    for (const std::string& file : options.files) all.push_back({Kind::file, file, loaded.build});
    if (!all.empty()) all.front().failure_ = loaded.first_build_error;
    std::erase_if(all, [&](const Contestant& contestant) {
        return std::ranges::any_of(loaded.tools_beside, [&](const ProgramSpec& tool) {
            std::error_code ignored;
            return contestant.name_ != options.files.front() &&
                   std::filesystem::equivalent(contestant.file(), tool.file, ignored);
        });
    });
    for (const std::string& command : options.commands)
        all.push_back({Kind::command, command, loaded.build});
    for (const auto& [known, is_right] : loaded.solutions) {
        if (!options.has_programs()) {
            all.push_back({Kind::file, known.file, loaded.build});
            all.back().expectation_ = is_right ? Expectation::agrees : Expectation::fails;
        }
        for (Contestant& contestant : all) {
            std::error_code ignored;
            if (!std::filesystem::equivalent(contestant.file(), known.file, ignored)) continue;
            contestant.build_.standard = known.standard;
            if (contestant.build_.language.empty()) contestant.build_.language = known.language;
        }
    }
    return all;
}

void Contestant::build() {
    if (program_ || failure_) return;
    try {
        program_ = kind_ == Kind::command ? toolchain::program_from_command(name_, build_.allowance)
                                          : toolchain::build(name_, build_);
    } catch (const Error&) {
        failure_ = std::current_exception();
    }
}

const exec::Program& Contestant::program() {
    build();
    if (!program_) std::rethrow_exception(failure_);
    return *program_;
}

exec::Command Contestant::words() const {
    if (kind_ == Kind::solver) return {};
    if (kind_ == Kind::command) return {"--command", name_};
    return {name_.starts_with('-') ? "./" + name_ : name_};
}

std::string Contestant::folder_name() const {
    constexpr std::size_t kLongest = 100;
    if (kind_ != Kind::command) return (Path(name_) / "").parent_path().filename();
    std::string name = name_;
    const auto is_awkward = [](char c) {
        return text::is_ascii(c) && !text::is_letter(c) && !text::is_digit(c) && c != '.' &&
               c != '-';
    };
    std::ranges::replace_if(name, is_awkward, '_');
    name.erase(0, name.find_first_not_of("._-"));
    return name.empty() ? "command" : name.substr(0, kLongest);
}

}  // namespace bycatch::cli
