// When a validator runs backwards, each read first appends the text that it will read, and then
// parses it as usual. So the validator sees the same values, and checks them, in both directions.

#include "checker/runtime/recorders/cpp/input.hpp"

#include <unistd.h>

#include <exception>
#include <unordered_map>

#include "checker/runtime/recorders/cpp/recorder.h"
#include "checker/runtime/recorders/native/inventor.hpp"
#include "checker/runtime/recorders/native/real_range.hpp"

namespace bycatch::input {
namespace {

using namespace recorder;

constexpr int kRejected = 3;  // testlib's exit status.
constexpr const char* kBlanks = " \t\r\n";

struct Stream {
    std::string text;
    std::size_t at = 0;
    std::size_t peeked = 0;  ///< `peek` has recorded the characters before this offset.
    bool can_grow = false;   ///< The validator runs backwards, and the input has not ended yet.
    bool end_was_read = false;
    std::int64_t steps_passed = 0;
    std::optional<Inventor> inventor;  ///< Is set only when the validator runs backwards.
    std::unordered_map<std::string, Pattern> patterns;
};

Stream* started = nullptr;

Stream& stream() {
    if (started == nullptr) quit(kRejected, "A validator must call registerValidation first");
    return *started;
}

[[noreturn]] void reject(const std::string& message) {
    const std::string_view before = std::string_view(stream().text).substr(0, stream().at);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    quit(kRejected, message + " (line " + std::to_string(line) + ")");
}

[[noreturn]] void reject_value(std::string_view value, const std::string& name,
                               const std::string& expected) {
    constexpr std::size_t kShown = 60;
    reject("Expected " + (name.empty() ? "" : name + " to be ") + expected + ", but found \"" +
           std::string(value.substr(0, kShown)) + (value.size() > kShown ? "...\"" : "\""));
}

/// Whether the next read must first generate the text that it reads.
bool must_write() { return stream().can_grow && stream().at == stream().text.size(); }

/// Whether reads must record the choices that would have made the given input.
bool must_record() { return tape().task() == wire::Task::read; }

/// Takes the text up to the next of these characters.
std::string_view take_until(const char* ends) {
    Stream& in = stream();
    const std::size_t end = std::min(in.text.find_first_of(ends, in.at), in.text.size());
    const std::string_view taken = std::string_view(in.text).substr(in.at, end - in.at);
    in.at = end;
    ++in.steps_passed;
    return taken;
}

/// Records a yes-or-no test of the text. `is_so` is the answer, unless the text is yet to be made.
bool decide(Site site, bool is_so) {
    if (must_write()) return tape().choose(site, 0, 1, stream().inventor->goes_on() ? 1 : 0) == 0;
    if (must_record()) tape().choose(site, 0, 1, is_so ? 0 : 1);
    return is_so;
}

template <class Whole>
Whole read_within(Site site, Whole low, Whole high, const std::string& name) {
    const auto fitted = [](Whole value) {
        return static_cast<std::int64_t>(std::min<Whole>(value, INT64_MAX));
    };
    if (must_write() && low <= high) {
        Inventor& inventor = *stream().inventor;
        const std::int64_t chosen = tape().choose(site, fitted(low), fitted(high),
                                                  inventor.whole(site, fitted(low), fitted(high)));
        inventor.remember(site, chosen);
        stream().text += std::to_string(chosen);
    }
    const std::string_view token = take_until(kBlanks);
    const std::optional<Whole> value = text::parse_whole<Whole>(token);
    if (!value || *value < low || *value > high) {
        reject_value(token, name,
                     "an integer in [" + std::to_string(low) + ", " + std::to_string(high) + "]");
    }
    if (must_record()) tape().choose(site, fitted(low), fitted(high), fitted(*value));
    return *value;
}

const Pattern& pattern_of(const std::string& source, std::string_view forbidden) {
    const auto [place, is_new] =
        stream().patterns.try_emplace(std::string(forbidden) + '\0' + source);
    if (is_new) {
        const std::optional<Pattern> parsed = Pattern::parse(source);
        if (!parsed) quit(kRejected, "The pattern \"" + source + "\" is malformed");
        place->second = *parsed;
        place->second.forbid(forbidden);
    }
    return place->second;
}

/// When running backwards, prints the input if it is valid, or else the number of steps passed.
[[noreturn]] void finish(int status) {
    if (started != nullptr && started->inventor)
        write_all(STDOUT_FILENO,
                  status == 0 ? started->text : std::to_string(started->steps_passed));
    tape().write_record();
    _exit(status);
}

void finish_at_exit(int status, void* /*unused*/) {
    // Kattis's validators accept an input with this exit status.
    constexpr int kAlsoAccepted = 42;
    const bool accepted = status == 0 || status == kAlsoAccepted;
    if (accepted && !stream().end_was_read) reject("A validator must end with readEof");
    std::fflush(nullptr);
    finish(accepted ? 0 : status);
}

}  // namespace

void start() {
    bycatch_deaf = 1;  // What a validator draws for its own checks is no part of the input.
    started = new Stream;
    on_exit(finish_at_exit, nullptr);
    if (tape().task() != wire::Task::produce) {
        started->text = read_all(STDIN_FILENO);
        return;
    }
    started->can_grow = true;
    const char* hints = std::getenv(wire::kHintsVariable);
    started->inventor.emplace(tape().seed(), hints == nullptr ? "" : hints);
    std::set_terminate([] { finish(kRejected); });
}

void quit(int status, const std::string& message) {
    write_all(STDERR_FILENO, (status == 0 ? "ok " : "FAIL ") + message + "\n");
    finish(status);
}

void note_condition() {
    if (started != nullptr) ++started->steps_passed;
}

long long read_whole(long long low, long long high, const std::string& name) {
    return read_within(BYCATCH_CALLER(), low, high, name);
}

unsigned long long read_unsigned(unsigned long long low, unsigned long long high,
                                 const std::string& name) {
    return read_within(BYCATCH_CALLER(), low, high, name);
}

double read_real(double low, double high, int least_digits, int most_digits,
                 const std::string& name) {
    const Site site = BYCATCH_CALLER();
    const bool is_strict = least_digits != kAnyDigits;
    const RealRange range{low, high, is_strict ? least_digits : 0,
                          is_strict ? most_digits : RealRange::kMostDecimals};
    if (must_write()) {
        Inventor& inventor = *stream().inventor;
        const int decimals = inventor.decimals(range.least_decimals, range.most_decimals);
        stream().text += range.choose(site, decimals, inventor.real(site, low, high));
    }
    const std::string token(take_until(kBlanks));
    const std::optional<double> value = text::parse_real(token);
    const int decimals = text::strict_decimals(token).value_or(kAnyDigits);
    constexpr std::size_t kLongest = 1'000;  // testlib's limit.
    if (is_strict &&
        (token.size() > kLongest || decimals < least_digits || decimals > most_digits)) {
        reject_value(token, name,
                     "a number with " + std::to_string(least_digits) + " to " +
                         std::to_string(most_digits) + " digits after the point");
    }
    if (!value || *value < low || *value > high) {
        reject_value(token, name,
                     "a number in [" + std::to_string(low) + ", " + std::to_string(high) + "]");
    }
    if (must_record()) range.choose(site, decimals < 0 ? range.most_decimals : decimals, *value);
    return *value;
}

std::string read_text(Extent extent, const std::string& pattern, const std::string& name) {
    const Site site = BYCATCH_CALLER();
    const bool is_line = extent == Extent::line;
    const char* ends = is_line ? "\r\n" : kBlanks;
    const Pattern& form = pattern_of(pattern, ends);
    if (must_write()) {
        Inventor& inventor = *stream().inventor;
        const std::string chosen = form.choose(tape(), site, inventor.text(site, form, is_line));
        inventor.remember(site, chosen);
        stream().text += chosen;
    }
    std::string text(take_until(ends));
    if (text.empty() && !is_line) reject_value(text, name, "a token");
    if (!form.matches(text)) reject_value(text, name, "of the form " + pattern);
    if (must_record()) form.choose(tape(), site, text);
    if (is_line) read_exactly('\n');
    return text;
}

void read_exactly(char expected) {
    Stream& in = stream();
    if (must_write()) in.text += expected;
    if (in.at == in.text.size() || in.text[in.at] != expected) {
        reject(expected == '\n'  ? "Expected the end of a line"
               : expected == ' ' ? "Expected a space"
                                 : std::string("Expected '") + expected + "'");
    }
    ++in.at;
}

void read_end() {
    Stream& in = stream();
    if (in.at < in.text.size()) reject("Expected the end of the input");
    in.can_grow = false;
    in.end_was_read = true;
}

bool is_at_end() {
    Stream& in = stream();
    const bool ends = decide(BYCATCH_CALLER(), in.at == in.text.size());
    if (ends) in.can_grow = false;
    return ends;
}

bool read_if(char wanted) {
    Stream& in = stream();
    const bool is_next =
        decide(BYCATCH_CALLER(), std::string_view(in.text).substr(in.at).starts_with(wanted));
    if (is_next) read_exactly(wanted);
    return is_next;
}

void skip_any_of(const char* blanks) {
    Stream& in = stream();
    if (must_write() && !in.text.empty() && std::strchr(kBlanks, in.text.back()) == nullptr)
        in.text += blanks[0];
    in.at = std::min(in.text.find_first_not_of(blanks, in.at), in.text.size());
}

char peek() {
    const Site site = BYCATCH_CALLER();
    const Pattern& any = pattern_of("[^]", "\r");
    Stream& in = stream();
    if (must_write()) {
        in.text += any.choose(tape(), site, std::string(1, in.inventor->character()));
    } else if (must_record() && in.at < in.text.size() && in.at >= in.peeked) {
        any.choose(tape(), site, in.text.substr(in.at, 1));
        in.peeked = in.at + 1;
    }
    return in.at < in.text.size() ? in.text[in.at] : '\377';
}

void advance() {
    if (must_write()) stream().text += ' ';
    stream().at = std::min(stream().at + 1, stream().text.size());
}

void put_back(char character) {
    Stream& in = stream();
    if (in.at > 0 && in.text[in.at - 1] == character) {
        --in.at;
    } else if (character != '\377') {
        reject("Only the last character can be put back");
    }
}

bool matches(const std::string& pattern, const std::string& text) {
    return pattern_of(pattern, "").matches(text);
}

/// A failed assert is a failed ensure. A handler for SIGABRT would cost a process for each case.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[noreturn]] void __wrap___assert_fail(const char* condition) {
    reject(std::string("Assertion `") + condition + "' failed");
}

}  // namespace bycatch::input
