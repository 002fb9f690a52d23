// bycatch-gen. Shell loops start it once a case, so it parses its few options without Boost and
// iostreams, whose start-up would be most of its time.

#include <cstdio>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch {
namespace {

constexpr std::string_view kUsage = R"(Usage: bycatch-gen [OPTION...]

Prints one valid input: the one that `bycatch stress` runs as that case of that seed.

  --seed N        0..2147483647 (default: random, printed on stderr)
  --case K        which case of that seed, from 1 (default 1)
  --profile P     the kind of case (default mixed, which grows with K)
  --rows A..B  --cols A..B  --sharks A..B  --speed A..B
                  override the profile; a single number is a range too

Examples:
  bycatch-gen --seed 7 --case 12
  bycatch-gen --seed 1 --profile large --speed 0..5

)";

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0) {
        throw Error("cannot write the output");
    }
}

struct Request {
    std::optional<std::int64_t> seed;
    std::int64_t case_number = 1;
    const Profile* profile = &profile_named("mixed");
    Ranges ranges;

    void set(std::string_view option, std::string_view value) {
        if (option == "--seed") {
            seed = text::number_option(option, value, 0, kLargestSeed);
        } else if (option == "--case") {
            case_number =
                text::number_option(option, value, 1, std::numeric_limits<std::int64_t>::max());
        } else if (option == "--profile") {
            profile = &profile_named(value);
        } else if (!option.starts_with("--") || !ranges.set(option.substr(2), value)) {
            throw Error("unknown argument '" + text::excerpt(option, 40) + "'; see --help");
        }
    }
};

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
    const Generator generator(seed, *request.profile, request.ranges);
    if (!request.seed) std::fputs(("seed " + std::to_string(seed) + "\n").c_str(), stderr);
    print(to_text(generator(request.case_number)));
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
