#include "tests/end_to_end/harness.hpp"

#include <wordexp.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace bycatch::e2e {

EndToEnd::EndToEnd() {
    std::string pattern = std::filesystem::temp_directory_path() / "bycatch-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
    std::filesystem::create_directory(path("tmp"));
    environment_ = {
        {"TMPDIR", path("tmp")},  {"BYCATCH_CACHE", BYCATCH_BUILD_DIR "/end-to-end-cache"},
        {"BYCATCH_CACHE_MB", ""}, {"NO_COLOR", ""},
        {"COLUMNS", ""},          {"PYTHONDONTWRITEBYTECODE", ""},
        {"PYTHONUNBUFFERED", ""}};
    adopt_orphans();
}

void EndToEnd::TearDown() {
    EXPECT_THAT(leftover_processes(), IsEmpty());
    EXPECT_TRUE(std::filesystem::is_empty(path("tmp")))
        << "left in TMPDIR: " << testing::PrintToString(files_in("tmp"));
    std::filesystem::remove_all(folder_);
}

std::string EndToEnd::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream file(path(name), std::ios::binary);
    if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + name);
    return name;
}

std::string EndToEnd::write(const std::string& name, const Source& source) const {
    return write(name, source.text());
}

Words EndToEnd::files_in(const std::string& name) const {
    Words names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path(name))) {
        if (!entry.is_regular_file()) continue;
        names.push_back(entry.path().lexically_normal().lexically_relative(folder_));
    }
    std::ranges::sort(names);
    return names;
}

void EndToEnd::set_variable(const std::string& name, const std::string& value) {
    environment_[name] = value;
}

Launch EndToEnd::launch(const Words& command, const std::string& input) const {
    return {command, folder_, environment_, input, /*terminal=*/""};
}

Outcome EndToEnd::run(const Words& command, const std::string& input) const {
    return Process(launch(command, input)).wait();
}

Outcome EndToEnd::bycatch(const Words& arguments, const std::string& input) const {
    return run(Words{kBycatch} + arguments, input);
}

Outcome EndToEnd::run_as_printed(const std::string& line) const {
    wordexp_t split{};
    if (wordexp(line.c_str(), &split, WRDE_NOCMD | WRDE_UNDEF) != 0) {
        throw std::runtime_error("not a plain command: " + line);
    }
    const Words command(split.we_wordv, split.we_wordv + split.we_wordc);
    wordfree(&split);
    return run(command);
}

Outcome EndToEnd::stress(const Words& arguments) const {
    return bycatch(Words{"stress", "--json", "--no-sanitize", "--seed", "1"} + arguments);
}

Outcome EndToEnd::stress_briefly(const Words& arguments) const {
    return stress(arguments + Words{"--profile", "small", "--cases", std::to_string(kBriefCases)});
}

Outcome EndToEnd::check(const Words& arguments, const std::string& input) const {
    return bycatch(Words{"check", "--json", "--no-sanitize", "--input", "-"} + arguments, input);
}

std::string EndToEnd::generate(const Words& arguments) const {
    const Outcome outcome = run(Words{BYCATCH_BIN_DIR "/bycatch-gen"} + arguments);
    EXPECT_THAT(outcome, ExitsWith(0));
    return outcome.out;
}

std::string EndToEnd::true_answer(const std::string& input) const {
    const Outcome outcome = run({solver_path("naive")}, input);
    EXPECT_THAT(outcome, ExitsWith(0));
    return outcome.out.substr(0, outcome.out.find('\n'));
}

bool EndToEnd::is_valid(const std::string& input) const {
    return bycatch({"validate", write("to-validate.in", input)}).status == 0;
}

std::string solver_path(const std::string& name) {
    return BYCATCH_BIN_DIR "/bycatch-solver-" + name;
}

std::string place_of(const std::string& name, const Source& source, const std::string& piece) {
    return name + ":" + std::to_string(source.line_of(piece));
}

}  // namespace bycatch::e2e
