// The text report: plain for a pipe, live and in colour for a terminal.

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <sstream>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

constexpr const char* kColourPattern = "\x1b\\[[0-9;]*m";

class Terminal : public EndToEnd {
  protected:
    /// What a terminal of this width is sent by a run that succeeds.
    std::string on_terminal(const Words& arguments, unsigned short columns = 100) {
        const Descriptor screen(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC));
        const winsize size{.ws_row = 40, .ws_col = columns, .ws_xpixel = 0, .ws_ypixel = 0};
        EXPECT_EQ(unlockpt(screen.number()), 0);
        EXPECT_EQ(ioctl(screen.number(), TIOCSWINSZ, &size), 0);
        set_variable("TERM", "xterm");
        Launch request = launch(Words{kBycatch} + arguments);
        request.terminal = ptsname(screen.number());

        Process process(request);
        std::string shown;
        EXPECT_TRUE(eventually([&] {
            const bool ended = process.has_ended();
            std::array<char, 4096> chunk{};
            ssize_t count = 0;
            while ((count = ::read(screen.number(), chunk.data(), chunk.size())) > 0) {
                shown.append(chunk.data(), count);
            }
            return ended;
        }));
        EXPECT_THAT(process.wait(), ExitsWith(0)) << shown;
        return shown;
    }
};

TEST_F(Terminal, APipeGetsThePlainReport) {
    REQUIRE_TOOL("g++");
    write("mine.cpp", read_file(example_path("fishing/mine.cpp")));
    const Outcome outcome = bycatch({"stress", "mine.cpp", "--seed", "7", "--no-sanitize"});
    EXPECT_THAT(outcome, ExitsWith(1));
    for (const char* piece : {"mine.cpp", "wrong answer", "seed 7", "2 4 1", "expected", "second",
                              "direction", "bycatch-out/mine.cpp/counterexample.in"}) {
        EXPECT_THAT(outcome.out, HasSubstr(piece));
    }
    EXPECT_THAT(outcome.out + outcome.err, Not(AnyOf(HasSubstr("\x1b"), HasSubstr("\r"))));
}

TEST_F(Terminal, ATerminalGetsALiveStatusLine) {
    const std::string shown =
        on_terminal({"stress", "--seed", "1", "--profile", "small", "--time", "1"});
    // A return without a newline redraws the line.
    EXPECT_THAT(replace_all(shown, "\r\n", "\n"), HasSubstr("\r"));
}

TEST_F(Terminal, BoardsAreInColourUnlessNoColorIsSet) {
    const Words arguments = {"explain", "--input", write("meal.in", kMealCase)};
    EXPECT_THAT(on_terminal(arguments), ContainsRegex(kColourPattern));
    set_variable("NO_COLOR", "1");
    EXPECT_THAT(on_terminal(arguments), Not(ContainsRegex(kColourPattern)));
}

TEST_F(Terminal, ALargeBoardIsCroppedToTheWidth) {
    constexpr int kColumns = 100;
    write("full.in",
          generate({"--seed", "1", "--profile", "full", "--rows", "100", "--cols", "100"}));
    set_variable("NO_COLOR", "1");
    const std::string shown = on_terminal({"explain", "--input", "full.in"}, kColumns);
    EXPECT_THAT(shown, HasSubstr("second"));
    std::istringstream lines(replace_all(shown, "\r", ""));
    for (std::string line; std::getline(lines, line);) {
        const std::size_t characters = encode(line, "UTF-32LE").size() / 4;
        ASSERT_LE(characters, kColumns) << line;
    }
}

}  // namespace
}  // namespace bycatch::e2e
