// Whose files are whose in a platform's download.
#include "classes/listing.hpp"
#include "classes/platforms.hpp"
#include "shell.hpp"

namespace candy {
namespace {

class ClassDownload : public Shell {
 protected:
  /// What is said of a folder with these files, and then each pupil's id and uploads.
  std::string pupils_with(const Strings& files) {
    const std::filesystem::path folder = trim(out("rm -rf c; mkdir c; realpath c"));
    for (const std::string& file : files) {
      create_directories((folder / file).parent_path());
      if (!file.ends_with('/')) put("c/" + file, "");
    }
    std::string text;
    const Roll roll = roll_of(contents_of(folder));
    if (!roll.platform.empty()) text += "this is " + roll.in_words() + '\n';
    for (const Pupil& pupil : roll.pupils) {
      text += pupil.name + " [" + pupil.id + "]";
      for (const Upload& upload : pupil.uploads) text += ' ' + upload.name;
      text += '\n';
    }
    return text;
  }
};

TEST_F(ClassDownload, FromMoodleTellsNamesakesApart) {
  EXPECT_EQ(
      pupils_with({"Zoë Li_7_assignsubmission_file_a_1.py", "Zoë Li_8_assignsubmission_file_b.py",
                   "Zoë Li_8_assignsubmission_onlinetext_onlinetext.html", ".DS_Store",
                   "Participant_9_assignsubmission_file_/c.py"}),
      "this is a download from Moodle, with 3 pupils\n"
      "Participant [9] Participant_9_assignsubmission_file_\n"
      "Zoë Li [7] a_1.py\nZoë Li [8] b.py onlinetext.html\n");
}

TEST_F(ClassDownload, FromCanvasHasThePupilsOwnNames) {
  EXPECT_EQ(
      pupils_with({"ann_1_900_hw_2_2026_a.py", "bo_LATE_2_901_Main-2.java",
                   "bo_LATE_2_902_part-1.c", "bo_LATE_2_903_part-2.c", "de_la_cy_3_text.html"}),
      "this is a download from Canvas, with 3 pupils\n"
      "ann [1] hw_2_2026_a.py\nbo [2] Main.java part-1.c part-2.c\nde_la_cy [3] text.html\n");
  EXPECT_EQ(
      pupils_with({"anon_x1Y2z_900_a.py", "LATE_anon_12345_901_b.py"}),
      "this is a download from Canvas, with 2 pupils\nanon [12345] b.py\nanon [x1Y2z] a.py\n");
}

TEST_F(ClassDownload, FromBlackboardHasTheLastAttempt) {
  EXPECT_EQ(pupils_with({"Week_1_a_li_attempt_2026-09-30-23-00-00_old.py",
                         "Week_1_a_li_attempt_2026-10-01-08-00-00_new.py",
                         "Week_1_b_li_attempt_2026-09-01-08-00-00.txt"}),
            "this is a download from Blackboard, with 2 pupils\n"
            "a_li [a_li] new.py\nb_li [b_li] receipt.txt\n");
}

TEST_F(ClassDownload, FromTeamsHasTheLastVersionAndThoseWithNone) {
  EXPECT_EQ(pupils_with({"Bo/Candy/Version 9/a.py", "Bo/Candy/Version 10/a.py", "Ann/Candy/"}),
            "this is a download from Teams, with 2 pupils\nAnn [] Ann\nBo [] Version 10\n");
}

TEST_F(ClassDownload, FromBlackboardIsNotTakenForCanvas) {
  EXPECT_EQ(pupils_with({"Lab_1_20231234_attempt_2026-10-01-08-00-00_a.py",
                         "Lab_1_20231235_attempt_2026-10-01-09-00-00_a.py"}),
            "this is a download from Blackboard, with 2 pupils\n"
            "20231234 [20231234] a.py\n20231235 [20231235] a.py\n");
}

TEST_F(ClassDownload, FromMoodleOutlastsAStrayEntry) {
  EXPECT_EQ(pupils_with({"Default group_assignsubmission_file/a.py", "download.zip",
                         "submission_metadata.yml"}),
            "this is a download from Moodle, with 1 pupil\n"
            "Default group [] Default group_assignsubmission_file\ndownload.zip []\n");
}

TEST_F(ClassDownload, FromGradescopeIsKnownByItsList) {
  EXPECT_THAT(pupils_with({"submission_1/a.py", "submission_metadata.yml"}),
              HasSubstr("Gradescope"));
  EXPECT_EQ(pupils_with({"submission_1/a.py"}), "submission_1 [] submission_1\n");
}

TEST_F(ClassDownload, FromCanvasOutlastsAStrayEntryUnlessItsNamesAreDoubtful) {
  EXPECT_EQ(pupils_with({"ann_1_900_a.py", "ann_1_901_b.py", "bo_2_902_a.py", "notes.txt"}),
            "this is a download from Canvas, with 2 pupils\n"
            "ann [1] a.py b.py\nbo [2] a.py\nnotes.txt []\n");
  EXPECT_THAT(pupils_with({"lab_1_900_a.py", "lab_1_901_b.py", "bo.py"}), Not(HasSubstr("Canvas")));
  EXPECT_EQ(pupils_with({"hw_1_2_ann.py", "hw_1_2_bo.py"}),
            "hw_1_2_ann.py [] hw_1_2_ann.py\nhw_1_2_bo.py [] hw_1_2_bo.py\n");
}

}  // namespace
}  // namespace candy
