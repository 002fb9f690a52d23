#pragma once

#include <unordered_map>

#include "base/random.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// A uniform draw from low..high that gives the same result on every compiler.
std::int64_t uniform(Random& random, std::int64_t low, std::int64_t high);

/// A value in the choice's range, drawn as the bias says. Every producer's unusual values come from
/// here. `natural` and `repeated` need more than a range to go by, so they act as `anywhere`.
std::int64_t draw(Random& random, const Bias& bias, Choice choice);

/// Follows a request, for a producer that runs in this process.
class Chooser {
  public:
    /// The request must outlive the chooser.
    explicit Chooser(const ReplayRequest& request);

    /// Returns the next forced or biased value for this site, within low..high. Returns nothing if
    /// the producer is to choose by itself.
    std::optional<std::int64_t> wanted(Site site, std::int64_t low, std::int64_t high);
    /// Records the value that the producer used, which may differ from the wanted one.
    void note(const Choice& choice);
    /// Whether the producer must give up, having made more choices than the request allows.
    bool is_spent() const { return std::ssize(made_) > request_.most_choices; }

    std::vector<Choice>& made() { return made_; }

  private:
    struct Queue {
        std::vector<std::int64_t> forced_choices;
        std::size_t taken = 0;
        std::optional<std::int64_t> last;
    };

    Bias bias_at(Site site) const;

    const ReplayRequest& request_;
    Random random_;
    std::unordered_map<Site, Queue> queues_;
    std::vector<Choice> made_;
};

}  // namespace bycatch::choices
