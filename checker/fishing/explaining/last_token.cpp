// Debug prints make every output wrong, and hide whether the total at the end is right.

#include "base/strings.hpp"
#include "checker/fishing/explaining/explain.hpp"
#include "checker/fishing/shrinking/shrinker.hpp"
#include "fishing/reader.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kLastTokenCases = 300;
constexpr int kCasesAtOnce = 20;
/// The budget is small, so that most of the time for probing is left to the diagnosis.
constexpr shrink::Budget kLastTokenShrinking{.runs = 700, .seconds = 1.5};

Testimony smallest_from(const Testimony& wrong, Interview& interview) {
    using Answer = shrink::Oracle::Answer;
    Testimony smallest = wrong;
    // On one lane, each failure that the oracle meets is the new best.
    WorkerPool pool(1);
    const auto test = [&](Lane, const choices::Recording& candidate) {
        const std::vector<Testimony> heard = interview.ask({read_case(candidate.input).instance});
        if (heard.empty() || !heard.front().is_wrong()) return Answer::passes;
        smallest = heard.front();
        return Answer::fails;
    };
    shrink::Oracle oracle(pool, test, kLastTokenShrinking);
    Reducer reducer(wrong.instance, instance_order(), oracle);
    shrink_greedily(reducer);
    return smallest;
}

}  // namespace

Prober reading_last_tokens(Prober probe) {
    return [probe = std::move(probe)](const std::vector<std::string>& inputs) {
        std::vector<std::optional<std::string>> outputs = probe(inputs);
        for (std::optional<std::string>& output : outputs) {
            if (output) output = std::string(text::last_token(*output));
        }
        return outputs;
    };
}

TotalSearch look_for_a_wrong_total(Interview& interview) {
    const Generator generator(1, profile_named("mixed"));
    TotalSearch search;
    for (int number = 0; number < kLastTokenCases;) {
        std::vector<Instance> inputs;
        for (int i = 0; i < kCasesAtOnce; ++i) {
            Instance instance = generator(++number);
            if (instance.count() <= kMostProbedSharks) inputs.push_back(std::move(instance));
        }
        for (const Testimony& testimony : interview.ask(inputs)) {
            if (testimony.is_wrong()) return {.wrong = smallest_from(testimony, interview)};
            ++search.tried;
            search.right += testimony.passes() ? 1 : 0;
        }
    }
    return search;
}

}  // namespace bycatch::fishing
