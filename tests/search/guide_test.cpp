// The parts of the guided search, with no program to run.

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "checker/problem/producers/blueprint.hpp"
#include "checker/search/answer_spread.hpp"
#include "checker/search/guide/corpus.hpp"
#include "checker/toolchain/files/literals.hpp"
#include "tests/constraints/support/files.hpp"

namespace bycatch {
namespace {

using testing::ElementsAre;

std::shared_ptr<const Specimen> specimen_of(const std::string& name, std::size_t choices) {
    return std::make_shared<Specimen>(
        Specimen{choices::Recording(name, {.choices = std::vector<choices::Choice>(choices)})});
}

std::vector<std::string> names_in(Corpus& corpus) {
    corpus.tidy();
    std::vector<std::string> names;
    for (const Specimen* specimen : corpus.specimens()) names.push_back(specimen->recording.input);
    return names;
}

TEST(Corpus, KeepsTheClosestInputForAFeatureAndThenTheShortest) {
    Corpus corpus;
    corpus.offer(specimen_of("first", 5), {{.key = 1}, {.key = 2, .distance = 9}});
    corpus.offer(specimen_of("longer", 6), {{.key = 1}, {.key = 2, .distance = 9}});
    EXPECT_THAT(names_in(corpus), ElementsAre("first"));
    corpus.offer(specimen_of("closer", 50), {{.key = 1}, {.key = 2, .distance = 8}});
    corpus.offer(specimen_of("shorter", 4), {{.key = 1}, {.key = 2, .distance = 20}});
    EXPECT_THAT(names_in(corpus), ElementsAre("shorter", "closer"));
}

TEST(Corpus, StaysBoundedByDroppingTheCommonestFeatures) {
    Corpus corpus;
    corpus.offer(specimen_of("rare", 1), {{.key = 0}});
    for (std::uint64_t key = 1; key < 3 * Corpus::kMostSpecimens; ++key) {
        for (int hit = 0; hit < 2; ++hit) corpus.offer(specimen_of("common", 1), {{.key = key}});
    }
    EXPECT_THAT(names_in(corpus),
                testing::AllOf(testing::SizeIs(testing::Le(Corpus::kMostSpecimens)),
                               testing::Contains("rare")));
}

TEST(Literals, AreFoldedAsPeopleWriteConstants) {
    const auto literals = [](std::string_view code) {
        return toolchain::literals_in(toolchain::tokenize(code, toolchain::Comments::slashes));
    };
    EXPECT_THAT(literals("M = 1e9 + 7; // 5"), ElementsAre("1000000000", "7", "1000000007"));
    EXPECT_THAT(literals("10**9+9"), testing::Contains("1000000009"));
    EXPECT_THAT(literals("(1LL << 61) - 1"), testing::Contains("2305843009213693951"));
    EXPECT_THAT(literals("f(1'000, x2, 0x10)"), ElementsAre("1000", "16"));
    EXPECT_THAT(literals(R"(printf("%d is NO\n", 'x'))"), ElementsAre("is", "NO", "x"));
}

std::string shaped(const std::string& file, std::string_view name, std::int64_t size) {
    const auto generator =
        std::make_shared<constraints::Generator>(constraints::generator_of(file));
    const Builder builder(
        std::make_shared<StudiedProducer>(generator, 1, /*has_raw_choices=*/false));
    const auto shape = std::ranges::find(choices::shapes(), name, &choices::Shape::name);
    return builder.build(Lane::main, builder.plain(&*shape, 5), 100'000, size).value().input;
}

TEST(Blueprints, GiveOneTestOfTheWantedSizeAndShape) {
    EXPECT_EQ(shaped("t\nrepeat t:\n  n\n  a[n]\nwhere\n1 <= t, n <= 99\n1 <= a <= 6",
                     "rising then falling", 6),
              "1\n6\n1 3 5 6 4 2\n");
    EXPECT_THAT(shaped("s t\nwhere\ns, t matches [ab]{1,99}", "Thue-Morse", 8),
                testing::AnyOf("abbabaab baababba\n", "baababba abbabaab\n"));
    EXPECT_THAT(shaped("s\nwhere\ns matches [ab]{1,99}", "Fibonacci word", 13),
                testing::AnyOf("abaababaabaab\n", "babbababbabba\n"));
}

TEST(Blueprints, MultiplesOfABucketCountAllCollideInARealHashSet) {
    const std::string input = shaped("n\na[n]\nwhere\n1 <= n <= 3000\n1 <= a <= 10^9",
                                     "multiples of a bucket count", 3'000);
    std::unordered_set<std::int64_t> set;
    const std::vector<std::string_view> tokens = text::tokens(input);
    for (const std::string_view token : std::span(tokens).subspan(1))
        set.insert(text::parse(token).value());
    EXPECT_GT(set.bucket_size(0), 1'000);
}

TEST(AnswerSpread, IsToldOnlyWhereOneAnswerDominates) {
    const Measures measures{.names = {"n={}"}};
    AnswerSpread spread;
    for (int size = 1; size <= 200; ++size) spread.note("NO\nNO\n", {static_cast<double>(size)});
    EXPECT_EQ(spread.describe(measures), "Every answer was NO.");
    spread.note("YES\n", {8});
    EXPECT_EQ(spread.describe(measures), "The answer was NO in 99%; no YES above n=8.");
    for (int line = 0; line < 100; ++line) spread.note("YES\n", {8});
    EXPECT_EQ(spread.describe(measures), "");
}

}  // namespace
}  // namespace bycatch
