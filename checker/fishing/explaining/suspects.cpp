#include "checker/fishing/explaining/suspects.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace bycatch::fishing {
namespace {

using Testimonies = std::span<const Testimony>;

bool gives(const Rules& rules, const Testimony& testimony) {
    return simulate(testimony.instance, rules) == testimony.printed;
}

/// Returns the first testimony whose output the rules do not reproduce, or the end.
auto first_against(const Rules& rules, Testimonies testimonies) {
    return std::ranges::find_if(
        testimonies, [&](const Testimony& testimony) { return !gives(rules, testimony); });
}

bool gives_all(const Rules& rules, Testimonies testimonies) {
    return first_against(rules, testimonies) == testimonies.end();
}

template <class FormsOf>
std::vector<Suspect> single_suspects(Testimonies testimonies, FormsOf forms_of) {
    std::vector<Suspect> suspects;
    for (const Mistake& mistake : catalogue()) {
        for (const Form& form : forms_of(mistake)) {
            Rules rules = rules_with(form);
            if (!gives_all(rules, testimonies)) continue;
            suspects.push_back({{{&mistake, form}}, std::move(rules)});
            break;
        }
    }
    return suspects;
}

/// Varied enough, one mistake imitates another: the last shark of a reversed list is the first.
void keep_the_plainest(std::vector<Suspect>& suspects) {
    const auto peculiarities = [](const Suspect& one) {
        return peculiarities_of(one.slips[0].form);
    };
    if (suspects.empty()) return;
    const int fewest = peculiarities(*std::ranges::min_element(suspects, {}, peculiarities));
    std::erase_if(suspects, [&](const Suspect& one) { return peculiarities(one) > fewest; });
}

/// Pairs are built from the usual forms, and from each plainest form limited to some seconds.
const std::vector<Slip>& halves_of_pairs() {
    static const std::vector<Slip> halves = [] {
        std::vector<Slip> slips;
        for (const Mistake& mistake : catalogue()) {
            for (const Form& form : mistake.forms) slips.push_back({&mistake, form});
        }
        for (const Mistake& mistake : catalogue()) {
            for (const Seconds seconds : {Seconds::first, Seconds::later}) {
                slips.push_back({&mistake, mistake.forms.front()});
                slips.back().form.seconds = seconds;
            }
        }
        return slips;
    }();
    return halves;
}

struct Lead {
    const Slip* slip;
    std::ptrdiff_t outputs_given;
};

/// A small failure mostly shows one mistake alone. Returns the forms that reproduce one of the
/// smallest failures, ordered by how many other outputs they reproduce.
std::vector<Lead> leads_in(Testimonies testimonies) {
    constexpr std::size_t kSmallest = 3;
    constexpr std::size_t kScored = 40;
    constexpr std::size_t kMostLeads = 32;  // Each costs a pass through the catalogue.
    const Testimonies smallest = testimonies.first(std::min(kSmallest, testimonies.size()));
    const Testimonies scored = testimonies.first(std::min(kScored, testimonies.size()));
    std::vector<Lead> leads;
    for (const Slip& slip : halves_of_pairs()) {
        const Rules rules = rules_with(slip.form);
        const auto given = [&](const Testimony& testimony) { return gives(rules, testimony); };
        const auto explains = [&](const Testimony& one) { return one.is_wrong() && given(one); };
        if (std::ranges::any_of(smallest, explains))
            leads.push_back({&slip, std::ranges::count_if(scored, given)});
    }
    std::ranges::stable_sort(
        leads, [](const Lead& a, const Lead& b) { return a.outputs_given > b.outputs_given; });
    leads.resize(std::min(leads.size(), kMostLeads));
    return leads;
}

std::vector<Suspect> paired_suspects(Testimonies testimonies) {
    std::vector<Suspect> suspects;
    std::set<std::pair<const Mistake*, const Mistake*>> named;
    for (const Lead& lead : leads_in(testimonies)) {
        const Slip& one = *lead.slip;
        // An output that the lead alone cannot reproduce rules out nearly every partner at once.
        const auto missed = first_against(rules_with(one.form), testimonies);
        if (missed == testimonies.end()) continue;
        for (const Slip& other : halves_of_pairs()) {
            const auto names = std::minmax(one.mistake, other.mistake);
            if (one.mistake == other.mistake || !can_combine(one.form, other.form) ||
                named.contains(names))
                continue;
            Rules rules = rules_with({&one.form, &other.form});
            if (!gives(rules, *missed) || !gives_all(rules, testimonies)) continue;
            suspects.push_back({{one, other}, std::move(rules)});
            named.insert(names);
        }
    }
    return suspects;
}

}  // namespace

std::vector<Suspect> suspects_for(std::vector<Testimony> testimonies) {
    // Small wrong answers rule out the most forms for the least work, so they go first.
    std::erase_if(testimonies, [](const Testimony& testimony) { return !testimony.printed; });
    const auto cost = [](const Testimony& testimony) {
        return std::pair(testimony.passes(),
                         testimony.instance.count() * testimony.instance.grid.cols);
    };
    std::ranges::stable_sort(
        testimonies, [&](const Testimony& a, const Testimony& b) { return cost(a) < cost(b); });
    // Thousands of forms would take seconds on a large input, and no catalogued mistake needs one.
    if (testimonies.empty() || testimonies.front().instance.count() > kMostProbedSharks) return {};

    std::vector<Suspect> suspects = single_suspects(
        testimonies, [](const Mistake& mistake) -> const Forms& { return mistake.forms; });
    if (suspects.empty()) {
        suspects = single_suspects(testimonies,
                                   [](const Mistake& mistake) { return mistake.variations(); });
        keep_the_plainest(suspects);
    }
    return suspects.empty() ? paired_suspects(testimonies) : suspects;
}

}  // namespace bycatch::fishing
