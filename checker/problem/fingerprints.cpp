#include "checker/problem/fingerprints.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "checker/toolchain/cache.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch {
namespace {

void add_with_imports(const Path& file, std::vector<Path>& found) {
    std::error_code not_a_folder;
    for (const auto& entry : std::filesystem::directory_iterator(file, not_a_folder)) {
        if (is_file(entry)) add_with_imports(entry, found);
    }
    if (!is_file(file) || std::ranges::count(found, file.lexically_normal()) > 0) return;
    found.push_back(file.lexically_normal());
    const std::string content = read_if_present(file);
    for (const std::string_view line : text::lines(content)) {
        if (!text::contains(line, "import ") && !text::contains(line, "#include")) continue;
        for (const toolchain::Token& token :
             toolchain::tokenize(line, toolchain::Comments::slashes)) {
            const bool is_header = token.kind == toolchain::Token::Kind::literal;
            const Path named = file.parent_path() / (is_header ? token.text : token.text + ".py");
            if (is_file(named)) add_with_imports(named, found);
        }
    }
}

std::string fingerprint_of(const std::vector<std::string>& programs,
                           std::vector<std::string> parts = {}) {
    for (const std::string& program : programs) {
        for (const Path& file : sources_of(program)) {
            const std::string content = read_if_present(file);
            if (!content.empty() && std::ranges::count(parts, content) == 0)
                parts.push_back(content);
        }
    }
    return toolchain::fingerprint(parts);
}

}  // namespace

std::vector<Path> sources_of(const Path& program) {
    std::vector<Path> found;
    add_with_imports(program, found);
    return found;
}

Fingerprints fingerprints_of(const ProblemSpec& spec) {
    Fingerprints fingerprints;
    const auto add = [&](const std::string& part, const std::string& file) {
        if (!file.empty()) fingerprints.parts.push_back(part + " " + fingerprint_of({file}));
    };
    for (const ProgramSpec& generator : spec.generators) add("generator", generator.file);
    for (const ProgramSpec& validator : spec.validators) add("validator", validator.file);
    add("constraints", spec.constraints);
    add("answers", spec.reference() ? spec.reference().file : spec.checker.file);
    add("interactor", spec.interactor.file);
    if (fingerprints.parts.empty()) fingerprints.parts = {"answer files"};

    const ProgramSpec maker = spec.generators.empty() ? spec.reference() : spec.generators.front();
    if (maker)
        fingerprints.whole = fingerprint_of(
            {maker.file, spec.validators.empty() ? "" : spec.validators.front().file},
            maker.arguments);
    return fingerprints;
}

bool has_generator_changed(const std::vector<std::string>& saved,
                           const std::vector<std::string>& present) {
    const auto has = [](const std::vector<std::string>& fingerprints, std::string_view part) {
        return std::ranges::any_of(fingerprints,
                                   [&](const std::string& one) { return one.starts_with(part); });
    };
    const auto is_kept = [&](const std::string& one) {
        return one.starts_with("generator ") && std::ranges::count(saved, one) > 0;
    };
    const auto is_unvalidated = [&](const std::vector<std::string>& fingerprints) {
        return has(fingerprints, "generator ") && !has(fingerprints, "validator ") &&
               !has(fingerprints, "constraints ");
    };
    return is_unvalidated(saved) && is_unvalidated(present) &&
           std::ranges::none_of(present, is_kept);
}

}  // namespace bycatch
