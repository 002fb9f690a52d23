// The rewrites for Java and JavaScript, which both have Math.random.

#include "checker/problem/recording/rewriting.hpp"
#include "checker/problem/recording/source_edits.hpp"

namespace bycatch::recording {
namespace {

constexpr std::string_view kScaledRandom = "Math . random ( ) *";
constexpr int kScaledRandomTokens = 6;

/// Rewrites `Math.random() * n` as `scaled(n)` where the product is rounded down, so that the
/// recorder sees a choice below n, and not below 2^53.
bool reveal_scale(SourceEdits& source, int at, const std::string& scaled) {
    if (!source.reads(at, kScaledRandom)) return false;
    const std::optional<int> end = source.operand_end(at + kScaledRandomTokens);
    if (!end || source[*end - 1].line != source[at].line) return false;
    const bool is_rounded_down =
        source.follows(at, "(") && source.reads(*end, ")") &&
        (source.is_any(at - 2, "floor trunc parseInt ~") || source.follows(at - 1, "( int )") ||
         source.follows(at - 1, "( long )") || source.reads(*end, ") | 0"));
    // In `Math.floor(Math.random() * n + 1)`, a whole number may be added first.
    const bool has_whole_added = source.follows(at, "floor (") && source.reads(*end, "+") &&
                                 source.is_word(*end + 1) && source.reads(*end + 2, ")");
    const bool is_masked = source.is_any(at - 1, "( = return") && source.reads(*end, "| 0");
    if (!is_rounded_down && !has_whole_added && !is_masked) return false;
    source.replace(at, at + kScaledRandomTokens, scaled + "(");
    source.insert_after(*end - 1, ")");
    return true;
}

/// Returns the first token of the qualified name that ends at `at`.
int qualified_start(const SourceEdits& source, int at) {
    while (source.follows(at, ".") && source.is_word(at - 2)) at -= 2;
    return at;
}

}  // namespace

std::string recordable_java(std::string_view code) {
    SourceEdits source(code);
    const auto is_library_class = [&](int at, std::string_view names) {
        return source.is_any(at, names) && !source.mentions("class " + source[at].text);
    };
    for (int at = 0; at < source.size(); ++at) {
        const int first = qualified_start(source, at);
        const bool is_library = first == at || source.reads(first, "java");
        if (!is_library || source.is_any(first - 1, "import . extends") ||
            source.follows(first, "import static"))
            continue;
        const bool is_made = source.follows(first, "new");
        const auto rename = [&](const char* name) { source.replace(first, at + 1, name); };
        // These two classes cannot be seeded, so any Random can replace them.
        const bool is_unseeded =
            is_library_class(at, "ThreadLocalRandom") ||
            (is_library_class(at, "SecureRandom") && !source.mentions("SecureRandom ."));
        if (is_made && (is_unseeded || is_library_class(at, "Random")) &&
            source.reads(at + 1, "(")) {
            source.replace(first - 1, at + 1, "Bycatch.newRandom");
        } else if (is_unseeded) {
            rename(source.reads(at + 1, ". current") ? "Bycatch" : "java.util.Random");
        } else if (is_library_class(at, "SplittableRandom")) {
            rename("BycatchRandom.Splittable");
        } else if (source.reads(at, "Math . random")) {
            if (first != at || !reveal_scale(source, at, "Bycatch.scaled")) rename("Bycatch");
        } else if (source.reads(at, "Collections . shuffle (") ||
                   source.reads(at, "System . currentTimeMillis") ||
                   source.reads(at, "System . nanoTime")) {
            rename("Bycatch");
        }
    }
    return source.result();
}

std::string recordable_javascript(std::string_view code) {
    SourceEdits source(code);
    // A program that replaces Math.random with its own seeded generator is left alone.
    if (source.mentions("Math . random =") || source.mentions("seedrandom")) return source.result();
    for (int at = 0; at < source.size(); ++at) reveal_scale(source, at, "Math.bycatchScaled");
    return source.result();
}

}  // namespace bycatch::recording
