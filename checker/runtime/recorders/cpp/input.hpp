// The primitive reads on which stand_in_testlib.h builds all others. Each reads from stdin as
// strictly as testlib does or, when the validator runs backwards, chooses a value and prints it.
// native/input.cpp implements them.
#pragma once

#include <string>

namespace bycatch {  // NOLINT(modernize-concat-nested-namespaces): users may build as C++11.
namespace input {

enum class Extent { token, line };

/// As a digit count of `read_real`, allows any notation and any number of decimals.
constexpr int kAnyDigits = -1;

void start();
/// `status` is testlib's exit status for the result.
[[noreturn]] void quit(int status, const std::string& message);
/// Counts a condition that held, as a measure of how nearly valid an input is.
void note_condition();

long long read_whole(long long low, long long high, const std::string& name);
unsigned long long read_unsigned(unsigned long long low, unsigned long long high,
                                 const std::string& name);
double read_real(double low, double high, int least_digits, int most_digits,
                 const std::string& name);
std::string read_text(Extent extent, const std::string& pattern, const std::string& name);
void read_exactly(char expected);
void read_end();

bool is_at_end();
/// Reads the character if it comes next.
bool read_if(char wanted);
void skip_any_of(const char* blanks);
/// The next character, or 255 at the end.
char peek();
void advance();
void put_back(char character);

bool matches(const std::string& pattern, const std::string& text);

}  // namespace input
}  // namespace bycatch
