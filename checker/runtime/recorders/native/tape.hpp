#pragma once

// This folder is linked into users' C and C++ programs, which may define their own read, write or
// open. So the recorder reaches files through syscall.

#include <cstdint>
#include <string>

#include "checker/runtime/recorders/native/wire.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::recorder {

using choices::Site;

/// The instructions for this run, and the choices made so far.
class Tape {
  public:
    explicit Tape(wire::Instructions instructions)
        : instructions_(std::move(instructions)), chooser_(instructions_.request) {}

    wire::Task task() const { return instructions_.task; }
    std::int64_t seed() const { return instructions_.request.seed; }
    const std::vector<choices::Choice>& made() { return chooser_.made(); }

    /// Records and returns what the request wants, or else `natural`. Exits past `most_choices`.
    std::int64_t choose(Site site, std::int64_t low, std::int64_t high, std::int64_t natural);
    /// Like `choose`, for a permutation of 0..size-1, which is overwritten with the result.
    void arrange(Site site, std::int64_t size, std::int64_t* permutation);
    void write_record();

  private:
    void note(const choices::Choice& choice);

    wire::Instructions instructions_;
    choices::Chooser chooser_;
};

/// Reads the instructions at first use. The record is written when the process exits.
Tape& tape();

/// Identifies the call that made this stack frame. Its callers count too, since a helper such as
/// `pick(a, b)` serves many places.
Site site_of(const void* frame);
#define BYCATCH_CALLER() ::bycatch::recorder::site_of(__builtin_frame_address(0))

/// Derives a further site, for a call that makes several choices.
constexpr Site part_of(Site site, std::uint32_t part) {
    constexpr Site kOddScatterer = 0x9E3779B1;
    return (site ^ part) * kOddScatterer + 1;
}

std::string read_all(long descriptor);
void write_all(long descriptor, std::string_view bytes);

}  // namespace bycatch::recorder
