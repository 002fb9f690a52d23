#pragma once

// A seccomp filter under which a case can change only its process's memory and descriptors, and
// cannot learn what would differ in a fresh process, such as the pid or the CPU time. Exiting, and
// any system call that is not allowed, raises SIGSYS. The filter guards results, and is no sandbox.

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "checker/runtime/fork_server/descriptors.hpp"

namespace bycatch::exec {

/// SIGSYS has this `si_errno` for a refused call. Any other value is the case's exit status.
inline constexpr int kCallRefused = 256;

class Confinement {
  public:
    /// getrusage is allowed only into `own_usage`.
    explicit Confinement(const rusage* own_usage) {
        add(kLoad, offsetof(seccomp_data, nr));
        for (const int call :
             {SYS_read,         SYS_write,  SYS_readv,      SYS_writev,    SYS_pread64,
              SYS_pwrite64,     SYS_lseek,  SYS_openat,     SYS_close,     SYS_dup3,
              own::kCloseRange, SYS_fstat,  SYS_newfstatat, SYS_brk,       SYS_mmap,
              SYS_mremap,       SYS_munmap, SYS_futex,      SYS_getrandom, SYS_sysinfo}) {
            allow(call);
        }
        // The worker itself needs these calls. Switching context also restores the signal mask.
        for (const int call : {SYS_rt_sigprocmask, SYS_mincore, SYS_madvise, SYS_exit}) allow(call);
        allow_with(SYS_getrusage, 1, reinterpret_cast<std::uintptr_t>(own_usage));
        catch_exit();
        add(kReturn, kRefuse);
    }

    /// Installs the filter irreversibly. False if the kernel or a container does not allow that.
    bool impose() {
        const sock_fprog program{size_, steps_.data()};
        // Without the flag, older kernels slow a filtered process to guard against speculation.
        return syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
               syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                       &program) == 0;
    }

  private:
    static constexpr std::uint16_t kLoad = BPF_LD | BPF_W | BPF_ABS;
    static constexpr std::uint16_t kReturn = BPF_RET;
    static constexpr std::uint32_t kRefuse = SECCOMP_RET_TRAP | kCallRefused;

    void add(std::uint16_t code, std::uint32_t value) { steps_[size_++] = {code, 0, 0, value}; }

    void skip_unless(std::uint32_t value, std::uint8_t steps) {
        steps_[size_++] = {BPF_JMP | BPF_JEQ, 0, steps, value};
    }

    /// Loads the low 32 bits of a system call's argument.
    void load_argument(int index) {
        const int low_half = std::endian::native == std::endian::little ? 0 : 4;
        add(kLoad, offsetof(seccomp_data, args) + 8 * index + low_half);
    }

    void allow(int call) {
        skip_unless(call, 1);
        add(kReturn, SECCOMP_RET_ALLOW);
    }

    void allow_with(int call, int argument, std::uint32_t value) {
        skip_unless(call, 4);
        load_argument(argument);
        skip_unless(value, 1);
        add(kReturn, SECCOMP_RET_ALLOW);
        add(kReturn, kRefuse);
    }

    void catch_exit() {
        skip_unless(SYS_exit_group, 4);
        load_argument(0);
        add(BPF_ALU | BPF_AND, 0xff);
        add(BPF_ALU | BPF_OR, SECCOMP_RET_TRAP);
        add(BPF_RET | BPF_A, 0);
    }

    std::array<sock_filter, 64> steps_{};
    std::uint16_t size_ = 0;
};

}  // namespace bycatch::exec
