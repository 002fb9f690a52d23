#include "checker/toolchain/cxx/precompiling.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>

#include "base/system/cores.hpp"
#include "checker/toolchain/cache.hpp"

namespace bycatch::toolchain {
namespace {

struct MissingHeader {
    std::vector<std::string> ingredients;
    std::function<void()> precompile;
    bool is_shared = false;  ///< Several builds of this run have lacked it.
};

std::mutex missing_headers_mutex;
std::vector<MissingHeader> missing_headers;

bool was_missed_before(std::vector<std::string> ingredients) {
    ingredients.emplace_back("missed");
    bool is_new = false;
    cached(ingredients, [&](const Path& /*folder*/) {
        is_new = true;
        return Dependencies();
    });
    return !is_new;
}

}  // namespace

void note_missing_header(std::vector<std::string> ingredients, std::function<void()> precompile) {
    const std::lock_guard lock(missing_headers_mutex);
    const auto known = std::ranges::find(missing_headers, ingredients, &MissingHeader::ingredients);
    if (known != missing_headers.end()) {
        known->is_shared = true;
        return;
    }
    missing_headers.push_back({std::move(ingredients), std::move(precompile)});
}

std::vector<std::function<void()>> take_precompilations() {
    std::vector<std::function<void()>> work;
    for (MissingHeader& header : std::exchange(missing_headers, {})) {
        if (header.is_shared || was_missed_before(header.ingredients))
            work.push_back(std::move(header.precompile));
    }
    return work;
}

void precompile_in_background() {
    std::vector<std::function<void()>> work;
    try {
        work = take_precompilations();
    } catch (const std::exception&) {
        return;  // A full cache only costs speed.
    }
    if (work.empty() || fork() != 0) return;
    // Whoever reads our output, or holds a pipe that we inherited, must see its end now.
    closefrom(STDIN_FILENO);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) open("/dev/null", O_RDWR);
    setsid();
    lower_priority_of_thread();
    try {
        for (const std::function<void()>& precompile : work) precompile();
    } catch (const std::exception&) {
        _exit(1);
    }
    _exit(0);
}

}  // namespace bycatch::toolchain
