#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/problem/case.hpp"

namespace bycatch {

namespace report {
class View;
}

struct Diagnosis {
    std::string name;
    std::string what;
    std::string look_for;
    std::string evidence;
};

/// A wrong answer that shows once the program's debug prints are ignored.
struct HiddenFailure {
    std::string input;
    std::string expected;
    std::string last_token;
    std::vector<std::string> line_labels;
};

struct Explanation {
    std::vector<Diagnosis> mistakes;  ///< All that fit.
    bool made_together = false;       ///< The program makes them all, and not just one of them.
    std::string observations_title;
    std::vector<std::string> observations;
    std::vector<std::string> depends_on;
    std::vector<std::string>
        line_labels;  ///< What each line of the input holds, as far as that is known.
    std::optional<HiddenFailure> hidden_failure;  ///< If set, the rest is about this failure.
    std::shared_ptr<const report::View> view;
};

/// Runs the program on further inputs and returns what it printed: nothing for a run that did not
/// end well. The list comes back shorter when the time for this is up.
using Prober =
    std::function<std::vector<std::optional<std::string>>(const std::vector<std::string>& inputs)>;

enum class Retrial : std::uint8_t { passes, fails_alike, inconclusive };

/// The ways to question a program that has failed.
struct Questions {
    Prober outputs_for;
    /// Like `outputs_for`, with each input validated and each run judged.
    std::function<std::vector<Retrial>(const std::vector<std::string>& inputs)> retry_on;
};

/// `wrong_output` is empty for a failure that is no wrong answer. Without a program, the questions
/// are empty too.
using Explainer =
    std::function<Explanation(const Case&, std::string_view wrong_output, const Questions&)>;

}  // namespace bycatch
