#pragma once

#include "checker/search/explain/examples.hpp"
#include "checker/search/submission.hpp"

namespace bycatch {

/// What it shows to run each test of an input by itself.
struct TestsAlone {
    std::string clue;                      ///< Set if each passes.
    std::optional<HiddenFailure> culprit;  ///< The first test that fails by itself.
};

TestsAlone run_tests_alone(Submission& submission, const Failure& failure, Examples& examples);

}  // namespace bycatch
