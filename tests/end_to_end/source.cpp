#include "tests/end_to_end/source.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace bycatch::e2e {

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::string program_path(const std::string& name) {
    return BYCATCH_SOURCE_DIR "/tests/programs/" + name;
}

std::string example_path(const std::string& name) { return BYCATCH_SOURCE_DIR "/examples/" + name; }

std::size_t Source::position_of(const std::string& piece) const {
    const std::size_t position = text_.find(piece);
    if (position == std::string::npos || position != text_.rfind(piece)) {
        throw std::logic_error("not exactly once in the program: " + piece);
    }
    return position;
}

Source Source::with(const std::string& piece, const std::string& replacement) const {
    return Source(std::string(text_).replace(position_of(piece), piece.size(), replacement));
}

std::string Source::before(const std::string& piece) const {
    return text_.substr(0, position_of(piece));
}

std::string Source::from(const std::string& piece) const {
    return text_.substr(position_of(piece));
}

int Source::line_of(const std::string& piece) const {
    return 1 + static_cast<int>(std::ranges::count(before(piece), '\n'));
}

Source Source::at_marker(const std::string& marker, const std::string& code) const {
    const bool python = text_.find("# " + marker) != std::string::npos;
    return with((python ? "# " : "// ") + marker, code);
}

Source Source::at_start(const std::string& code) const { return at_marker("AT THE START", code); }

Source Source::after_each_shark(const std::string& code) const {
    return at_marker("AFTER EACH SHARK", code);
}

Source Source::before_answer(const std::string& code) const {
    return at_marker("BEFORE THE ANSWER", code);
}

Source correct_cpp() { return Source::program("cpp/solution.cpp"); }
Source correct_python() { return Source::program("python/solution.py"); }
Source correct_java() { return Source::program("java/Main.java"); }

Source wrong_cpp() {
    return correct_cpp().with("s.dir = vertical ? (step > 0 ? 2 : 1) : (step > 0 ? 3 : 4);", "");
}

std::string replace_all(std::string text, const std::string& piece,
                        const std::string& replacement) {
    std::size_t position = text.find(piece);
    while (position != std::string::npos) {
        text.replace(position, piece.size(), replacement);
        position = text.find(piece, position + replacement.size());
    }
    return text;
}

std::string encode(std::string text, const std::string& encoding) {
    iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error("iconv does not know " + encoding);
    }
    std::string bytes(4 * text.size(), '\0');
    char* source = text.data();
    char* target = bytes.data();
    std::size_t unread = text.size();
    std::size_t room = bytes.size();
    iconv(converter, &source, &unread, &target, &room);
    iconv_close(converter);
    if (unread != 0) throw std::runtime_error("cannot write the text in " + encoding);
    bytes.resize(bytes.size() - room);
    return bytes;
}

}  // namespace bycatch::e2e
