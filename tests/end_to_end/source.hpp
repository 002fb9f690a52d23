#pragma once

// The programs under test. There is one correct solution a language, and tests edit its text.

#include <filesystem>
#include <string>
#include <utility>

namespace bycatch::e2e {

std::string read_file(const std::filesystem::path& path);

/// The path of a file in tests/programs, or in examples.
std::string program_path(const std::string& name);
std::string example_path(const std::string& name);

class Source {
  public:
    explicit Source(std::string text) : text_(std::move(text)) {}
    static Source program(const std::string& name) { return Source(read_file(program_path(name))); }

    // Each of these throws unless `piece` stands exactly once, so that no edit silently misses.
    Source with(const std::string& piece, const std::string& replacement) const;
    std::string before(const std::string& piece) const;
    std::string from(const std::string& piece) const;
    int line_of(const std::string& piece) const;

    // These put one line of code in place of a marker comment, which keeps the line numbers.
    Source at_start(const std::string& code) const;
    Source after_each_shark(const std::string& code) const;
    Source before_answer(const std::string& code) const;

    const std::string& text() const { return text_; }

  private:
    std::size_t position_of(const std::string& piece) const;
    Source at_marker(const std::string& marker, const std::string& code) const;

    std::string text_;
};

Source correct_cpp();
Source correct_python();
Source correct_java();
/// The C++ solution, with the mistake `direction-not-kept`.
Source wrong_cpp();

std::string replace_all(std::string text, const std::string& piece, const std::string& replacement);
/// UTF-8 `text` in another encoding, named as iconv names it.
std::string encode(std::string text, const std::string& encoding);

}  // namespace bycatch::e2e
