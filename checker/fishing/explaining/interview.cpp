#include "checker/fishing/explaining/interview.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "fishing/simulation.hpp"

namespace bycatch::fishing {

Interview::Interview(Testimony counterexample, Prober probe)
    : counterexample_(std::move(counterexample)),
      probe_(std::move(probe)),
      failures_{counterexample_.instance} {}

std::vector<Testimony> Interview::ask(const std::vector<Instance>& inputs) {
    std::vector<std::string> texts(inputs.size());
    std::transform(inputs.begin(), inputs.end(), texts.begin(), to_text);
    std::vector<Testimony> testimonies;
    for (const std::optional<std::string>& output : probe_(texts)) {
        const Instance& instance = inputs[testimonies.size()];
        testimonies.push_back(
            {instance, simulate(instance), text::parse(text::trim(output.value_or("")))});
        if (testimonies.back().is_wrong()) failures_.push_back(instance);
    }
    return testimonies;
}

bool Interview::passes_all(const std::vector<Instance>& inputs) {
    // Most claims are refuted at once, so a few inputs are tried first.
    constexpr std::ptrdiff_t kFirstFew = 6;
    const auto rest = inputs.begin() + std::min(kFirstFew, std::ssize(inputs));
    const auto all_pass = [this](const std::vector<Instance>& some) {
        const std::vector<Testimony> heard = ask(some);
        return std::ranges::count_if(heard, std::mem_fn(&Testimony::passes)) == std::ssize(some);
    };
    return !inputs.empty() && all_pass({inputs.begin(), rest}) && all_pass({rest, inputs.end()});
}

}  // namespace bycatch::fishing
