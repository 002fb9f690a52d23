#include "checker/toolchain/cxx/dialects.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {
namespace {

/// Under an older standard, these names give the same errors as a typo.
constexpr std::string_view kNewInCpp20Or23 =
    "ranges views concept requires consteval constinit co_await co_return co_yield char8_t span "
    "mdspan numbers format print println popcount bit_width bit_ceil bit_floor bit_cast byteswap "
    "has_single_bit countl_zero countl_one countr_zero countr_one rotl rotr endian ssize erase "
    "erase_if midpoint lerp to_array to_underlying to_address unreachable shift_left shift_right "
    "identity bind_front bind_back cmp_less cmp_greater cmp_equal cmp_less_equal cmp_not_equal "
    "cmp_greater_equal in_range strong_ordering weak_ordering partial_ordering compare_three_way "
    "lexicographical_compare_three_way source_location jthread flat_map flat_set generator "
    "move_only_function remove_cvref_t type_identity_t is_constant_evaluated integral same_as "
    "signed_integral unsigned_integral floating_point convertible_to invocable predicate "
    "totally_ordered derived_from iter_value_t input_iterator forward_iterator u8string "
    "random_access_iterator default_sentinel construct_at unexpected this";
constexpr std::string_view kNewInC23 =
    "bool true false nullptr constexpr static_assert alignas alignof auto typeof_unqual";

bool is_error(std::string_view line) { return text::contains(line, "error: "); }

std::string_view first_error(std::string_view message) {
    const auto lines = text::lines(message);
    const auto found = std::ranges::find_if(lines, is_error);
    return found == lines.end() ? message : *found;
}

/// Whether one of the words stands in a line of the source that an error quotes.
bool errors_quote(std::string_view message, std::string_view words) {
    const auto lines = text::lines(message);
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        if (!is_error(lines[at])) continue;
        for (const Token& token : tokenize(lines[at + 1], Comments::slashes)) {
            if (text::is_among(token.text, words)) return true;
        }
    }
    return false;
}

/// Whether the first error, as GCC or Clang words it, looks like a mistake in any standard.
bool is_typo(std::string_view message) {
    return exec::mentions_any(
        first_error(message),
        {"error: expected", "stray ", "missing terminating", "unterminated", "No such file",
         "file not found", "was not declared", "undeclared identifier", "does not name a type",
         "unknown type name", "redeclaration", "redefinition", "narrow", "ld returned",
         "linker command"});
}

bool needs_newer_cpp(std::string_view message) {
    return !is_typo(message) || exec::mentions_any(message, {"C++2", "++20", "++2a", "<=>"}) ||
           errors_quote(message, kNewInCpp20Or23);
}

/// C++17 added names such as `data` and `byte`, which may clash, and dropped a few old forms.
bool needs_older_cpp(std::string_view message) {
    return exec::mentions_any(first_error(message), {"ambiguous", "C++17", "invocable as const",
                                                     "redeclared as different", "different kind"});
}

bool is_unknown_standard(const FailedBuild& failure) {
    return !failure.dialect.empty() && text::contains(first_error(failure.message), "-std=");
}

const FailedBuild* failure_with(const std::vector<FailedBuild>& failures, const Command& dialect) {
    const auto found = std::ranges::find_if(
        failures, [&](const auto& failure) { return failure.dialect == dialect; });
    return found == failures.end() ? nullptr : &*found;
}

std::optional<Command> first_untried(const std::vector<FailedBuild>& failures,
                                     const std::vector<std::pair<bool, Command>>& choices) {
    for (const auto& [may_help, dialect] : choices) {
        if (may_help && failure_with(failures, dialect) == nullptr) return dialect;
    }
    return std::nullopt;
}

/// Removes each warning, along with the context lines before it and the notes after it.
std::string without_warnings(std::string_view message) {
    std::string kept;
    std::string leading_up;
    bool in_warning = false;
    for (const std::string_view line : text::lines(message)) {
        const std::string whole = std::string(line) + "\n";
        const bool quotes_source = line.starts_with(' ') && leading_up.empty();
        if (is_error(line) || text::contains(line, "warning: ")) {
            in_warning = !is_error(line);
        } else if (!quotes_source && !text::contains(line, "note: ")) {
            leading_up += whole;
            continue;
        }
        if (!in_warning) kept += leading_up + whole;
        leading_up.clear();
    }
    return std::string(text::trim(kept + leading_up));
}

}  // namespace

std::optional<Command> next_cpp_dialect(const std::vector<FailedBuild>& failures) {
    const Command cpp23{"-std=gnu++2b"};  // These spellings suit old compilers and new.
    const Command cpp20{"-std=gnu++2a"};
    const std::string& first = failures.front().message;
    const FailedBuild* usual = failure_with(failures, {});
    const bool lacks_gets = errors_quote(first, "gets");
    if (usual == nullptr)
        return is_typo(first) && !lacks_gets ? std::nullopt : std::optional(Command{});

    const FailedBuild* newest = failure_with(failures, cpp23);
    const bool newest_overshot = newest != nullptr && !is_typo(newest->message) &&
                                 first_error(newest->message) != first_error(usual->message);
    const bool too_new =
        needs_older_cpp(usual->message) || needs_older_cpp(failures.back().message);
    const Command gets = lacks_gets ? Command{"-include", resource("shims/gets.h")} : Command{};
    Command cpp14 = gets;
    cpp14.emplace_back("-std=gnu++14");
    return first_untried(failures, {{lacks_gets, gets},
                                    {too_new, cpp14},
                                    {needs_newer_cpp(usual->message), cpp23},
                                    {newest_overshot, cpp20}});
}

std::optional<Command> next_c_dialect(const std::vector<FailedBuild>& failures) {
    const std::string& message = failures.back().message;
    return first_untried(
        failures,
        {{true, {}},
         {errors_quote(message, kNewInC23), {"-std=gnu2x"}},
         // Old programs define their own getline, and other names that GNU C declares.
         {exec::mentions_any(message, {"conflicting types", "different kind"}), {"-std=c99"}},
         {errors_quote(message, "restrict"), {"-std=gnu89"}},
         {text::contains(message, "undefined reference"), {"-fgnu89-inline"}}});
}

std::string errors_to_show(const std::vector<FailedBuild>& failures) {
    const auto misfit = [](const FailedBuild& failure) {
        const auto lines = text::lines(failure.message);
        return std::pair(is_unknown_standard(failure), std::ranges::count_if(lines, is_error));
    };
    const auto best =
        std::ranges::min_element(failures, [&](const FailedBuild& one, const FailedBuild& other) {
            return misfit(one) < misfit(other);
        });
    const bool from_linker = exec::mentions_any(best->message, {"ld returned", "linker command"});
    return from_linker ? best->message : without_warnings(best->message);
}

}  // namespace bycatch::toolchain
