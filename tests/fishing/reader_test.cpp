#include "fishing/reader.hpp"

#include <gmock/gmock.h>

#include "generator/fishing/generator.hpp"
#include "tests/fishing/support/inputs.hpp"
#include "tests/fishing/support/reader_properties.hpp"

namespace bycatch {
namespace {

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

/// The case as someone might paste it, with 41 as its labelled answer.
std::string pasted_form(const Instance& instance, Random& random) {
    const std::string mark = random.pick({"", "", "//", "// ", "# "});
    const std::string newline = random.pick({"\n", "\r\n", "\n\n", " \n"});
    const bool ascii = random.one_in(2);
    const std::string space =
        ascii ? random.pick({" ", "\t", "  "}) : random.pick({" ", "\u00A0", "\u3000"});
    std::string body = to_text(instance);
    if (random.one_in(5)) body = text::replace_all(body, "\n", " ") + "\n";
    const std::string title =
        ascii ? random.pick({"", "in:\n", "Sample input 1\n"}) : random.pick({"", "예제 입력 2\n"});
    const std::string answer = ascii ? random.pick({"out:\n41", "= 41", "ans: 41"})
                                     : random.pick({"정답 41", "정답 : 41"});

    const std::string whole = title + body + answer;
    std::string pasted;
    for (const std::string_view line : text::lines(whole))
        pasted += mark + text::replace_all(line, " ", space).append(newline);
    if (ascii && random.one_in(3)) return as_utf16(pasted);
    return random.pick({"", "\xEF\xBB\xBF"}) + pasted;
}

TEST(Reader, EveryPastedFormGivesTheCleanCase) {
    const Generator generator(1, profile_named("small"));
    for (int number = 1; number <= 3'000; ++number) {
        Random random(2, number);
        const std::string pasted = pasted_form(generator(number), random);
        const Reading reading = read_case(pasted);
        ASSERT_EQ(reading.instance, generator(number)) << pasted;
        ASSERT_EQ(reading.answer, 41) << pasted;
    }
}

TEST(Reader, DamagedInputIsReadConsistentlyOrRefused) {
    const Generator generator(3, profile_named("tiny"));
    for (int number = 1; number <= 20'000; ++number) {
        Random random(4, number);
        std::string bytes =
            random.one_in(2) ? to_text(generator(number)) : pasted_form(generator(number), random);
        for (int edits = random.in({1, 3}); edits > 0 && !bytes.empty(); --edits) {
            const int at = random.below(bytes.size());
            const int length = random.in({0, 2});
            bytes.replace(at, length,
                          random.pick({"", "0", "-", "\n", " ", "99999999999999999999", "x", "\xFF",
                                       "//", "1000"}));
        }
        ASSERT_EQ(reader_fault(bytes), "") << bytes;
    }
}

TEST(Reader, ReadsLabelsInCp949) {
    EXPECT_EQ(read_case("2 2 0\r\n\xC1\xA4\xB4\xE4 7\r\n").answer, 7);
}

TEST(Reader, RefusesWithTheLineAndTheCause) {
    const std::vector<std::tuple<std::string, int, std::string>> refusals{
        {"", 1, "R C M"},
        {"1 5 0\n", 1, "R"},
        {"1001 5 0\n", 1, "1,000"},
        {"1000 1000 999999999\n", 1, "M"},
        {"2 2 2\n1 1 0 1 1\n", 2, "2"},
        {"2 2 1\n1 1 0 1 1\n2 2 0 1 2\n", 3, "more lines"},
        {"2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", 3, "cell"},
        {"2 2 1\n1 1 fast 1 1\n", 2, "fast"},
        {"2 2 1\n1 1 0 5 1\n", 2, "direction"},
        {"2 2 1\n3 1 0 1 1\n", 2, "row"},
        {"2 2 1\n1 1 0 1\n", 2, "5 numbers"},
        {"2 2 1\n1 1 0 1 1\n7\n", 3, "label"},
    };
    for (const auto& [bytes, line, cause] : refusals) {
        try {
            read_case(bytes);
            ADD_FAILURE() << "accepted: " << bytes;
        } catch (const InputError& error) {
            EXPECT_EQ(error.line(), line) << bytes;
            EXPECT_THAT(error.what(), testing::HasSubstr(cause)) << bytes;
        }
    }
}

}  // namespace
}  // namespace bycatch
