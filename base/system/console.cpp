#include "base/system/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/strings.hpp"
#include "base/system/files.hpp"

namespace bycatch {

Console Console::of(std::FILE* stream) {
    Console console;
    const bool terminal = isatty(fileno(stream)) != 0;
    console.interactive = terminal && environment_value("TERM") != "dumb";
    console.colour = console.interactive && environment_value("NO_COLOR").empty();
    winsize size{};
    if (terminal && ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        console.columns = size.ws_col;
    } else if (const auto columns = text::parse<int>(environment_value("COLUMNS")); columns > 0) {
        console.columns = *columns;
    }
    return console;
}

}  // namespace bycatch
