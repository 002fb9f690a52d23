#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "checker/search/pursuit.hpp"
#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {

/// One program's way from its first case to its result.
class Inquiry {
  public:
    /// `sanitized_build` may be null. `on_progress` hears the result each time that it gets a
    /// smaller counterexample.
    Inquiry(const Context& context, const exec::Program& program,
            std::unique_ptr<toolchain::SanitizedBuild> sanitized_build,
            std::function<void(const Result&)> on_progress);

    enum class Finding : std::uint8_t {
        failure,
        unfinished,  ///< The program is only slow.
        cleared,     ///< A warm start or a sanitizer was at fault.
    };

    /// Follows up a failed trial of `subject`: this inquiry's own, or its sanitized twin.
    /// A failure concludes the inquiry.
    Finding pursue(Subject& subject, const Case& posed, const Trial& trial);

    /// Waits for its build. Null, with a note if that is unexpected, when there is none.
    std::unique_ptr<Subject> sanitized_twin(bool with_source_lines = false);

    bool may_sanitize() const { return sanitized_build_ && !concluded(); }
    bool is_known_slow() const { return known_slow_; }
    bool concluded() const { return result_.counterexample.has_value(); }
    const Context& context() const { return context_; }
    Subject& subject() { return subject_; }
    Result& result() { return result_; }
    /// The result as it stands, with the notes on how the program was run.
    Result summary() const;

  private:
    /// Whether an overrun on this case is worth pursuing: finding a program slow once is enough.
    bool overrun_matters(const Case& posed) const;
    Finding note_unfinished(const Case& posed);
    void record(const Subject& subject, const Case& original, const Failure& failure);
    void refuse_if_input_was_ignored(const Case& posed);
    std::string locate_fault(const Case& posed);
    void explain(const Failure& failure);

    const Context& context_;
    Subject subject_;
    std::unique_ptr<toolchain::SanitizedBuild> sanitized_build_;
    std::function<void(const Result&)> on_progress_;
    Result result_;
    Sentences unfinished_;
    bool known_slow_ = false;
    bool settled_ = false;  ///< The counterexample has been through its last checks.
};

}  // namespace bycatch
