#include "checker/fishing/mistakes/form.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace bycatch::fishing {
namespace {

constexpr std::array kEachDirection{Direction::up, Direction::down, Direction::right,
                                    Direction::left};

bool covers(Headings headings, Direction direction) {
    switch (headings) {
        case Headings::all:
            return true;
        case Headings::vertical:
            return is_vertical(direction);
        case Headings::horizontal:
            return !is_vertical(direction);
        case Headings::up:
            return direction == Direction::up;
        case Headings::down:
            return direction == Direction::down;
        case Headings::right:
            return direction == Direction::right;
        case Headings::left:
            return direction == Direction::left;
    }
    return false;
}

Swim only_for(Headings headings, Swim wrong, Swim otherwise) {
    if (headings == Headings::all) return wrong;
    return
        [=, wrong = std::move(wrong), otherwise = std::move(otherwise)](Shark& shark, Grid grid) {
            return (covers(headings, shark.direction) ? wrong : otherwise)(shark, grid);
        };
}

Swim at_pace(Pace pace, Swim swim) {
    return [pace = std::move(pace), swim = std::move(swim)](Shark& shark, Grid grid) {
        const int speed = std::exchange(shark.speed, pace(shark, grid));
        const bool bounced = swim(shark, grid);
        shark.speed = speed;
        return bounced;
    };
}

int reduced_speed(const Shark& shark, Grid grid) {
    return shark.speed % grid.period_along(shark.direction);
}

Swim stopping(AtWall at_wall, Swim swim) {
    if (at_wall == AtWall::as_it_arrived) return swim;
    return [at_wall, swim = std::move(swim)](Shark& shark, Grid grid) {
        const bool bounced = swim(shark, grid);
        if (at_wall == AtWall::inwards_after_a_step && shark.speed == 0) return bounced;
        const int position = is_vertical(shark.direction) ? shark.row : shark.col;
        if (position != 1 && position != grid.length_along(shark.direction)) return bounced;
        const bool faces_forwards = position == 1 || at_wall == AtWall::forwards;
        if (is_forward(shark.direction) != faces_forwards)
            shark.direction = opposite(shark.direction);
        return bounced;
    };
}

Step catching_the_head(Sharing sharing) {
    return [sharing](Sea& sea) {
        const Swimmer* chosen = nullptr;
        for (const Swimmer& shark : sea.sharks) {
            if (shark.col != sea.second || (chosen != nullptr && shark.row > chosen->row)) continue;
            if (chosen == nullptr || shark.row < chosen->row ||
                takes_the_lead(sharing.head, shark, *chosen))
                chosen = &shark;
        }
        if (chosen == nullptr) return;
        const int cell = sea.grid.cell_of(*chosen);
        const auto is_there = [&](const Shark& shark) { return sea.grid.cell_of(shark) == cell; };
        sea.land(chosen - sea.sharks.data());
        if (sharing.others == Sharing::Others::vanish) std::erase_if(sea.sharks, is_there);
        if (sharing.others != Sharing::Others::count) return;
        for (std::size_t index = sea.sharks.size(); index-- > 0;) {
            if (is_there(sea.sharks[index])) sea.land(index);
        }
    };
}

/// The id of each cell's head.
std::map<int, int> heads_of(const Sea& sea, Sharing::Head head) {
    std::map<int, const Swimmer*> heads;
    for (const Swimmer& shark : sea.sharks) {
        const Swimmer*& leader = heads[sea.grid.cell_of(shark)];
        if (leader == nullptr || takes_the_lead(head, shark, *leader)) leader = &shark;
    }
    std::map<int, int> ids;
    for (const auto& [cell, leader] : heads) ids[cell] = leader->id;
    return ids;
}

Play moving_only_the_heads(Sharing sharing) {
    return [sharing](Sea& sea, const Rules& steps) {
        const bool catch_first = sharing.movers == Sharing::Movers::head_after_catch;
        if (catch_first) steps.catch_step(sea);
        const std::map<int, int> heads = heads_of(sea, sharing.head);
        if (!catch_first) steps.catch_step(sea);
        for (Swimmer& shark : sea.sharks) {
            if (heads.at(sea.grid.cell_of(shark)) == shark.id) steps.swim_one(sea, shark);
        }
        steps.eat_step(sea);
    };
}

template <class Key>
void sort_by(Sea& sea, Key key) {
    std::ranges::stable_sort(sea.sharks,
                             [&](const Shark& a, const Shark& b) { return key(a) < key(b); });
}

void do_first(Step step, Rules& rules) {
    rules.play_second = [step = std::move(step), play = rules.play_second](Sea& sea,
                                                                           const Rules& steps) {
        step(sea);
        play(sea, steps);
    };
}

void arrange(Sea& sea, Order order) {
    if (order == Order::by_rows) {
        sort_by(sea, [](const Shark& shark) { return std::pair(shark.row, shark.col); });
    } else if (order == Order::by_columns) {
        sort_by(sea, [](const Shark& shark) { return std::pair(shark.col, shark.row); });
    } else if (order == Order::backwards) {
        std::ranges::reverse(sea.sharks);
    } else {
        const int sign = order == Order::largest_first ? -1 : 1;
        sort_by(sea, [&](const Shark& shark) { return sign * shark.size; });
    }
}

void eat_keeping_slots(Sea& sea, const Step& eat) {
    std::map<int, std::size_t> first_arrivals;
    for (const Shark& shark : sea.sharks)
        first_arrivals.emplace(sea.grid.cell_of(shark), first_arrivals.size());
    eat(sea);
    sort_by(sea, [&](const Shark& shark) { return first_arrivals[sea.grid.cell_of(shark)]; });
}

void put_in_order(Order order, Sorting sorting, Rules& rules) {
    if (order == Order::as_listed) return;
    if (order == Order::by_first_arrival) {
        rules.eat_step = [eat = rules.eat_step](Sea& sea) { eat_keeping_slots(sea, eat); };
        return;
    }
    // Sorting at the start of the next second also serves a form that has no step for meals.
    do_first(
        [=](Sea& sea) {
            if (sorting == Sorting::each_second || (sorting == Sorting::once) == (sea.second == 1))
                arrange(sea, order);
        },
        rules);
}

/// Builds the rules without the wrong steps of the forms that are limited to `other_seconds`.
Rules rules_without(Seconds other_seconds, const std::vector<const Form*>& forms) {
    Rules rules;
    // Sharing follows from a program's data structure, so it applies in every second.
    for (const Form* form : forms) {
        if (!form->sharing) continue;
        rules.catch_step = catching_the_head(*form->sharing);
        if (form->sharing->movers != Sharing::Movers::all)
            rules.play_second = moving_only_the_heads(*form->sharing);
    }
    for (const Form* form : forms) {
        if (form->seconds == other_seconds) continue;
        if (form->catch_step) rules.catch_step = form->catch_step;
        if (form->eat_step) rules.eat_step = form->eat_step;
        if (form->play_second) rules.play_second = form->play_second;
        if (form->swim_step)
            rules.swim_step = only_for(form->headings, form->swim_step, rules.swim_step);
        rules.swim_step = stopping(form->at_wall, rules.swim_step);
    }
    // Paces, orders and starts wrap the steps chosen above, so they are applied last.
    for (const Form* form : forms) {
        if (form->pace && form->seconds != other_seconds) {
            rules.swim_step =
                only_for(form->headings, at_pace(form->pace, rules.swim_step), rules.swim_step);
        }
        if (form->reduces_speeds) {
            rules.swim_step =
                only_for(form->headings, rules.swim_step, at_pace(reduced_speed, rules.swim_step));
        }
        put_in_order(form->order, form->sorting, rules);
        if (!form->start) continue;
        do_first(
            [start = form->start](Sea& sea) {
                if (sea.second == 1) start(sea);
            },
            rules);
    }
    return rules;
}

std::vector<std::optional<Sharing>> every_sharing() {
    using Head = Sharing::Head;
    using Movers = Sharing::Movers;
    std::vector<std::optional<Sharing>> all;
    for (const auto movers : {Movers::all, Movers::head_before_catch, Movers::head_after_catch}) {
        for (const auto others : {Sharing::Others::stay, Sharing::Others::vanish}) {
            for (const auto head : {Head::first, Head::last, Head::largest, Head::smallest})
                all.emplace_back(Sharing{head, others, movers});
        }
    }
    return all;
}

/// Any order may be taken up at any time, so the two vary separately.
Forms in_every_order(const Forms& forms) {
    using enum Order;
    Forms all = also_with(&Form::order, {by_first_arrival}, forms);
    for (const Order order : {by_rows, by_columns, largest_first, smallest_first, backwards}) {
        Forms ordered = forms;
        for (Form& form : ordered) form.order = order;
        ordered = also_with(&Form::sorting, {Sorting::after_meals, Sorting::once}, ordered);
        std::ranges::move(ordered, std::back_inserter(all));
    }
    return all;
}

Forms for_some_headings(const Forms& forms) {
    using enum Headings;
    using enum AtWall;
    Forms varied = also_with(&Form::headings, {vertical, horizontal}, forms);
    for (const Headings headings : {up, down, right, left}) {
        Forms limited = forms;
        for (Form& form : limited) form.headings = headings;
        limited = also_with(&Form::at_wall, {inwards, inwards_after_a_step, forwards}, limited);
        limited = also_with(&Form::reduces_speeds, {true}, limited);
        std::ranges::move(limited, std::back_inserter(varied));
    }
    return varied;
}

/// Whether none of the choices that `variations_of` makes has been made.
bool is_plain(const Form& form) {
    return form.order == Order::as_listed && form.headings == Headings::all &&
           (!form.sharing || (form.sharing->head == Sharing::Head::largest &&
                              form.sharing->others == Sharing::Others::stay));
}

}  // namespace

bool takes_the_lead(Sharing::Head head, const Shark& one, const Shark& other) {
    if (head == Sharing::Head::largest) return one.size > other.size;
    if (head == Sharing::Head::smallest) return one.size < other.size;
    return head == Sharing::Head::last;
}

Rules rules_with(const std::vector<const Form*>& forms) {
    Rules first = rules_without(Seconds::later, forms);
    if (std::ranges::all_of(forms, [](const Form* form) { return form->seconds == Seconds::all; }))
        return first;
    return {.play_second = [first = std::move(first), later = rules_without(Seconds::first, forms)](
                               Sea& sea, const Rules& /*steps*/) {
        const Rules& now = sea.second == 1 ? first : later;
        now.play_second(sea, now);
    }};
}

bool can_combine(const Form& one, const Form& other) {
    const bool same_sharks = std::ranges::any_of(kEachDirection, [&](Direction direction) {
        return covers(one.headings, direction) && covers(other.headings, direction);
    });
    const bool same_swim = (one.pace && other.pace) || (one.swim_step && other.swim_step);
    const bool two_orders = one.order != Order::as_listed && other.order != Order::as_listed &&
                            (one.order != other.order || one.sorting != other.sorting);
    return !(one.start && other.start) && !(one.catch_step && other.catch_step) &&
           !(one.eat_step && other.eat_step) && !(one.play_second && other.play_second) &&
           !(same_sharks && same_swim) && !two_orders;
}

int peculiarities_of(const Form& form) {
    const std::array differences{form.order != Order::as_listed, form.headings != Headings::all,
                                 form.seconds != Seconds::all};
    return static_cast<int>(std::ranges::count(differences, true));
}

std::string restriction_of(const Form& form) {
    constexpr std::array kSharks{"", "up or down", "left or right", "up", "down", "right", "left"};
    constexpr std::array kSeconds{"", " in the first second", " after the first second"};
    std::string where = kSeconds.at(static_cast<std::size_t>(form.seconds));
    if (form.headings != Headings::all) {
        where += " for sharks that set off ";
        where += kSharks.at(static_cast<std::size_t>(form.headings));
    }
    return where.empty() ? "" : "only" + where;
}

Forms variations_of(const Forms& forms) {
    Forms variations;
    for (const Form& form : forms) {
        if (!is_plain(form)) continue;
        Forms varied{form};
        if (form.sharing) varied = also_with(&Form::sharing, every_sharing(), varied);
        if (form.pace || form.swim_step) {
            varied = for_some_headings(varied);
        } else if (!form.start) {
            varied = in_every_order(varied);
        }
        std::move(varied.begin(), varied.end(), std::back_inserter(variations));
    }
    const std::size_t in_every_second = variations.size();
    for (const Seconds seconds : {Seconds::first, Seconds::later}) {
        for (std::size_t index = 0; index < in_every_second; ++index) {
            if (variations[index].seconds != Seconds::all || variations[index].start) continue;
            Form form = variations[index];
            form.seconds = seconds;
            variations.push_back(std::move(form));
        }
    }
    return variations;
}

}  // namespace bycatch::fishing
