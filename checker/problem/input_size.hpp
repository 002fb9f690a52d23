#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch {

/// What may make an input costly, as a number for each of its problem's measures. A measure is a
/// count, or the largest magnitude of some values.
using InputSize = std::vector<double>;

/// Without constraints, the measures are the number of values, the longest word, the largest
/// number, and each of the first numbers, which usually are the sizes.
InputSize size_of_text(std::string_view input);

/// How the inputs of one problem are measured.
struct Measures {
    std::function<InputSize(std::string_view)> of = size_of_text;
    /// For people, each with `{}` in place of its number. Measures without a name are not shown.
    std::vector<std::string> names{"{} values", "words of {} letters", "numbers of {}"};

    /// Names the first measures in which `size` is clearly below `larger`: "n=16,384 and k=100".
    std::string where_less(const InputSize& size, const InputSize& larger) const;
};

/// Whether every measure is so small that even a brute force is quick.
bool is_trivial(const InputSize& size);

/// Raises each measure of `largest` to that of `size`, if that is higher.
void raise_to(InputSize& largest, const InputSize& size);

}  // namespace bycatch
