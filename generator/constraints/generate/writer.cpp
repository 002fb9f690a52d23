#include "generator/constraints/generate/writer.hpp"

#include "generator/constraints/generate/speller.hpp"
#include "generator/constraints/read/line_cursor.hpp"

namespace bycatch::constraints {
namespace {

class Writer {
  public:
    Writer(const Model& model, const InputPlan& plan, const choices::ReplayRequest* request)
        : model_(model), picker_(model, plan, request), speller_(picker_) {}

    Writing write() {
        Writing writing;
        try {
            if (write_all(model_.layout.children)) {
                writing.recording.emplace(std::move(text_),
                                          picker_.chooser ? trace() : choices::Trace());
            }
        } catch (const TooMuchWork&) {
            writing.recording.reset();
        }
        writing.obstacle = picker_.solver.obstacle;
        writing.effort = picker_.effort();
        return writing;
    }

  private:
    choices::Trace trace() {
        return {.choices = std::move(picker_.chooser->made()),
                .has_structure = true,
                .lists = std::move(picker_.lists),
                .labels = model_.labels};
    }

    bool write_all(const std::vector<Node>& nodes) {
        return std::ranges::all_of(nodes, [&](const Node& node) { return write_node(node); });
    }

    void separate(const Node& item) {
        if (needs_space_ && !item.is_glued) text_ += ' ';
        needs_space_ = true;
    }

    bool write_node(const Node& node) {
        switch (node.kind) {
            case Node::Kind::literal:
                if (!node.text.empty()) separate(node);
                text_ += node.text;
                return picker_.spend();
            case Node::Kind::value:
                return write_value(node);
            case Node::Kind::line: {
                needs_space_ = false;
                const bool is_written = write_all(node.children);
                text_ += '\n';
                return is_written && picker_.spend();
            }
            case Node::Kind::either:
                return write_either(node);
            default:
                return write_loop(node);
        }
    }

    bool write_value(const Node& node) {
        const Variable& variable = model_.variables[node.id];
        if (!(variable.word ? speller_.spell(node.id) : picker_.pick(node.id))) return false;
        const State::Slot& slot = picker_.state.slots[node.id];
        if (!variable.word || !slot.text.empty()) separate(node);
        if (variable.word) text_ += slot.text;
        if (!variable.word) append_value(text_, slot.value.low, variable);
        return true;
    }

    bool write_loop(const Node& node) {
        const Loop& loop = model_.loops[node.id];
        if (!loop.count && !picker_.pick(loop.rounds)) return false;
        const Expr chosen{.op = Op::variable, .id = loop.rounds};
        const Expr& count = loop.count ? *loop.count : chosen;
        const Interval length = picker_.state.evaluate(count);
        if (!length.is_point() || !Interval{0, kMostValues}.holds(length.low)) return false;
        const std::size_t list = picker_.begin_list(count, kNone);
        picker_.open(node.id, length.low);
        if (node.is_glued && length.low > 0) needs_space_ = false;
        for (Number round = 0; round < length.low; ++round) {
            picker_.mark_item(list);
            picker_.begin_round(node.id);
            if (--picker_.state.work_left < 0 || !write_all(node.children)) return false;
            picker_.state.end_round(node.id);
        }
        picker_.mark_item(list);
        picker_.state.close(node.id);
        return true;
    }

    bool can_be_written(const Node& line) {
        return std::ranges::all_of(line.children, [&](const Node& item) {
            return item.kind != Node::Kind::value || model_.variables[item.id].word ||
                   !picker_.solver.range(item.id).empty();
        });
    }

    bool write_either(const Node& either) {
        const std::size_t count = either.children.size();
        const Interval all{0, count - 1};
        const auto forced = picker_.forced_choice(either.id, all);
        std::size_t first = forced ? *forced : picker_.defaults.option(either.id, count);
        for (std::size_t i = 0; i < count && !picker_.holds_focus(either, first); ++i)
            first = (first + 1) % count;
        for (std::size_t i = first; i < first + count; ++i) {
            picker_.state.take_alternative(either, i % count);
            if (!can_be_written(either.children[i % count])) continue;
            picker_.note(either.id, all, i % count);
            return write_node(either.children[i % count]);
        }
        return false;
    }

    const Model& model_;
    Picker picker_;
    Speller speller_;
    std::string text_;
    bool needs_space_ = false;
};

}  // namespace

Writing write_input(const Model& model, const InputPlan& plan,
                    const choices::ReplayRequest* request) {
    return Writer(model, plan, request).write();
}

}  // namespace bycatch::constraints
