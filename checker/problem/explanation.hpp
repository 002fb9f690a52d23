#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/problem/case.hpp"
#include "checker/problem/figure.hpp"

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

/// A wrong answer within the counterexample's: behind debug prints, or in one test of many.
struct HiddenFailure {
    std::string title;
    std::string input;
    std::string expected;
    std::string actual;
    std::vector<std::string> line_labels;
    bool is_a_part = false;  ///< It is cut from the counterexample, and so can stand for it.
};

struct Explanation {
    std::vector<Diagnosis> mistakes;  ///< Every known mistake that fits the failure.
    bool made_together = false;       ///< The mistakes occur together, and are not alternatives.
    std::string observations_title;
    std::vector<std::string> observations;
    std::vector<std::string> depends_on;
    std::vector<std::string> line_labels;         ///< What each input line holds, where known.
    std::optional<HiddenFailure> hidden_failure;  ///< If set, the other fields describe it.
    std::shared_ptr<const report::View> view;
    std::vector<Figure> figures;  ///< For a problem that has no view of its own.
};

/// Runs the program on each input and returns its output, or nothing for a crash or an overrun. The
/// result is shorter than `inputs` if the time budget runs out.
using Prober =
    std::function<std::vector<std::optional<std::string>>(const std::vector<std::string>& inputs)>;

enum class Retrial : std::uint8_t { passes, fails_alike, inconclusive };

/// The callbacks through which an explainer reruns the failing program.
struct Questions {
    Prober outputs_for;
    /// Like `outputs_for`, with each input validated and each run judged.
    std::function<std::vector<Retrial>(const std::vector<std::string>& inputs)> retry_on;
};

/// `wrong_output` is empty unless the failure is a wrong answer. The callbacks in `Questions` are
/// null if no program is under test.
using Explainer =
    std::function<Explanation(const Case&, std::string_view wrong_output, const Questions&)>;

}  // namespace bycatch
