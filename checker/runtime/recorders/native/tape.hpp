#pragma once

// This folder is linked into users' C and C++ programs. These may define their own read, write or
// open, so it reaches files through syscall.

#include <cstdint>
#include <string>

#include "checker/runtime/recorders/native/wire.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::recorder {

using choices::Site;

/// The request of this run, and the choices made so far.
class Tape {
  public:
    explicit Tape(wire::Instructions instructions)
        : instructions_(std::move(instructions)), chooser_(instructions_.request) {}

    wire::Task task() const { return instructions_.task; }
    std::int64_t seed() const { return instructions_.request.seed; }
    const std::vector<choices::Choice>& made() { return chooser_.made(); }

    /// What the request wants, or else `natural`. Ends the process once the request is spent.
    std::int64_t choose(Site site, std::int64_t low, std::int64_t high, std::int64_t natural);
    /// The same for a permutation of 0..size-1, which is replaced.
    void arrange(Site site, std::int64_t size, std::int64_t* instructions);
    void write_record();

  private:
    void note(const choices::Choice& choice);

    wire::Instructions instructions_;
    choices::Chooser chooser_;
};

/// Read at first use. Its record is written when the process exits.
Tape& tape();

/// Stands for the call that made this stack frame, and for its callers: a helper such as
/// `pick(a, b)` serves many places.
Site site_of(const void* frame);
#define BYCATCH_CALLER() ::bycatch::recorder::site_of(__builtin_frame_address(0))

/// Another site, for one of the several choices that a call makes.
constexpr Site part_of(Site site, std::uint32_t part) {
    constexpr Site kOddScatterer = 0x9E3779B1;
    return (site ^ part) * kOddScatterer + 1;
}

std::string read_all(long descriptor);
void write_all(long descriptor, std::string_view bytes);

}  // namespace bycatch::recorder
