// bycatch-gen. Shell loops start it once a case, so it parses its few options without Boost and
// iostreams, whose start-up would be most of its time.

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <limits>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generator/constraints/generate/generator.hpp"
#include "generator/constraints/syntax/parser.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch {
namespace {

constexpr std::string_view kUsage = R"(Usage: bycatch-gen [OPTION...]

Prints one valid input: the one that `bycatch stress` runs as that case of that seed.

  --seed N        0..2147483647 (default: random, printed on stderr)
  --case K        which case of that seed, from 1 (default 1)
  --constraints FILE
                  describes the input of your own problem

For the built-in problem:
  --profile P     the kind of case (default mixed, which grows with K)
  --rows A..B  --cols A..B  --sharks A..B  --speed A..B
                  override the profile; a single number is a range too

Examples:
  bycatch-gen --constraints constraints.txt --seed 7 --case 12
  bycatch-gen --seed 1 --profile large --speed 0..5

)";

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0) {
        throw Error("cannot write the output");
    }
}

/// Reads at most one byte over the parser's limit, so that even an endless file is refused.
std::string read_constraints(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
    std::string bytes(constraints::kMostFileBytes + 1, '\0');
    if (file) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0)
        throw Error("cannot read " + text::printable(path) + ": " + std::strerror(errno));
    return bytes;
}

struct Request {
    std::optional<std::int64_t> seed;
    std::int64_t case_number = 1;
    const Profile* profile = &profile_named("mixed");
    Ranges ranges;
    std::optional<std::string> constraints;
    std::string built_in_option;  ///< The last option given that only the built-in problem has.

    void set(std::string_view option, std::string_view value) {
        if (option == "--seed") {
            seed = text::number_option(option, value, 0, kLargestSeed);
        } else if (option == "--case") {
            case_number =
                text::number_option(option, value, 1, std::numeric_limits<std::int64_t>::max());
        } else if (option == "--constraints") {
            if (value.empty()) throw Error("--constraints needs a file");
            constraints = value;
        } else if (option == "--profile") {
            profile = &profile_named(value);
            built_in_option = option;
        } else if (option.starts_with("--") && ranges.set(option.substr(2), value)) {
            built_in_option = option;
        } else {
            throw Error("unknown argument '" + text::excerpt(option, 40) + "'; see --help");
        }
    }
};

std::string input_for(const Request& request, std::int64_t seed) {
    if (!request.constraints)
        return to_text(Generator(seed, *request.profile, request.ranges)(request.case_number));
    if (!request.built_in_option.empty())
        throw Error(request.built_in_option +
                    " is for the built-in problem; with --constraints, change the file's bounds");
    const std::string& path = *request.constraints;
    return constraints::Generator(constraints::parse(read_constraints(path), path))
        .generate(seed, request.case_number)
        .input;
}

void generate(const std::vector<std::string_view>& arguments) {
    Request request;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i];
        if (argument == "--help" || argument == "-h")
            return print(std::string(kUsage) + describe_profiles());
        if (argument == "--version") return print("bycatch-gen " BYCATCH_VERSION "\n");
        if (const std::size_t equals = argument.find('='); equals != std::string_view::npos) {
            request.set(argument.substr(0, equals), argument.substr(equals + 1));
        } else {
            request.set(argument, ++i < arguments.size() ? arguments[i] : "");
        }
    }
    const std::int64_t seed = request.seed ? *request.seed : std::random_device()() & kLargestSeed;
    const std::string input = input_for(request, seed);
    if (!request.seed) std::fputs(("seed " + std::to_string(seed) + "\n").c_str(), stderr);
    print(input);
}

}  // namespace
}  // namespace bycatch

int main(int argc, char** argv) {
    try {
        bycatch::generate({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fputs(("error: " + std::string(error.what()) + "\n").c_str(), stderr);
        return 2;
    }
}
