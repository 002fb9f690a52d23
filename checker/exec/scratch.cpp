#include "checker/exec/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

namespace bycatch::exec {

Scratch::Scratch() {
    const std::string parent = environment_value("TMPDIR");
    std::string name =
        std::filesystem::absolute(parent.empty() ? "/tmp" : parent) / "bycatch-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw_errno("cannot create a scratch folder in " + Path(name).parent_path().string());
    }
    path_ = name;
    folder_ = Descriptor(open(name.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + name);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void Scratch::add_file(const Path& name, const std::string& content) {
    furniture_.push_back({name, content, false});
    furnished_ = false;
}

void Scratch::add_link(const Path& name, const Descriptor& target) {
    furniture_.push_back({name, target.path_for_children(), true});
    furnished_ = false;
}

void Scratch::tidy() {
    // The folder is dated 1970, so one call shows whether an entry has come or gone.
    struct stat status {};
    if (furnished_ && fstat(folder_.number(), &status) == 0 && status.st_mtime == 0) return;
    refurnish();
    const std::array<timespec, 2> epoch{};
    futimens(folder_.number(), epoch.data());
    furnished_ = true;
}

void Scratch::refurnish() {
    std::error_code ignored;  // A name that the file system refuses fails for the program too.
    for (const auto& entry : std::filesystem::directory_iterator(path_, ignored)) {
        std::filesystem::remove_all(entry.path(), ignored);
    }
    for (const auto& [name, content, is_link] : furniture_) {
        std::filesystem::create_directories((path_ / name).parent_path(), ignored);
        if (is_link) {
            std::filesystem::create_symlink(content, path_ / name, ignored);
        } else {
            write_file(path_ / name, content);
        }
    }
}

}  // namespace bycatch::exec
