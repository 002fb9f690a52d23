#pragma once

// An input format is written once, as calls on a `FormatWalk`. It then serves as a producer of each
// kind that the shrinker meets, and as a validator.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::shrink {

using Numbers = std::vector<std::int64_t>;
/// The values of each name, in order.
using Fields = std::map<char, Numbers>;

enum class Style : std::uint8_t {
    listed,      ///< A constraints file: it names its lists, and mends forced_choices.
    generator,   ///< It draws again until a value is allowed.
    remainder,   ///< As that, with `low + rand() % n`.
    proportion,  ///< As that, with `low + floor(random() * n)`.
    validator,   ///< It gives up on a wish that is not allowed.
};

class FormatWalk {
  public:
    struct Refused {};
    using Allowed = std::function<bool(std::int64_t)>;

    /// Reads.
    explicit FormatWalk(std::string_view input) : rest_(input) {}
    /// Chooses.
    FormatWalk(const choices::ReplayRequest& request, Style style)
        : chooser_(request), random_(request.seed, 0), style_(style) {}

    std::int64_t number(char name, std::int64_t low, std::int64_t high,
                        const Allowed& allowed = {}) {
        separate();
        const std::int64_t value = chooser_ ? choose(name, low, high, allowed) : read_number();
        require(value >= low && value <= high && (!allowed || allowed(value)));
        if (chooser_) made_.input += std::to_string(value);
        fields[name].push_back(value);
        return value;
    }

    /// A character of a word that has the line to itself.
    void letter(char name, std::string_view alphabet) {
        const std::int64_t index = chooser_ ? choose(name, 0, std::ssize(alphabet) - 1, {})
                                            : std::int64_t(alphabet.find(rest_.substr(0, 1)));
        require(index >= 0);
        expect(alphabet[index]);
        fields[name].push_back(index);
    }

    void end_line() {
        expect('\n');
        starts_line_ = true;
    }

    /// `count` is the name whose latest value decides how many items there are.
    void repeat(char count, std::int64_t items, const std::function<void(std::int64_t)>& item) {
        choices::List list{{latest_[count]}, {made()}};
        for (std::int64_t index = 0; index < items; ++index) {
            item(index);
            list.bounds.push_back(made());
        }
        if (chooser_ && style_ == Style::listed) made_.lists.push_back(std::move(list));
    }

    void array(char count, std::int64_t items, char name, std::int64_t low, std::int64_t high) {
        repeat(count, items, [&](std::int64_t) { number(name, low, high); });
        end_line();
    }

    bool is_at_end() const { return rest_.empty(); }
    choices::Recording recording() && {
        made_.choices = std::move(chooser_->made());
        made_.has_structure = style_ == Style::listed;
        return std::move(made_);
    }

    Fields fields;

  private:
    static void require(bool holds) {
        if (!holds) throw Refused();
    }

    std::uint32_t made() { return chooser_ ? chooser_->made().size() : 0; }

    void separate() {
        if (!std::exchange(starts_line_, false)) expect(' ');
    }

    void expect(char c) {
        if (chooser_) made_.input += c;
        require(chooser_ || rest_.starts_with(c));
        if (!chooser_) rest_.remove_prefix(1);
    }

    std::int64_t read_number() {
        const std::string_view token = rest_.substr(0, rest_.find_first_of(" \n"));
        rest_.remove_prefix(token.size());
        const auto value = text::parse(token);
        require(value && std::to_string(*value) == token);
        return *value;
    }

    std::int64_t choose(char name, std::int64_t low, std::int64_t high, const Allowed& allowed) {
        constexpr std::int64_t kRaw = std::int64_t{1} << 31U;
        const bool is_raw = style_ == Style::remainder || style_ == Style::proportion;
        const std::int64_t options = high - low + 1;
        require(options > 0);
        for (;;) {
            require(!chooser_->is_spent());
            choices::Choice choice{choices::Site(name), is_raw ? 0 : low, is_raw ? kRaw - 1 : high};
            const auto wanted = chooser_->wanted(choice.site, choice.low, choice.high);
            choice.value = wanted ? *wanted : choices::uniform(random_, choice.low, choice.high);
            const bool mends = style_ == Style::listed || (style_ == Style::validator && !wanted);
            for (std::int64_t left = options; mends && allowed && !allowed(choice.value); --left) {
                require(left > 0);
                choice.value = choice.value == high ? low : choice.value + 1;
            }
            latest_[name] = made();
            chooser_->note(choice);
            if (!is_raw && (!allowed || style_ != Style::generator)) return choice.value;
            const std::int64_t value = !is_raw ? choice.value
                                       : style_ == Style::remainder
                                           ? low + choice.value % options
                                           : low + choice.value * options / kRaw;
            if (!allowed || allowed(value)) return value;
        }
    }

    std::optional<choices::Chooser> chooser_;
    Random random_{0, 0};
    Style style_ = Style::listed;
    std::string_view rest_;
    choices::Recording made_;
    std::map<char, std::uint32_t> latest_;
    bool starts_line_ = true;
};

using Format = std::function<void(FormatWalk&)>;

/// Nothing if the input is not valid.
inline std::optional<Fields> read_as(const Format& format, std::string_view input) {
    FormatWalk walk(input);
    try {
        format(walk);
    } catch (const FormatWalk::Refused&) {
        return std::nullopt;
    }
    return walk.is_at_end() ? std::optional(std::move(walk.fields)) : std::nullopt;
}

class FormatProducer : public choices::Producer {
  public:
    FormatProducer(Format format, Style style) : format_(std::move(format)), style_(style) {}

    std::optional<choices::Recording> replay(Lane, const choices::ReplayRequest& request) override {
        FormatWalk walk(request, style_);
        try {
            format_(walk);
        } catch (const FormatWalk::Refused&) {
            return std::nullopt;
        }
        return std::move(walk).recording();
    }
    std::string title() const override { return "the format"; }

  private:
    Format format_;
    Style style_;
};

inline std::shared_ptr<choices::Producer> producer_of(Format format, Style style) {
    return std::make_shared<FormatProducer>(std::move(format), style);
}

}  // namespace bycatch::shrink
