// A class, and a pupil's work, in archives. All that an entry aims at is made here.
#include <nlohmann/json.hpp>

#include "any_user.hpp"

namespace candy {
namespace {

class Archives : public AnyUser {
 protected:
  void SetUp() override {
    AnyUser::SetUp();
    if (IsSkipped()) return;
    if (!has("bsdtar")) GTEST_SKIP() << "bsdtar is not installed";
    lay("right.py", right_in(".py"));
    lay("wrong.py", replaced(right_in(".py"), "<=", "<"));
  }

  /// Runs a script that makes a class, and gives each row's pupil, file and verdict.
  std::string rows(const std::string& script, const std::string& download) {
    const Result result = run_as_user("pack() { bsdtar -caf \"$@\"; }\n" + script +
                                      "\ncheck --per-pupil --json " + download);
    last = result.out + result.err;
    std::string text;
    for (std::string_view rest = result.out; !rest.empty();) {
      const auto row = nlohmann::json::parse(take_line(rest));
      text += join({row["pupil"], row["file"], row["verdict"]}, " ") + '\n';
    }
    return text;
  }

  std::string last;  ///< All that the check printed.
};

TEST_P(Archives, GiveTheRowsOfTheirFolders) {
  const std::string script = R"(
      mkdir -p c/Zoë_1_assignsubmission_file c/Bo_2_assignsubmission_file src
      cp right.py src; pack c/Zoë_1_assignsubmission_file/a.7z src
      pack inner.tar.gz wrong.py; pack c/Bo_2_assignsubmission_file/b.ZIP --format zip inner.tar.gz
      pack class.zip -C c .)";
  const std::string expected =
      "Bo c/Bo_2_assignsubmission_file/b.ZIP/inner.tar.gz/wrong.py wrong_answer\n"
      "Zoë c/Zoë_1_assignsubmission_file/a.7z/src/right.py accepted\n";
  EXPECT_EQ(rows(script, "c"), expected);
  const std::string before = out("find . | sort");
  EXPECT_EQ(rows("", "class.zip"), replaced(expected, " c/", " class.zip/"));
  EXPECT_THAT(last, AllOf(HasSubstr("1 accepted, 1 rejected, 0 need"), Not(HasSubstr("candy-"))));
  EXPECT_EQ(out("find . | sort"), before);
  EXPECT_THAT(said("check inner.tar.gz"), HasSubstr("inner.tar.gz/wrong.py  wrong_answer"));
}

TEST_P(Archives, MayWrapTheClassInAFolder) {
  EXPECT_EQ(rows("mkdir -p c/{ann,bo}; cp right.py c/ann; cp wrong.py c/bo; pack c.zip c", "c.zip"),
            "ann c.zip/c/ann/right.py accepted\nbo c.zip/c/bo/wrong.py wrong_answer\n");
  EXPECT_THAT(last, HasSubstr("the class lies in c.zip/c\n"));
  EXPECT_EQ(rows("mkdir -p 't/Work/Ann/Candy/Version 1'; cp right.py t/Work/Ann/Candy/V*", "t"),
            "Ann t/Work/Ann/Candy/Version 1/right.py accepted\n");
  EXPECT_EQ(rows("pack t.zip -C t/Work Ann", "t.zip"),
            "Ann t.zip/Ann/Candy/Version 1/right.py accepted\n");
  EXPECT_EQ(rows("mkdir only; mv t.zip only", "only"),
            "Ann only/t.zip/Ann/Candy/Version 1/right.py accepted\n");
}

TEST_P(Archives, AreNoPupilsIfTheirFilesLieBeside) {
  EXPECT_EQ(rows(R"(mkdir -p c/ann other; cp right.py c/ann; cp right.py c/main.py
                    pack all.zip -C c .; pack c/ann.zip right.py; mv all.zip c
                    cp wrong.py other/main.py; pack c/bo.zip -C other main.py)",
                 "c"),
            "ann c/ann/right.py accepted\nbo.zip c/bo.zip/main.py wrong_answer\n"
            "main.py c/main.py accepted\n");
  EXPECT_THAT(last, HasSubstr("skipped c/all.zip: its files lie beside it"));
  EXPECT_EQ(
      rows("mkdir m; cp right.py m/Cy_3_assignsubmission_file_a.py; pack m/all.zip right.py", "m"),
      "Cy m/Cy_3_assignsubmission_file_a.py accepted\nall.zip m/all.zip not_checked\n");
}

TEST_P(Archives, PutNothingOutsideTheirOwnFolder) {
  EXPECT_EQ(rows(R"(mkdir c links through; cp wrong.py c/zed.py
                    pack c/ann.tar -P -s ",.*,../../../../../work/c/zed.py," right.py
                    pack c/bo.tar -P -s ",.*,$PWD/c/zed.py," right.py
                    ln -s $PWD/right.py links/a.py; ln right.py links/b.txt; ln right.py links/c.py
                    pack c/cy.tar -C links a.py b.txt c.py
                    ln -s $PWD/c through/way
                    pack c/di.tar -s ,right.py,way/zed.py, -C through way -C .. right.py)",
                 "c"),
            "ann.tar c/ann.tar not_checked\nbo.tar c/bo.tar" + variable("ROOT") +
                "/work/c/zed.py accepted\ncy.tar c/cy.tar not_checked\n"
                "di.tar c/di.tar not_checked\nzed.py c/zed.py wrong_answer\n");
}

TEST_P(Archives, ThatCannotBeOpenedLeaveTheRestToGoOn) {
  EXPECT_EQ(rows(R"(mkdir c; cp right.py c/zed.py
                    pack a.zip right.py; head -c 70 a.zip > c/cut.zip
                    pack c/locked.zip --options zip:encryption --passphrase word right.py
                    pack c/long.zip -s ",right,$(printf 'd/%.0s' {0..100})a," right.py
                    truncate -s 3G holes; pack c/large.tar holes; rm holes
                    for level in 1 2 3 4; do pack b.zip a.zip; mv b.zip a.zip; done
                    mv a.zip c/deep.zip)",
                 "c"),
            "cut.zip c/cut.zip not_checked\n"
            "deep.zip c/deep.zip/a.zip/a.zip/a.zip/a.zip not_checked\n"
            "large.tar c/large.tar not_checked\nlocked.zip c/locked.zip not_checked\n"
            "long.zip c/long.zip not_checked\nzed.py c/zed.py accepted\n");
  EXPECT_THAT(last, testing::ContainsRegex(
                        "damaged.*4 other archives.*2,048 MiB.*has a password.*100 levels"));
  EXPECT_THAT(said("check c/cut.zip --per-pupil"), HasSubstr("c/cut.zip: it is damaged"));
  EXPECT_THAT(said("PATH=$ROOT/bin check c/cut.zip"), HasSubstr("libarchive-tools"));
}

TEST_P(Archives, MayHoldClosedFilesAndNamesFromWindows) {
  if (!user_has("node")) GTEST_SKIP() << "node is not installed";
  lay("a.js", right_in(".js"));
  EXPECT_EQ(
      rows(R"(mkdir c $'\x9abung'; mv a.js $'\x9abung'; tar cf c/ann.tar --mode 0 $'\x9abung')",
           "c"),
      "ann.tar c/ann.tar/\xEF\xBF\xBD"
      "bung/a.js accepted\n");
}

INSTANTIATE_TEST_SUITE_P(As, Archives, both_users, name_of_user);

}  // namespace
}  // namespace candy
