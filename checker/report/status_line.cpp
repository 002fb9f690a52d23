#include "checker/report/status_line.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::report {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

}  // namespace

StatusLine::~StatusLine() {
    if (!wording_.empty()) std::fputs(kEraseLine, stderr);
}

void StatusLine::set_subject(std::string subject) {
    const std::lock_guard lock(mutex_);
    subject_ = std::move(subject);
}

void StatusLine::set_step(std::size_t step, std::size_t steps) {
    const std::lock_guard lock(mutex_);
    bar_ = step == 0 ? "" : "[" + std::string(step, '#') + std::string(steps - step, '.') + "] ";
}

void StatusLine::show(const std::string& status) {
    if (!console_.interactive) return;
    std::string wording = status;
    std::erase_if(wording, [](char c) { return text::is_digit(c) || c == ','; });
    const std::lock_guard lock(mutex_);
    if (wording == wording_ && since_drawn_.seconds() < 0.1) return;
    wording_ = std::move(wording);
    since_drawn_ = {};
    const std::string line =
        text::replace_all(bar_ + (subject_.empty() ? status : subject_ + ": " + status), "\n", " ");
    std::fputs((kEraseLine + text::excerpt(line, std::max(1, console_.columns - 2))).c_str(),
               stderr);
}

}  // namespace bycatch::report
