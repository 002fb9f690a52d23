#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/cli/options.hpp"

namespace bycatch::cli {

/// An option as it was given. Numbers are parsed here: Boost wraps -1 and accepts nan.
struct Argument {
    std::string name;
    std::string value;

    std::int64_t whole(std::int64_t low, std::int64_t high) const {
        return text::number_option("--" + name, value, low, high);
    }

    double real(double low) const {
        const auto number = text::parse<double>(value);
        if (number && *number >= low && *number <= 1e6) return *number;
        throw Error("--" + name + " needs a " + (low > 0 ? "positive " : "") +
                    "number up to 1000000, not '" + text::excerpt(value, 40) + "'");
    }

    const std::string& word() const {
        if (value.empty()) throw Error("--" + name + " is empty");
        return value;
    }
};

enum class Use : std::uint8_t { once, replayed, repeatable };

struct Definition {
    unsigned group;
    const char* name;
    const char* value;  ///< Null for a switch.
    const char* help;
    std::function<void(Options&, const Argument&)> apply;
    Use use = Use::once;
};

/// The options that --help lists under one heading.
struct Section {
    const char* heading;
    std::vector<Definition> definitions;
};

/// The options of these groups, in the order of --help.
std::vector<Section> option_table(unsigned groups, BuiltInProblem& built_in);

}  // namespace bycatch::cli
