// `candy check` on a whole class's programs.
#include "shell.hpp"
#include "text/words.hpp"

namespace candy {
namespace {

class Class : public Shell {
 protected:
  /// The CSV's first columns, without the further lines of any feedback.
  std::string rows(const std::string& arguments, int columns) {
    return run(prefix + "candy check --cases 8 --time-limit 20 --format csv " + arguments +
               " | grep -E 'verdict,|,(accepted|[a-z]+_[a-z]+),' | cut -d, -f1-" +
               std::to_string(columns))
        .out;
  }

  /// A notebook with a note and then one cell of code, whose lines are JSON strings.
  static std::string notebook(const std::string& lines) {
    return R"({"cells": [{"cell_type": "markdown", "source": "My work"},
                         {"cell_type": "code", "source": ["%matplotlib inline\n", "!ls"]},
                         {"cell_type": "code", "source": )" +
           lines + "}]}";
  }

  const std::string right = "x, y = map(int, input().split()); print('B' if x <= y else 'A')";
  const std::string rules = "def winner(x, y): return 'B' if x <= y else 'A'\n";
  const std::string uses_rules =
      "from rules import winner\nx, y = map(int, input().split())\nprint(winner(x, y))\n";
  std::string prefix;
};

TEST_F(Class, GetsOneRowEach) {
  const std::string reads = "x, y = map(int, input().split())\n";
  run("mkdir -p class/eve class/.git");
  put("class/=ann.py", reads + "print('B' if x <= y else 'A')");
  put("class/bo.py", reads + "print('=1+1')");
  put("class/cy.c", "int main(void) { return missing; }");
  put("class/eve/a.py", reads + "print('B wins' if x < y else 'A wins')");
  put("class/.git/hook.py", "");
  put("class/notes.txt", "");
  const std::string check = "candy check --cases 8 --time-limit 20 ";
  const Result table = run(check + "class");
  EXPECT_EQ(table.status, 1);
  EXPECT_EQ(table.err,
            "candy: skipped class/notes.txt: no source\n1 accepted, 3 rejected, 0 need a look\n");
  EXPECT_THAT(table.out, testing::MatchesRegex(
                             "file +verdict +logic +input +expected +got +hint\n"
                             "class/=ann.py +accepted +right\n"
                             "class/bo.py +wrong_answer +0 0 +B +=1.1 +It prints the same[^\n]*\n"
                             "class/cy.c +compile_error +[^\n]*missing[^\n]*\n"
                             "class/eve/a.py +wrong_answer +wrong +0 0 +B +A wins +[^\n]*ties.*"));
  EXPECT_THAT(run("cd class; " + check + "=ann.py bo.py --format csv").out,
              HasSubstr("\n'=ann.py,accepted,right,,,,\nbo.py,wrong_answer,,0 0,B,'=1+1,"));
  EXPECT_THAT(run(check + "class/=ann.py class/=ann.py --json").out,
              testing::MatchesRegex(R"((."file":"class/=ann.py",[^}]*"logic":"right".)"
                                    "\n){2}"));
  const Result missing = run(check + "class/=ann.py gone.py --json");
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.out, AllOf(HasSubstr("accepted"), HasSubstr("not_checked")));
}

TEST_F(Class, GivesEachPupilTheRowOfTheirBestProgram) {
  run("mkdir -p c/{ann/env/bin,bo,cy,di/src,__MACOSX,.hidden,tools/lib}; "
      "touch c/{ann/env,di,tools}/pyvenv.cfg");
  for (const char* clutter : {"ann/env/bin", "__MACOSX", ".hidden", "tools/lib"}) {
    put("c/" + std::string(clutter) + "/a.py", right);
  }
  put("c/ann/a.py", "print(");
  put("c/ann/b.py", replaced(right, "<=", "<"));
  put("c/ann/c.py", replaced(right, "x <= y", "x <= y < 99"));
  put("c/bo/a.py", replaced(right, "x <= y", "x <= y < 99"));
  put("c/bo/b.py", right + "; print('Bye')");
  put("c/cy/a_test.py", "");
  put("c/cy/b.py", right);
  put("c/di/src/a.py", right);
  put("c/=ed.py", right);
  EXPECT_EQ(rows("c --per-pupil", 4),
            "pupil,file,verdict,logic\n"
            "'=ed.py,c/=ed.py,accepted,right\n"
            "ann,c/ann/c.py,wrong_answer,wrong\n"
            "bo,c/bo/b.py,wrong_answer,right\n"
            "cy,c/cy/b.py,accepted,right\n"
            "di,c/di/src/a.py,accepted,right\n");
  EXPECT_THAT(run("rm -r c/[a-z]*; candy check c --per-pupil --cases 8 --json").out,
              testing::StartsWith(R"({"pupil":"=ed.py","file":"c/=ed.py",)"));
  EXPECT_THAT(error("candy check c c --per-pupil"), HasSubstr("one folder"));
}

TEST_F(Class, SaysWhatAPupilHandedInInstead) {
  run("mkdir -p c/ann c/bo; touch c/bo/{a.docx,b.jar} c/cy.pdf");
  const Result table = run("candy check c --per-pupil");
  EXPECT_EQ(table.status, 2);
  EXPECT_THAT(table.out, testing::MatchesRegex("pupil +file [^\n]*\n"
                                               "ann +c/ann +not_checked [^\n]*is empty[^\n]*\n"
                                               "bo [^\n]*only a.docx, b.jar. Ask[^\n]*\n"
                                               "cy.pdf [^\n]*only cy.pdf. Ask[^\n]*\n"));
  EXPECT_THAT(error("candy check c/ann"), HasSubstr("c/ann: It holds no source file"));
}

TEST_F(Class, SaysHowAPupilsOtherProgramsDid) {
  run("mkdir -p c/ann");
  put("c/ann/a.py", right);
  put("c/ann/b.py", "print(");
  const std::string others = "Also handed in: b.py (compile_error).";
  EXPECT_THAT(rows("c --per-pupil", 9),
              HasSubstr("c/ann/a.py,accepted,right,,,," + others + ",\n"));
  EXPECT_THAT(run("candy check c --per-pupil --cases 8 --json").out,
              HasSubstr(others + R"(","logic":"right","id":"","feedback":"Accepted)"));
}

TEST_F(Class, JudgesNeitherHelpersNorTests) {
  run("mkdir -p c/{ann,bo/tests,cy,di/test}");
  put("c/ann/main.py",
      "import rules\nif __name__ == '__main__':\n"
      "  print(rules.winner(*map(int, input().split()[::-1])))");
  put("c/ann/rules.py", "import main\n" + rules);
  put("c/bo/candy.py", "# TODO");
  put("c/bo/tests/reference.py", rules);
  put("c/bo/test_candy.py", "import candy\n" + rules);
  put("c/cy/candy_test.py", rules);
  put("c/di/test/main.py", right);
  put("c/di/test/__init__.py", "");
  EXPECT_EQ(rows("c --per-pupil --loose", 3),
            "pupil,file,verdict\nann,c/ann/main.py,wrong_answer\nbo,c/bo/candy.py,wrong_answer\n"
            "cy,c/cy,not_checked\ndi,c/di/test/main.py,accepted\n");
  EXPECT_EQ(rows("c/ann c/bo", 1), "file\nc/ann/main.py\nc/bo/candy.py\n");
}

TEST_F(Class, TakesAJavaProjectAsEclipseMakesIt) {
  if (!has("javac")) GTEST_SKIP() << "There is no javac.";
  run("mkdir -p c/ann/src/hw");
  put("c/ann/src/module-info.java", "module homework {}");
  put("c/ann/src/hw/Rules.java",
      "package hw; class Rules { static char winner(long x, long y) { return x <= y ? 'B' : 'A'; } "
      "}");
  put("c/ann/src/hw/Main.java", R"(package hw;
      public class Main { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        System.out.println(Rules.winner(in.nextLong(), in.nextLong()));
      } })");
  EXPECT_THAT(rows("c --per-pupil", 9),
              HasSubstr("id\nann,c/ann/src/hw/Main.java,accepted,right,,,,,\n"));
}

TEST_F(Class, KeepsClassmatesApart) {
  run("mkdir -p c/bo; ln -s ../cy.py c/bo/a.py");
  put("c/ann.py", "import statistics\n" + right);
  put("c/cy.py", right);
  put("c/statistics.py", "raise SystemExit(1)");
  EXPECT_EQ(rows("c --per-pupil", 3),
            "pupil,file,verdict\nann.py,c/ann.py,accepted\nbo,c/bo,not_checked\n"
            "cy.py,c/cy.py,accepted\nstatistics.py,c/statistics.py,runtime_error\n");
}

TEST_F(Class, PutsAPupilsRenamedFilesTogether) {
  run("mkdir c; touch c/bo_102_text.html");
  put("c/ann_LATE_0101_9001_main-1.py", uses_rules);
  put("c/ann_LATE_0101_9002_rules-1.py", rules);
  const Result table = run("candy check c --per-pupil --cases 8 --time-limit 20 --format csv");
  EXPECT_THAT(table.err, HasSubstr("from Canvas, with 2 pupils"));
  EXPECT_THAT(table.out, testing::MatchesRegex(
                             "pupil,file,[a-z,]*,hint,id,feedback\n"
                             "ann,c/ann_LATE_0101_9001_main-1.py,accepted,right,,,,,0101,.*\n"
                             "bo,c/bo_102_text.html,not_checked,[^\n]*,102,\n"));
}

TEST_F(Class, IsMarkedAgainIntoItsOwnFolder) {
  run("mkdir c");
  put("c/a;=1+1;_101_9001_a.py", right);
  const std::string check = "candy check c --per-pupil --cases 8 --time-limit 20 --format csv ";
  const std::string first = run(check + "> c/marks.txt; cat c/marks.txt").out;
  EXPECT_THAT(first, AllOf(HasSubstr(",accepted,right,,,,,101,"), Not(HasSubstr(";="))));
  put("c/marks.csv", "Last week's");
  EXPECT_EQ(run(check + "-o c/marks.csv && " + check + "-o c/marks.csv && cat c/marks.csv").out,
            "\xEF\xBB\xBF" + first);
}

TEST_F(Class, LosesNoWorkToTheOutput) {
  run("mkdir -p c/ann; echo work | tee c/bo.zip c/ann/package.json");
  put("c/ann/main.py", uses_rules);
  put("c/ann/rules.py", rules);
  for (const char* arguments :
       {"-o c/ann/main.py c/ann/main.py", "-o c/ann/rules.py c/ann/main.py", "-o c/ann/rules.py c",
        "-o c/ann/main.py -- python3 c/ann/main.py", "-o c/ann/rules.py -- python3 c/ann/main.py",
        "-o c/ann/main.py -- sh -c 'python3 c/ann/main.py'", "-o c/bo.zip c --per-pupil",
        "-o c/ann/package.json c --per-pupil"}) {
    EXPECT_THAT(run(std::string("candy check ") + arguments).err, HasSubstr("-o would replace"))
        << arguments;
  }
  EXPECT_EQ(out("cat c/ann/{main,rules}.py c/bo.zip"), uses_rules + rules + "work\n");
}

TEST_F(Class, WritesEachRowAsItComes) {
  run("mkdir c; mkfifo rows");
  put("c/ann.py", right);
  put("c/bo.py", "import time; time.sleep(600)");
  EXPECT_EQ(run("candy check c --per-pupil --cases 8 --time-limit 600 --format csv > rows & "
                "timeout 60 head -2 rows | cut -d, -f1,3; kill $!; wait")
                .out,
            "pupil,verdict\nann.py,accepted\n");
}

TEST_F(Class, ReadsNotebooksAndTextFiles) {
  run("mkdir c");
  put("c/b.PY.txt", "\xEF\xBB\xBF" + right + "\r\n");
  put("c/cut.ipynb", notebook("[]").substr(0, 50));
  put("c/random.ipynb", notebook(R"(["import random\n", ")" + right + "\"]"));
  put("c/value.ipynb", notebook(R"(["display = 0\n", ")" + replaced(right, "print", "") + "\"]"));
  EXPECT_EQ(
      rows("c --per-pupil", 3),
      "pupil,file,verdict\nb.PY.txt,c/b.PY.txt,accepted\ncut.ipynb,c/cut.ipynb,compile_error\n"
      "random.ipynb,c/random.ipynb,accepted\nvalue.ipynb,c/value.ipynb,accepted\n");
  EXPECT_EQ(rows("c/random.ipynb", 2), "file,verdict\nc/random.ipynb,accepted\n");
  EXPECT_THAT(error("candy check c/cut.ipynb"), HasSubstr("not a whole notebook"));
}

TEST_F(Class, BlamesNoNotebookForTheLackOfIPython) {
  run("mkdir c");
  const auto put_notebook = [&](const std::string& name, const std::string& line) {
    put("c/" + name + ".ipynb", notebook("[\"" + line + "\\n" + right + "\"]"));
  };
  // A library such as matplotlib looks for IPython in this way, and then uses more of it.
  put_notebook("a", "import sys, IPython.display; assert 'IPython' not in sys.modules");
  put_notebook("b", "from IPython.core.display import HTML");
  put_notebook("c", "import asyncio; await asyncio.sleep(0)");
  put_notebook("d", "from IPython.display import HTML; HTML('a').data");
  put_notebook("e", "get_ipython().system('ls')");
  put_notebook("f", "from IPython.display import HTML; HTML(1 // 0)");
  put_notebook("g", "%pylab inline\\nsqrt(4)");
  EXPECT_EQ(rows("c", 2),
            "file,verdict\nc/a.ipynb,accepted\nc/b.ipynb,not_checked\nc/c.ipynb,not_checked\n"
            "c/d.ipynb,not_checked\nc/e.ipynb,not_checked\nc/f.ipynb,runtime_error\n"
            "c/g.ipynb,not_checked\n");
}

TEST_F(Class, LetsNoDraftDecideTheMark) {
  run("mkdir -p c/ann; echo text > c/ann/final.zip");
  put("c/ann/draft.py", replaced(right, "<=", "<"));
  EXPECT_EQ(rows("c --per-pupil", 3), "pupil,file,verdict\nann,c/ann/final.zip,not_checked\n");
  put("c/ann/draft.py", right);
  EXPECT_EQ(rows("c --per-pupil", 3), "pupil,file,verdict\nann,c/ann/draft.py,accepted\n");
}

TEST_F(Class, MarksNobodyIfATeachersNamesLookLikeCanvas) {
  run("mkdir c");
  put("c/lab_3_20231234_main.py", uses_rules);
  put("c/lab_3_20231235_rules.py", rules);
  EXPECT_THAT(rows("c --per-pupil", 3), HasSubstr("main.py,accepted"));
  put("c/lab_3_20231236_main.py", right);
  put("c/LAB_4_20231237_main.py", right);
  EXPECT_THAT(error("candy check c --per-pupil"),
              AllOf(HasSubstr("every pupil would be called"), HasSubstr("in a folder")));
}

TEST_F(Class, TakesNoWholeDownloadForOnePupil) {
  run("mkdir -p c/week/lab; touch c/rubric.docx");
  put("c/week/lab/Ann_1_assignsubmission_file_a.py", right);
  put("c/week/lab/Bo_2_assignsubmission_file_a.py", "print('A')");
  EXPECT_THAT(rows("c --per-pupil", 9),
              testing::ContainsRegex("week,c/week/lab,not_checked,.*Moodle, with 2 pupils"));
}

TEST_F(Class, WritesFeedbackThatAPupilCanBeSent) {
  run("mkdir -p 'c/Ann Li' c/bo c/cy c/di 'My Courses'");
  put("My Courses/course.py", "import json\njson.loads('=')");
  put("c/Ann Li/a.py", "input()\nprint(__file__)\nimport course");
  put("c/bo/a.c", "int main(void) { return missing; }");
  put("c/cy/a.py", "x, y = map(int, input().split()); print('B' if x <= y < 2**31 else 'A')");
  put("c/ed.py", "print('Welcome')\n" + right);
  const auto feedback = [&](const std::string& pupil) {
    const std::string row = run("grep '^{.pupil...'" + pupil + " rows").out;
    return row.substr(row.find("\"feedback\":"));
  };
  run("PYTHONPATH=\"$PWD/My Courses\" candy check c --per-pupil --loose --cases 100 --time-limit "
      "20 --json "
      "> rows");
  EXPECT_THAT(feedback("Ann"), AllOf(HasSubstr("JSONDecodeError"), Not(HasSubstr("/"))));
  EXPECT_THAT(feedback("bo"), AllOf(HasSubstr("Compile error"), HasSubstr("a.c:1:")));
  EXPECT_THAT(feedback("cy"), AllOf(HasSubstr("Wrong answer"), HasSubstr("2147483648"),
                                    Not(HasSubstr("--")), Not(HasSubstr("candy explain"))));
  EXPECT_THAT(feedback("ed"), AllOf(HasSubstr("Accepted"), Not(HasSubstr("reject"))));
  EXPECT_EQ(feedback("di"), "\"feedback\":\"\"}\n");
}

TEST_F(Class, TakesNoLineOfSourceForAMessage) {
  put("a.js", "console.error('out of memory';\n");
  put("b.py", right);
  if (out("command -v node || true").empty()) GTEST_SKIP() << "node is not installed";
  EXPECT_THAT(rows("a.js b.py", 20), testing::ContainsRegex("a.js,compile_error,*.?SyntaxError"));
}

TEST_F(Class, NamesTheCellOfAnError) {
  put("crash.ipynb", notebook(R"json(["input()\n", "1 // 0"])json"));
  put("typo.ipynb", notebook(R"(["\n", "\n", "x = = 1"])"));
  EXPECT_THAT(rows("crash.ipynb typo.ipynb", 20),
              testing::ContainsRegex("crash[^\n]*cell 2, line 2[^\n]*\ntypo[^\n]*cell 2, line 3"));
}

TEST_F(Class, LosesNobodyToAFolder) {
  const std::string deep = "c/di/" + std::string(250, 'd');
  run("mkdir -p c/{bo,cy} elsewhere " + deep +
      "; ln -s ../elsewhere c/ann; ln -s .. c/di/up; "
      "ln -s di c/alias; chmod 0 c/cy");
  put("elsewhere/a.py", right);
  put(deep + "/a.py", right);
  if (out("id -u") == "0\n") prefix = "setpriv --bounding-set -dac_override,-dac_read_search ";
  const std::string last = "c/cy,not_checked\n" + deep + "/a.py,accepted\n";
  EXPECT_EQ(rows("c --root .", 2), "file,verdict\nc/ann/a.py,accepted\n" + last);
  EXPECT_EQ(rows("c/{bo,cy,di}", 2), "file,verdict\nc/bo,not_checked\n" + last);
  run("chmod 700 c/cy");
}

}  // namespace
}  // namespace candy
