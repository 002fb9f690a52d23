#include "generator/constraints/read/reader.hpp"

#include "base/strings.hpp"
#include "generator/constraints/read/line_cursor.hpp"
#include "generator/constraints/read/matcher.hpp"
#include "generator/constraints/solve/groups.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

/// The work limit. Ordinary rules take about ten steps a byte, so only quadratic ones exceed it.
constexpr std::int64_t kReadingWork = 20'000'000;
constexpr std::int64_t kReadingWorkPerByte = 500;

struct Invalid {
    std::string why;
};

/// Stands for the next item where more of an array may follow.
const Node kMoreOfArray{Node::Kind::value};

/// Whether the expression subscripts a list. If so, the failing round may not hold the bad value.
bool picks_element(const Expr& expr) {
    return expr.op == Op::element || std::ranges::any_of(expr.operands, picks_element);
}

class Reader {
  public:
    Reader(const Model& model, std::string_view input, Detail detail)
        : model_(model),
          detail_(detail),
          rest_(input),
          state_(model),
          groups_(state_),
          matcher_(state_) {
        state_.work_left = kReadingWork + kReadingWorkPerByte * std::ssize(input);
        reading_.seen.assign(model.variables.size(), kEmpty);
    }

    Reading read() {
        try {
            read_block(model_.layout);
            while (!rest_.empty()) {
                next_line();
                if (!cursor_.at_end())
                    reject("the input should have ended, but " +
                           in_quotes(text::trim(cursor_.rest)) + " follows");
            }
        } catch (const Invalid& invalid) {
            reading_.fault = "line " + std::to_string(line_) + ": " + invalid.why;
        } catch (const TooMuchWork&) {
            reading_.fault = "line " + std::to_string(line_) + ": the rules of " + model_.file +
                             " take too long to check on this input";
        }
        return std::move(reading_);
    }

  private:
    [[noreturn]] static void reject(std::string why) { throw Invalid{std::move(why)}; }
    [[noreturn]] void reject(const std::string& what, const Rule& rule,
                             const std::string& context = "") const {
        reject(what + " breaks " + in_quotes(rule.text) + " (" + model_.place(rule.line) + ")" +
               context);
    }
    [[noreturn]] void reject_layout(const std::string& why) const {
        reject(why + "; the line should be " + in_quotes(layout_line_->text) + " (" +
               model_.place(layout_line_->line) + ")");
    }

    /// The name with its subscripts, as in "a[2][3]". An outer loop of one round gets no subscript.
    std::string name_of(Id id) const {
        const Variable& variable = model_.variables[id];
        std::string subscripts;
        for (Id loop = variable.loop; loop != kRoot; loop = model_.loops[loop].parent) {
            const Id open = state_.loops[loop].phase == State::Phase::open
                                ? loop
                                : model_.twin_around(loop, loop_);
            if (open == kNone) break;
            const bool is_outer = loop != variable.loop || !model_.loops[loop].inner_loops.empty();
            if (!is_outer || state_.loops[open].length != 1)
                subscripts.insert(0, "[" + std::to_string(state_.loops[open].round + 1) + "]");
        }
        return variable.name + (variable.kind <= Variable::Kind::word ? subscripts : "");
    }

    std::string text_of(Id id, Number value, std::string_view word) const {
        return model_.variables[id].word ? in_quotes(word)
                                         : number_text(value, model_.variables[id].decimals);
    }

    std::string shown(Id id) const {
        const State::Slot& slot = state_.slots[id];
        return name_of(id) + (slot.value.is_point() ? " = " + text_of(id, slot.value.low, slot.text)
                                                    : ", which has no value,");
    }

    [[noreturn]] void reject(const Condition& condition, Id id) const {
        std::vector<std::string> values;
        if (const auto& culprit = state_.culprit; culprit && !picks_element(condition.test)) {
            values.push_back(model_.variables[culprit->variable].name + "[" +
                             std::to_string(culprit->round + 1) +
                             "] = " + text_of(culprit->variable, culprit->value, culprit->text));
        }
        const bool names_rounds = condition.needs.size() == 1 && condition.test.op != Op::fold;
        for (const Id need : condition.needs) {
            if (model_.variables[need].kind == Variable::Kind::rounds && !names_rounds) continue;
            values.insert(need == id ? values.begin() : values.end(), shown(need));
        }
        if (values.empty()) reject("the list that ends here", condition.rule);
        reject(values.front(), condition.rule,
               values.size() == 1
                   ? ""
                   : ", where " + text::join({values.begin() + 1, values.end()}, " and "));
    }

    void check(Id id) {
        reading_.seen[id] = reading_.seen[id].joined(state_.slots[id].value);
        for (const Id check : model_.variables[id].checks) {
            const Condition& condition = model_.conditions[check];
            if (state_.are_known(condition.needs) && state_.evaluate(condition.test) != kTrue)
                reject(condition, id);
        }
    }

    void check_groups(Id id) {
        if (const Group* group = groups_.broken_by(id, state_.slots[id].value.low)) {
            std::vector<std::string> values;
            for (const Id member : group->members) values.push_back(shown(member));
            const bool is_loop = group->is_graph() && state_.slots[group->members[0]].value ==
                                                          state_.slots[group->members[1]].value;
            reject(text::join(values, ", "), group->rule,
                   is_loop                                ? ": the edge is a loop"
                   : group->kind == Group::Kind::tree     ? ": the edge closes a cycle"
                   : group->kind == Group::Kind::disjoint ? ": it overlaps an earlier one"
                   : group->kind == Group::Kind::ordered  ? ""
                                                          : ": it has occurred before");
        }
        groups_.add(id);
    }

    void add_choice(Id site, Number value, Id variable) {
        if (detail_ == Detail::verdict) return;
        reading_.forced_choices.push_back(
            {site, 0, 0, static_cast<std::int64_t>(kChoosable.clamp(value))});
        if (detail_ == Detail::labels)
            reading_.labels.push_back(
                {variable, variable == kNone ? "" : name_of(variable), line_});
    }

    void read_word(Id id, std::string_view written) {
        const Variable& variable = model_.variables[id];
        const Word& word = *variable.word;
        state_.slots[id].text = written;
        if (!matcher_.matches(word.pattern, written)) {
            reject(name_of(id) + " = " + in_quotes(written) + ", of length " +
                       std::to_string(written.size()) + ",",
                   {variable.name + " matches " + word.source, word.line});
        }
        if (word.balance && !is_balanced(written))
            reject(name_of(id) + " = " + in_quotes(written), *word.balance);
        if (detail_ != Detail::verdict)
            matcher_.append_choices(word.pattern, written, id, reading_.forced_choices);
        for (std::size_t letters = 0; detail_ == Detail::labels &&
                                      reading_.labels.size() < reading_.forced_choices.size();) {
            const Id site = reading_.forced_choices[reading_.labels.size()].site;
            const bool is_letter = site == id && word.pattern.options.size() == 1 &&
                                   word.pattern.options[0].size() == 1 &&
                                   word.pattern.options[0][0].options.empty() && written.size() > 1;
            reading_.labels.push_back(
                {id, name_of(id) + (is_letter ? "[" + std::to_string(++letters) + "]" : ""),
                 line_});
        }
        state_.set(id, word_value(written));
        state_.set(word.length, written.size());
        for (const Id tally : word.tallies)
            state_.set(tally, count_letters(written, model_.variables[tally].letters));
        check(word.length);
        for (const Id tally : word.tallies) check(tally);
    }

    void read_value(const Node& node, const Node* next) {
        const Variable& variable = model_.variables[node.id];
        const std::string_view written = cursor_.take_value(node, variable, next);
        if (written.empty() &&
            (!variable.word || model_.variables[variable.word->length].range.low > 0))
            reject_layout((is_past_end_ ? "the input ends before " : "the line ends before ") +
                          name_of(node.id));
        if (variable.word) {
            read_word(node.id, written);
        } else if (const auto value = parse_value(written, variable)) {
            state_.set(node.id, *value);
            add_choice(node.id, *value, node.id);
        } else {
            const std::string decimals = (variable.drops_zeros ? "up to " : "") +
                                         text::counted(variable.decimals, "decimal");
            reject_layout(
                name_of(node.id) + " = " + in_quotes(written) + " is not " +
                (variable.decimals == 0 ? "a plain integer" : "a number with " + decimals));
        }
        check(node.id);
        check_groups(node.id);
    }

    void read_items(const std::vector<Node>& items, const Node* after) {
        for (const Node& item : items) {
            const Node* next = &item == &items.back() ? after : &item + 1;
            if (item.kind == Node::Kind::value) {
                read_value(item, next);
            } else if (item.kind == Node::Kind::array) {
                read_array(item, next);
            } else if (!cursor_.take_literal(item)) {
                reject_layout(is_past_end_ ? "the input ends"
                                           : "expected " + in_quotes(item.text) + " at " +
                                                 in_quotes(text::trim(cursor_.rest)));
            }
        }
    }

    void read_array(const Node& array, const Node* next) {
        const auto has_more = [&] {
            LineCursor ahead = cursor_;
            return !ahead.at_end() &&
                   !(next != nullptr && ahead.take_literal(*next) &&
                     (ahead.rest.empty() || ahead.rest.starts_with(' ') || next->is_glued));
        };
        read_loop(array.id, has_more, [&] {
            if (array.is_glued && state_.loops[array.id].round == 0) cursor_.is_at_start = true;
            read_items(array.children, next != nullptr && next->is_glued ? next : &kMoreOfArray);
        });
    }

    template <class HasMore, class ReadRound>
    void read_loop(Id id, const HasMore& has_more, const ReadRound& read_round) {
        const Loop& loop = model_.loops[id];
        const Interval count = loop.count ? state_.evaluate(*loop.count) : Interval::of(0);
        if (!count.is_point() || count.low < 0)
            reject(model_.variables[loop.rounds].name + " (" +
                   model_.place(model_.variables[loop.rounds].line) + ") would be " +
                   (count.is_point() ? number_text(count.low) : "undefined"));
        const std::size_t count_at = reading_.forced_choices.size();
        if (!loop.count) add_choice(loop.rounds, 0, kNone);
        state_.open(id, kChoosable.clamp(count.low));
        groups_.open(id);
        loop_ = id;
        while (loop.count ? state_.loops[id].round < count.low : has_more()) {
            if (--state_.work_left < 0) throw TooMuchWork();
            state_.begin_round(id);
            read_round();
            state_.end_round(id);
        }
        loop_ = loop.parent;
        if (const Group* group = groups_.broken_at_end(id))
            reject(group->joins_all() ? "the graph that ends here is not connected, which"
                                      : "the graph that ends here has a cycle, which",
                   group->rule);
        state_.close(id);
        if (!loop.count && detail_ != Detail::verdict)
            reading_.forced_choices[count_at].value = state_.loops[id].length;
        check(loop.rounds);
        for (const Id total : loop.totals) check(model_.totals[total].variable);
    }

    /// How well a line of the layout matches the next line of the input, which is not consumed.
    enum class Fit : std::uint8_t { none, literals, shape, values };
    Fit fit_of(const Node& line) {
        std::string_view ahead = rest_;
        LineCursor cursor{text::take_line(ahead)};
        Fit fit = Fit::values;
        for (const Node& item : line.children) {
            if (item.kind == Node::Kind::array) return fit;
            if (item.kind == Node::Kind::literal) {
                const bool is_glued = &item != &line.children.back() && (&item + 1)->is_glued;
                if (!cursor.take_literal(item) ||
                    !(is_glued || cursor.rest.empty() || text::is_space(cursor.rest.front())))
                    return Fit::none;
                continue;
            }
            const Variable& variable = model_.variables[item.id];
            const std::string_view written = cursor.take_value(
                item, variable, &item == &line.children.back() ? nullptr : &item + 1);
            const auto value = variable.word ? std::nullopt : parse_value(written, variable);
            if (variable.word ? matcher_.matches(variable.word->pattern, written)
                              : value && variable.range.holds(*value))
                continue;
            fit = std::min(fit, written.empty() ? Fit::literals : Fit::shape);
        }
        return cursor.at_end() ? fit : Fit::literals;
    }

    void read_either(const Node& either) {
        std::size_t best = 0;
        Fit best_fit = Fit::none;
        for (std::size_t i = 0; i < either.children.size() && best_fit != Fit::values; ++i) {
            if (const Fit fit = fit_of(either.children[i]); fit > best_fit) {
                best = i;
                best_fit = fit;
            }
        }
        if (best_fit == Fit::none) {
            next_line();
            reject((is_past_end_ ? "the input ends before a line"
                                 : in_quotes(cursor_.rest) + " is none of the lines") +
                   " under 'either:' (" + model_.place(either.line) + ")");
        }
        add_choice(either.id, best, kNone);
        state_.take_alternative(either, best);
        read_line(either.children[best]);
    }

    void next_line() {
        is_past_end_ = rest_.empty();
        cursor_ = {text::take_line(rest_)};
        ++line_;
    }

    void read_line(const Node& line) {
        next_line();
        layout_line_ = &line;
        if (detail_ == Detail::labels && !is_past_end_) reading_.line_names.push_back(line.text);
        read_items(line.children, nullptr);
        if (!cursor_.at_end()) reject_layout(in_quotes(text::trim(cursor_.rest)) + " is left over");
    }

    void read_block(const Node& block) {
        for (const Node& node : block.children) {
            if (node.kind == Node::Kind::line) read_line(node);
            if (node.kind == Node::Kind::either) read_either(node);
            if (node.kind != Node::Kind::repeat) continue;
            const auto has_more = [&] {
                return !LineCursor{rest_}.at_end() &&
                       (&node == &block.children.back() || fit_of(*(&node + 1)) != Fit::values);
            };
            read_loop(node.id, has_more, [&] { read_block(node); });
        }
    }

    const Model& model_;
    Detail detail_;
    std::string_view rest_;
    LineCursor cursor_;
    int line_ = 0;
    bool is_past_end_ = false;
    const Node* layout_line_ = nullptr;
    Id loop_ = kRoot;
    State state_;
    Groups groups_;
    Matcher matcher_;
    Reading reading_;
};

}  // namespace

Reading read_input(const Model& model, std::string_view input, Detail detail) {
    return Reader(model, input, detail).read();
}

}  // namespace bycatch::constraints
