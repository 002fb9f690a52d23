#include "checker/exec/machine.hpp"

#include <csignal>
#include <thread>

#include "base/system/cores.hpp"
#include "base/system/stopwatch.hpp"
#include "checker/exec/protocol.hpp"
#include "tests/toolchain/workshop.hpp"

namespace bycatch::exec {
namespace {

constexpr std::int64_t kMegabyte = kMebibyte;

/// Empty if the failure is left to the program.
std::string excuse_for(Outcome failed, const Caps& caps) {
    try {
        throw_if_machine_is_at_fault("mine", failed, {.megabytes = 512}, caps);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

Outcome killed_by(int signal, std::string_view err = "") {
    return {.ending = Ending::signalled, .code = signal, .err = std::string(err)};
}

TEST(Machine, ACappedStackExcusesOnlyWhatMayBeAnOverflow) {
    const Caps caps{.stack_bytes = 8 * kMegabyte};
    EXPECT_THAT(excuse_for(killed_by(SIGSEGV), caps),
                testing::HasSubstr("stack is capped at 8 MB"));
    EXPECT_EQ(excuse_for(killed_by(SIGSEGV, protocol::kStackHadRoom), caps), "");
    EXPECT_EQ(excuse_for(killed_by(SIGFPE), caps), "");
    EXPECT_EQ(excuse_for(killed_by(SIGSEGV), {.stack_bytes = 1024 * kMegabyte}), "");
}

TEST(Machine, CappedAddressesExcuseARefusalOnlyIfTheLimitDoesNotFitInThem) {
    const Outcome refused{.ending = Ending::memory_limit, .peak_megabytes = 3};
    const Outcome overflowing{.ending = Ending::memory_limit, .peak_megabytes = 600};
    const Caps tight{.address_bytes = 700 * kMegabyte};
    EXPECT_THAT(excuse_for(refused, tight), testing::HasSubstr("ulimit -v"));
    EXPECT_EQ(excuse_for(overflowing, tight), "");
    EXPECT_EQ(excuse_for(refused, {.address_bytes = 8192 * kMegabyte}), "");
}

TEST(Machine, ASignalOfALimitIsAnExcuseOnlyUnderThatLimit) {
    EXPECT_THAT(excuse_for(killed_by(SIGXFSZ), {.file_bytes = 1}), testing::HasSubstr("ulimit -f"));
    EXPECT_THAT(excuse_for(killed_by(SIGXCPU), {.cpu_seconds = 1}),
                testing::HasSubstr("ulimit -t"));
    for (const int signal : {SIGXFSZ, SIGXCPU, SIGSEGV, SIGKILL})
        EXPECT_EQ(excuse_for(killed_by(signal), {}), "");
}

TEST(Machine, AProgramThatWasNeverLoadedHasNotCrashed) {
    const Outcome no_library{.code = 127,
                             .err = "a: error while loading shared libraries: libb.so"};
    const Outcome no_jvm{.code = 1, .out = "Error occurred during initialization of VM\n"};
    for (const Outcome& failed : {no_library, no_jvm})
        EXPECT_THAT(excuse_for(failed, {}), testing::HasSubstr("cannot start"));
    EXPECT_EQ(excuse_for({.code = 127}, {}), "");
}

TEST(Machine, TheClockDoesNotCountTheTimeThatItWasStopped) {
    Clock::stop();
    const double stopped_at = Clock::real().now();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(Clock::real().now(), stopped_at);
    Clock::resume();
    const double resumed_at = Clock::real().now();
    const auto steady = std::chrono::steady_clock::now().time_since_epoch();
    EXPECT_GE(resumed_at, stopped_at);
    EXPECT_GT(std::chrono::duration<double>(steady).count() - resumed_at, 0.019);
}

using CpuQuota = toolchain::Workshop;

TEST_F(CpuQuota, IsTheLeastOfAGroupAndItsParentsInEitherVersion) {
    write("a/cpu.max", "250000 100000\n");
    write("a/b/cpu.max", "max 100000\n");
    write("cpu,cpuacct/c/cpu.cfs_quota_us", "200000\n");
    write("cpu,cpuacct/c/cpu.cfs_period_us", "100000\n");
    write("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    write("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(cores_by_quota("0::/a/b\n", path("")), 3);
    EXPECT_EQ(cores_by_quota("5:memory:/a\n4:cpu,cpuacct:/c\n", path("")), 2);
    EXPECT_EQ(cores_by_quota("4:cpu,cpuacct:/\n0::/\n", path("")), std::nullopt);
}

}  // namespace
}  // namespace bycatch::exec
