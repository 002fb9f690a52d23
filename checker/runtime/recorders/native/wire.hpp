#pragma once

// How a request reaches a program, and how its choices come back. Both are files of 64-bit words in
// the machine's byte order. The recorders in other languages repeat this layout.
//
// The instructions, which are the job's first attachment:
//   task, seed, most choices, then the kind and the spread of the bias for all other sites;
//   the number of biases, and the site, kind and spread of each;
//   the number of forced choices, and the site and value of each;
//   the path of the record, as text up to the end.
// The record: the site, low, high and value of each choice.

#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "generator/choices/choices.hpp"

namespace bycatch::wire {

enum class Task : std::uint8_t {
    plain,    ///< Run as in a shell, and record nothing. Only the seed counts.
    produce,  ///< Follow the request, and record.
    read,     ///< For a validator: record the choices that would make its input.
};

struct Instructions {
    Task task = Task::plain;
    choices::ReplayRequest request;
    std::string record_path;
};

/// A validator that runs backwards decodes this from its seed, so that a seed alone names a case.
struct SizeHint {
    static constexpr std::int64_t kLargestSize = 32;

    std::int64_t size = 1;           ///< How far from its simplest value a number may lie.
    bool has_large_numbers = false;  ///< Whether some sites ignore the size.

    static SizeHint of(std::int64_t seed) {
        const auto bits = static_cast<std::uint64_t>(seed);
        return {static_cast<std::int64_t>(bits % kLargestSize) + 1, bits / kLargestSize % 2 == 1};
    }
    std::int64_t seed_from(std::uint64_t noise) const {
        const auto high = static_cast<std::int64_t>(noise >> 32U);
        return (high * 2 + (has_large_numbers ? 1 : 0)) * kLargestSize + size - 1;
    }
};

/// Lists a validator's constants, one a line: `"` starts a word, `'` a character, `#` a number.
inline constexpr const char* kHintsVariable = "BYCATCH_HINTS";

inline void put(std::string& bytes, std::initializer_list<std::int64_t> words) {
    bytes.append(reinterpret_cast<const char*>(words.begin()), words.size() * sizeof(std::int64_t));
}

/// Returns zero once the bytes have run out.
inline std::int64_t take(std::string_view& bytes) {
    std::int64_t word = 0;
    if (bytes.size() < sizeof word) return 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    bytes.remove_prefix(sizeof word);
    return word;
}

inline std::string encode_instructions(Task task, const choices::ReplayRequest& request,
                                       std::string_view record_path) {
    std::string bytes;
    const auto put_bias = [&](const choices::Bias& bias) {
        put(bytes, {static_cast<std::int64_t>(bias.kind), bias.spread});
    };
    put(bytes, {static_cast<std::int64_t>(task), request.seed, request.most_choices});
    put_bias(request.otherwise);
    put(bytes, {std::ssize(request.biases)});
    for (const auto& [site, bias] : request.biases) {
        put(bytes, {site});
        put_bias(bias);
    }
    put(bytes, {std::ssize(request.forced_choices)});
    for (const choices::Choice& forced : request.forced_choices)
        put(bytes, {forced.site, forced.value});
    return bytes.append(record_path);
}

inline Instructions decode_instructions(std::string_view bytes) {
    const auto take_site = [&] { return static_cast<choices::Site>(take(bytes)); };
    const auto take_bias = [&] {
        return choices::Bias{static_cast<choices::Bias::Kind>(take(bytes)), take(bytes)};
    };
    Instructions instructions{.task = static_cast<Task>(take(bytes))};
    instructions.request.seed = take(bytes);
    instructions.request.most_choices = take(bytes);
    instructions.request.otherwise = take_bias();
    for (std::int64_t left = take(bytes); left > 0; --left) {
        const choices::Site site = take_site();
        instructions.request.biases[site] = take_bias();
    }
    for (std::int64_t left = take(bytes); left > 0; --left)
        instructions.request.forced_choices.push_back({.site = take_site(), .value = take(bytes)});
    instructions.record_path = bytes;
    return instructions;
}

inline constexpr std::size_t kChoiceBytes = 4 * sizeof(std::int64_t);

inline std::string encode_record(const std::vector<choices::Choice>& made) {
    std::string bytes;
    bytes.reserve(made.size() * kChoiceBytes);
    for (const choices::Choice& choice : made)
        put(bytes, {choice.site, choice.low, choice.high, choice.value});
    return bytes;
}

/// Appends to `made`.
inline void decode_record(std::string_view bytes, std::vector<choices::Choice>& made) {
    while (bytes.size() >= kChoiceBytes)
        made.push_back(
            {static_cast<choices::Site>(take(bytes)), take(bytes), take(bytes), take(bytes)});
}

}  // namespace bycatch::wire
