#include "checker/toolchain/cxx/native.hpp"

#include "base/strings.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/exec/signs.hpp"
#include "checker/toolchain/files/neighbours.hpp"

namespace bycatch::toolchain {

Path fork_server() { return resource("bycatch-fork-server.o"); }

void link_in_some_way(const Command& command, const std::vector<Command>& ways,
                      const Program& program) {
    for (const Command& way : ways) {
        try {
            run_build_step(command + way, program);
            return;
        } catch (const BuildError& error) {
            const bool about_linking = exec::mentions_any(
                error.what(), {"collect2", "linker", "linking", "-fuse-ld", "-static"});
            if (!about_linking || &way == &ways.back()) throw;
        }
    }
}

void adopt_binary(const CacheEntry& entry, const Workpiece& work, Program& program) {
    program.cold = {entry.folder / "program"};
    program.leases.push_back(entry.lease);
    const std::string binary = read_file(program.cold[0], 1024 * kMebibyte);
    if (text::contains(binary, exec::protocol::kWarmMarker)) program.warm = program.cold;
    // Rust's buffers are its own, and `exit` does not flush them.
    program.flushes_on_interrupt = !program.warm.empty() && work.language.recipe == build_c_family;
    const auto is_left_out = [&](const exec::LocalFile& file) {
        return text::contains(work.code, file.name) && !text::contains(binary, file.name);
    };
    std::erase_if(program.local_files, [&](const exec::LocalFile& file) {
        return is_left_out(file) && may_be_data(file);
    });
    // The other files are still supplied, since an optimiser may have inlined a short name.
    for (exec::LocalFile& file : program.local_files)
        file.optional = file.optional || is_left_out(file);
}

}  // namespace bycatch::toolchain
