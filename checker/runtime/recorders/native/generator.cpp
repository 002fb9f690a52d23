// Implements cpp/recorder.h, and the library functions that the linker's --wrap redirects here.

#include <sys/time.h>

#include <cmath>
#include <cstdlib>
#include <ctime>

#include "checker/runtime/recorders/cpp/recorder.h"
#include "checker/runtime/recorders/native/pattern.hpp"
#include "checker/runtime/recorders/native/tape.hpp"

namespace {

using namespace bycatch;
using namespace bycatch::recorder;

constexpr std::int64_t kBillion = 1'000'000'000;

/// Runs before the program's own initialisers, which may draw.
[[gnu::constructor(101)]] void start_listening() {
    bycatch_deaf = tape().task() == wire::Task::plain ? 1 : 0;
}

/// Replaces the kernel's random numbers with a stream that the seed decides.
std::uint64_t entropy() {
    static Random random(tape().seed(), 0);
    return random.next();
}

/// Reads a fake clock whose start the seed decides. Each read advances it by a millisecond, so that
/// a loop which waits on the clock ends soon.
timespec look_at_clock() {
    constexpr std::int64_t kStepNanoseconds = 1'000'000;
    static std::int64_t now = tape().seed() % (kLargestSeed + 1) * kBillion + entropy() % kBillion;
    now += kStepNanoseconds;
    return {now / kBillion, now % kBillion};
}

long draw_31_bits(const void* frame, long natural) {
    bycatch_largest_raw = INT32_MAX;
    return bycatch_deaf != 0 ? natural : tape().choose(site_of(frame), 0, INT32_MAX, natural);
}

double choose_fraction(Site site, double natural) {
    constexpr int kBits = 53;
    constexpr std::int64_t kLastStep = (std::int64_t{1} << kBits) - 1;
    const auto steps =
        std::clamp<std::int64_t>(std::llround(std::ldexp(natural, kBits)), 0, kLastStep);
    const std::int64_t chosen = tape().choose(site, 0, kLastStep, steps);
    return chosen == steps ? natural : std::ldexp(static_cast<double>(chosen), -kBits);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {

int bycatch_deaf = 1;
unsigned long long bycatch_largest_raw = INT32_MAX;

long long bycatch_choose(long long low, long long high, long long natural) {
    // An empty range is the generator's own bug, so the draw is passed through unrecorded.
    if (natural < low || natural > high) return natural;
    return tape().choose(BYCATCH_CALLER(), low, high, natural);
}

unsigned long long bycatch_choose_raw(unsigned long long low, unsigned long long high,
                                      unsigned long long natural) {
    const Site site = BYCATCH_CALLER();
    constexpr unsigned long long kLowBits = INT64_MAX;
    const unsigned long long rest =
        tape().choose(site, low, std::min(high, kLowBits), natural & kLowBits);
    const bool has_top_bit =
        high > kLowBits && tape().choose(part_of(site, 1), 0, 1, natural > kLowBits ? 1 : 0) == 1;
    return has_top_bit ? rest | ~kLowBits : rest;
}

long long bycatch_choose_remainder(unsigned long long largest, long long modulus,
                                   long long natural) {
    if (natural < 0 || natural >= modulus) return natural;
    const auto high = static_cast<std::int64_t>(std::min(largest, modulus - 1ULL));
    return tape().choose(BYCATCH_CALLER(), 0, std::max<std::int64_t>(high, natural), natural);
}

double bycatch_choose_fraction(double natural) {
    return choose_fraction(BYCATCH_CALLER(), natural);
}

void bycatch_arrange(long long size, long long* order) {
    std::vector<std::int64_t> places(order, order + size);
    tape().arrange(BYCATCH_CALLER(), size, places.data());
    std::copy(places.begin(), places.end(), order);
}

const char* bycatch_choose_text(const char* pattern, const char* natural) {
    static std::string text;
    const std::optional<Pattern> parsed = Pattern::parse(pattern);
    if (!parsed || !parsed->matches(natural)) return natural;
    text = parsed->choose(tape(), BYCATCH_CALLER(), natural);
    return text.c_str();
}

int __real_rand();
long __real_random();
long __real_lrand48();
double __real_drand48();

int __wrap_rand() { return draw_31_bits(__builtin_frame_address(0), __real_rand()); }
long __wrap_random() { return draw_31_bits(__builtin_frame_address(0), __real_random()); }
long __wrap_lrand48() { return draw_31_bits(__builtin_frame_address(0), __real_lrand48()); }
double __wrap_drand48() {
    return bycatch_deaf != 0 ? __real_drand48()
                             : choose_fraction(BYCATCH_CALLER(), __real_drand48());
}

std::time_t __wrap_time(std::time_t* copy) {
    const std::time_t now = look_at_clock().tv_sec;
    if (copy != nullptr) *copy = now;
    return now;
}

int __wrap_clock_gettime(clockid_t /*clock*/, timespec* now) {
    *now = look_at_clock();
    return 0;
}

int __wrap_gettimeofday(timeval* now, void* /*zone*/) {
    const timespec exact = look_at_clock();
    *now = {exact.tv_sec, exact.tv_nsec / (kBillion / CLOCKS_PER_SEC)};
    return 0;
}

/// Stays near zero, since programs compare it with a time limit.
std::clock_t __wrap_clock() {
    constexpr std::clock_t kStep = CLOCKS_PER_SEC / 1000;
    constexpr std::clock_t kLatestStart = CLOCKS_PER_SEC / 20;
    static auto now = static_cast<std::clock_t>(entropy() % kLatestStart);
    return now += kStep;
}

/// Programs mix the pid into seeds, so it is fixed, at a value above the largest real pid (2^22).
int __wrap_getpid() { return 1 << 30; }

/// std::random_device of libstdc++.
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void* /*device*/) {
    bycatch_largest_raw = UINT32_MAX;
    return static_cast<unsigned>(entropy());
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
