// With sizes that are powers of one base, the digits of the total say how often each shark was
// caught. The sizes keep their order, so every meal goes as before.

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "checker/fishing/explaining/explain.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kMostInBaseFour = 7;
constexpr int kMostInBaseTwo = 14;

/// The ids, from the smallest shark to the largest.
std::vector<int> ids_by_size(const Instance& instance) {
    std::vector<int> ids(instance.sharks.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::sort(
        ids, [&](int a, int b) { return instance.sharks[a].size < instance.sharks[b].size; });
    return ids;
}

bool accounts_for(const std::vector<int>& times_caught, const Testimony& testimony) {
    std::int64_t total = 0;
    for (int id = 0; id < testimony.instance.count(); ++id) {
        total += std::int64_t{times_caught[id]} * testimony.instance.sharks[id].size;
    }
    return total == testimony.printed;
}

/// Returns how often the program counts each shark. The result must hold for three sets of sizes,
/// since an error of 1 would otherwise be taken for the smallest shark.
std::optional<std::vector<int>> read_catch(Interview& interview) {
    const Instance& instance = interview.counterexample().instance;
    if (instance.sharks.empty() || instance.count() > kMostInBaseTwo) return std::nullopt;
    const int bits = instance.count() <= kMostInBaseFour ? 2 : 1;
    const std::vector<int> ids = ids_by_size(instance);
    Instance readable = instance;
    Instance control = instance;
    for (int rank = 0; rank < instance.count(); ++rank) {
        readable.sharks[ids[rank]].size = 1 << (bits * rank);
        control.sharks[ids[rank]].size = 11 + 37 * rank * rank;
    }
    const std::vector<Testimony> heard = interview.ask({readable, control});
    if (heard.size() < 2) return std::nullopt;

    std::vector<int> times_caught(instance.sharks.size());
    const std::int64_t total = heard[0].printed.value_or(0);
    for (int rank = 0; rank < instance.count(); ++rank)
        times_caught[ids[rank]] = static_cast<int>(total >> (bits * rank)) & ((1 << bits) - 1);
    const bool holds = accounts_for(times_caught, heard[0]) &&
                       accounts_for(times_caught, heard[1]) &&
                       accounts_for(times_caught, interview.counterexample());
    return holds ? std::optional(times_caught) : std::nullopt;
}

/// Says why the rules do not let the fisher catch this shark.
std::string fate_of(int id, const Board& board) {
    const Course& course = board.right;
    for (std::size_t index = 0; index < course.seconds.size(); ++index) {
        const Second& second = course.seconds[index];
        for (const Swimmer& shark : second.sharks) {
            if (shark.id != id || std::cmp_not_equal(shark.col, index + 1)) continue;
            return fmt::format("lies below {} when the fisher passes in second {}",
                               board.name(second.events.caught.at(0)), index + 1);
        }
        for (const Meal& meal : second.events.meals) {
            if (meal.eaten == id)
                return fmt::format("is eaten by {} in second {}", board.name(meal.eater),
                                   index + 1);
        }
    }
    return "is never in the fisher's column";
}

}  // namespace

CatchDifference compare_catches(Interview& interview) {
    std::optional<std::vector<int>> surplus = read_catch(interview);
    if (!surplus) return {};
    CatchDifference difference;
    const auto say = [&](int id, std::string sentence) {
        constexpr std::size_t kMostSentences = 3;
        if (difference.sentences.size() == kMostSentences) return;
        difference.sentences.push_back(std::move(sentence));
        difference.sharks.push_back(id);
    };
    const Board board(interview.counterexample().instance);
    const Course& course = board.right;
    for (std::size_t index = 0; index < course.seconds.size(); ++index) {
        for (const int id : course.seconds[index].events.caught) {
            const int times = std::exchange(surplus->at(id), 0);
            if (times == 1) continue;
            say(id,
                times == 0
                    ? fmt::format("In second {} the fisher should catch {}; your total lacks it.",
                                  index + 1, board.name(id))
                    : fmt::format("Once it is caught in second {}, {} should be gone; "
                                  "your total counts it {} times.",
                                  index + 1, board.name(id), times));
        }
    }
    for (int id = 0; id < std::ssize(*surplus); ++id) {
        if (surplus->at(id) > 0)
            say(id, fmt::format("Your total includes {}, which {}.", board.name(id),
                                fate_of(id, board)));
    }
    return difference;
}

}  // namespace bycatch::fishing
