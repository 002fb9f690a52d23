#pragma once

#include <optional>

#include "checker/problem/judging/judge.hpp"

namespace bycatch {

/// A case, and a run that failed on it.
struct Failure {
    Case test_case;
    Trial trial;
    std::optional<Trial> contradiction;  ///< For a flaky program, the run that ended differently.
    std::int64_t shrink_runs = 0;
    std::vector<std::string> minimality;

    Verdict verdict() const { return contradiction ? Verdict::flaky : trial.verdict; }
    bool rests_on_the_answer() const {
        return trial.verdict == Verdict::wrong_answer ||
               (contradiction && contradiction->verdict == Verdict::wrong_answer);
    }
};

}  // namespace bycatch
