#include "checker/toolchain/files/source.hpp"

#include <gmock/gmock.h>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/files/local_files.hpp"

namespace bycatch::toolchain {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each as "<name" if it is read and ">name" if it is written.
std::vector<std::string> files_of(std::string_view line, Comments comments = Comments::slashes) {
    std::vector<std::string> files;
    for (const exec::LocalFile& file : find_local_files(tokenize(line, comments)))
        files.push_back((file.written ? ">" : "<") + file.name);
    return files;
}

TEST(LocalFiles, AreFoundHoweverTheNameIsMade) {
    for (
        const char* line :
        {R"(freopen("in/a b.txt", "r", stdin);)", R"(freopen_s(&f, "in/a b.txt", "r", stdin);)",
         R"(std::ifstream file{"./in/a b.txt"};)",
         R"(char name[] = "in/a b.txt"; fopen(name, "rt");)",
         "#define IN \"in/a b.txt\"\nfreopen(IN, \"r\", stdin);",
         R"(new Scanner(new File("in/" + "a b.txt"));)",
         R"(Files.readAllLines(Paths.get("in", "a b.txt"));)",
         R"(fs.readFileSync(__dirname + '/in/a b.txt'))",
         R"(fs.readFileSync(`${__dirname}/in/a b.txt`))", R"(File::open("in/a b.txt"))",
         R"(const p = process.platform === 'linux' ? '/dev/stdin' : 'in/a b.txt'; fs.readFileSync(p, 'utf8'))"}) {
        EXPECT_THAT(files_of(line), ElementsAre("<in/a b.txt")) << line;
    }
    for (const char* line :
         {R"(open(os.path.join(os.path.dirname(__file__), "in", "a b.txt")))",
          R"(open(Path(__file__).parent / "in/a b.txt"))",
          R"(open("in/a b.txt", encoding="ascii"))", R"(open("in/a b.txt" if local else 0))"}) {
        EXPECT_THAT(files_of(line, Comments::hash), ElementsAre("<in/a b.txt")) << line;
    }
}

TEST(LocalFiles, CommentsStreamsLogsAndTheProgramsOwnFilesAreNone) {
    for (const char* line :
         {R"(// freopen("in.txt", "r", stdin);)", R"(/* fopen("in.txt", "r"); */)",
          R"(readFileSync("/dev/stdin"))", "readFileSync(0)", R"(ofstream log("debug.txt");)",
          R"(fopen("state", "r"); fopen("state", "w");)"}) {
        EXPECT_THAT(files_of(line), IsEmpty()) << line;
    }
    EXPECT_THAT(files_of(R"(freopen("answer.txt", "w", stdout);)"), ElementsAre(">answer.txt"));
}

TEST(Source, IsDecodedToUtf8WithPlainLineEnds) {
    EXPECT_EQ(decode_source("// \xBB\xF3\xBE\xEE\r\nx\r\n"), "// 상어\nx\n");
    EXPECT_EQ(decode_source("\xEF\xBB\xBFx"), "x");
    EXPECT_EQ(decode_source("caf\xE9\n"), "café\n");
}

TEST(Words, SplitOnSpacesAndQuotesAlone) {
    EXPECT_THAT(split_words(R"( a 'b c' "d'e"f '' $x;* )"),
                ElementsAre("a", "b c", "d'ef", "", "$x;*"));
    EXPECT_THROW(split_words("a 'b"), Error);
}

}  // namespace
}  // namespace bycatch::toolchain
