// Takes the place of testlib.h in a validator, so that it can also run backwards. It has the names
// that validators use, and none of testlib's code. A validator that needs another name does not
// build with it, and gets the real header.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// Validators count on testlib.h for all of these.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "input.hpp"
#include "testlib_helpers.hpp"

/// The values are the exit statuses.
enum TResult { _ok = 0, _wa = 1, _pe = 2, _fail = 3 };

/// In a validator, every result but _ok becomes _fail.
[[noreturn]] inline void quit(TResult result, const std::string& message) {
    bycatch::input::quit(result == _ok ? _ok : _fail, message);
}

template <class... Values>
[[noreturn]] void quitf(TResult result, const char* message, Values... values) {
    quit(result, bycatch::formatted(message, values...));
}

template <class... Values>
void quitif(bool condition, TResult result, const char* message, Values... values) {
    if (condition) quitf(result, message, values...);
    bycatch::input::note_condition();
}

template <class... Values>
void ensuref(bool condition, const char* message, Values... values) {
    quitif(!condition, _fail, message, values...);
}

#define ensure(condition) ensuref(static_cast<bool>(condition), "Condition failed: %s", #condition)
#define ensure_ext(condition) ensure(condition)

class pattern {
  public:
    pattern(const std::string& source) : source_(source) {}
    bool matches(const std::string& text) const { return bycatch::input::matches(source_, text); }
    std::string src() const { return source_; }

  private:
    std::string source_;
};

namespace bycatch {

/// A pattern in any of the forms in which reads take one.
struct AnyPattern {
    AnyPattern(const char* text = "[^]*") : source(text) {}
    AnyPattern(const std::string& text) : source(text) {}
    AnyPattern(const pattern& parsed) : source(parsed.src()) {}

    std::string source;
};

}  // namespace bycatch

// Defines `many` as `size` calls of `one`, with a space between them if `spaced`. testlib's last
// argument, the index of the first item, is ignored: it appears only in messages.
#define BYCATCH_READ_MANY(many, one, Item, spaced, parameters, arguments)        \
    std::vector<Item> many parameters {                                          \
        ::ensuref(size >= 0 && size <= kMostItems, #many ": bad size %d", size); \
        std::vector<Item> items;                                                 \
        for (int i = 0; i < size; ++i) {                                         \
            items.push_back(one arguments);                                      \
            if (spaced && i + 1 < size) readSpace();                             \
        }                                                                        \
        return items;                                                            \
    }

#define BYCATCH_READ_NUMBERS(many, one, Number)                                     \
    BYCATCH_READ_MANY(many, one, Number, true, (int size, int = 1), ())             \
    BYCATCH_READ_MANY(many, one, Number, true,                                      \
                      (int size, Number low, Number high, Name name = "", int = 1), \
                      (low, high, name))

#define BYCATCH_READ_WHOLES(many, one, Number, primitive)                                   \
    Number one() {                                                                          \
        return one(std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()); \
    }                                                                                       \
    Number one(Number low, Number high, Name name = "") {                                   \
        return bycatch::input::primitive(low, high, name);                                  \
    }                                                                                       \
    BYCATCH_READ_NUMBERS(many, one, Number)

#define BYCATCH_READ_REALS(Word)                                                             \
    double read##Word(double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "") {      \
        const int any = bycatch::input::kAnyDigits;                                          \
        return bycatch::input::read_real(low, high, any, any, name);                         \
    }                                                                                        \
    double readStrict##Word(double low, double high, int least, int most, Name name = "") {  \
        ::ensuref(least >= 0 && least <= most, "Bad range of digits [%d, %d]", least, most); \
        return bycatch::input::read_real(low, high, least, most, name);                      \
    }                                                                                        \
    BYCATCH_READ_NUMBERS(read##Word##s, read##Word, double)                                  \
    BYCATCH_READ_MANY(                                                                       \
        readStrict##Word##s, readStrict##Word, double, true,                                 \
        (int size, double low, double high, int least, int most, Name name = "", int = 1),   \
        (low, high, least, most, name))

#define BYCATCH_READ_TEXTS(one, extent, spaced)                                                 \
    std::string one(Form form = {}, Name name = "") {                                           \
        return bycatch::input::read_text(bycatch::input::Extent::extent, form.source, name);    \
    }                                                                                           \
    void one##To(std::string& text, Form form = {}, Name name = "") { text = one(form, name); } \
    BYCATCH_READ_MANY(one##s, one, std::string, spaced, (int size, int = 1), ())                \
    BYCATCH_READ_MANY(one##s, one, std::string, spaced,                                         \
                      (int size, Form form, Name name = "", int = 1), (form, name))

struct InStream {
    typedef const std::string& Name;
    typedef const bycatch::AnyPattern& Form;
    enum { kMostItems = 100000000 };  // testlib's limit.

    BYCATCH_READ_WHOLES(readInts, readInt, int, read_whole)
    BYCATCH_READ_WHOLES(readIntegers, readInteger, int, read_whole)
    BYCATCH_READ_WHOLES(readLongs, readLong, long long, read_whole)
    BYCATCH_READ_WHOLES(readUnsignedLongs, readUnsignedLong, unsigned long long, read_unsigned)
    BYCATCH_READ_REALS(Real)
    BYCATCH_READ_REALS(Double)
    BYCATCH_READ_TEXTS(readToken, token, true)
    BYCATCH_READ_TEXTS(readWord, token, true)
    BYCATCH_READ_TEXTS(readLine, line, false)
    BYCATCH_READ_TEXTS(readString, line, false)

    /// This overload is a template so that the signed one wins a tie.
    template <class = void>
    unsigned long long readLong(unsigned long long low, unsigned long long high, Name name = "") {
        return readUnsignedLong(low, high, name);
    }

    char curChar() { return bycatch::input::peek(); }
    void skipChar() { bycatch::input::advance(); }
    void unreadChar(char character) { bycatch::input::put_back(character); }
    char nextChar() {
        const char character = curChar();
        skipChar();
        return character;
    }
    char readChar() { return nextChar(); }
    char readChar(char expected) {
        bycatch::input::read_exactly(expected);
        return expected;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() { bycatch::input::read_end(); }
    void nextLine() { readLine(); }

    bool eof() { return bycatch::input::is_at_end(); }
    bool eoln() { return bycatch::input::read_if('\n'); }
    void skipBlanks() { bycatch::input::skip_any_of("\n \t\r"); }
    bool seekEof() {
        skipBlanks();
        return eof();
    }
    bool seekEoln() {
        if (eoln()) return true;
        bycatch::input::skip_any_of(" \t");
        return eoln();
    }

    void setTestCase(int) {}
    [[noreturn]] void quit(TResult, const std::string& message) { ::quit(_fail, message); }
    template <class... Values>
    [[noreturn]] void quitf(TResult, const char* message, Values... values) {
        ::quitf(_fail, message, values...);
    }
    template <class... Values>
    void quitif(bool condition, TResult, const char* message, Values... values) {
        ::quitif(condition, _fail, message, values...);
    }
    template <class... Values>
    void ensuref(bool condition, const char* message, Values... values) {
        ::ensuref(condition, message, values...);
    }
};

struct Validator {
    std::string testset() const { return named_testset; }
    std::string group() const { return named_group; }

    std::string named_testset = "tests";
    std::string named_group;
};

static InStream inf;
static Validator validator;

inline void registerValidation(int argc = 0, char** argv = nullptr) {
    for (int i = 1; i + 1 < argc; ++i) {
        if (std::strcmp(argv[i], "--testset") == 0) validator.named_testset = argv[i + 1];
        if (std::strcmp(argv[i], "--group") == 0) validator.named_group = argv[i + 1];
    }
    bycatch::input::start();
}

// These only feed testlib's messages and logs.
inline void setTestCase(int) {}
inline void unsetTestCase() {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}

#endif
