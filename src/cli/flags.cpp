// The flags and their help, from which the man page is made. Only this file includes CLI11.
#include <unistd.h>

#include <algorithm>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace candy {
namespace {

constexpr std::string_view short_help =
    R"(A holds X candies and B holds Y. On move i the mover gives i candies to the
other. A starts, and whoever cannot pay loses. Who wins?

Usage: candy X Y

  $ candy 2 3
  B wins: on move 5, A must give 5 candies but has 4.

`candy explain 2 3` shows why, and `candy --help` shows the rest.
)";

/// Adds one command's flags, in the same words wherever they appear.
class Flags {
 public:
  Flags(CLI::App& app, Options& options, Exit (*command)(const Options&), const std::string& name,
        const std::string& purpose)
      : app_(*app.add_subcommand(name, purpose)), options_(options) {
    app_.group("Commands")->callback([&options, command] { options.command = command; });
  }

  Flags& operands(const std::string& name, const std::string& help) {
    // A list option would split "[a,b]". This one takes the first, and the rest come as extras.
    const auto set = [&operands = options_.operands](const std::string& text) {
      operands = {text};
    };
    app_.add_option_function<std::string>(name, set, help)->option_text(" ");
    return *this;
  }

  Flags& value(const std::string& name, const std::string& kind, std::optional<std::string>& value,
               const std::string& help) {
    const auto set = [&value](const std::string& text) { value = text; };
    app_.add_option_function<std::string>(name, set, help)->option_text(kind);
    return *this;
  }

  Flags& toggle(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help)->disable_flag_override();
    return *this;
  }

  Flags& game() {
    value("--game", "NAME", options_.game, "Play a published game; see `candy games`");
    value("--rules", "ROUND", options_.rules, "Play your own round, repeated");
    app_.get_option("--rules")->excludes("--game");
    return toggle("--pay-rest", options_.pay_rest, "The failing move hands over what is left");
  }

  Flags& print() {
    return value("--print", "FIELDS", options_.print,
                 "Any of answer, winner, loser, move, completed, needs,\n"
                 "piles and the inputs' names, separated by commas");
  }

  Flags& formats(const Words& names) {
    const auto set = [&format = options_.format, names](const std::string& name) {
      format = lowercase(name);
      if (std::ranges::count(names, format) > 0) return;
      refuse("--format: choose " + join(names, ", ", " or ") + ", not " + quote(name));
    };
    Words listed = names;
    listed[0] += " (the default)";
    app_.add_option("--format")
        ->description(join(listed, ", ", " or "))
        ->each(set)
        ->option_text("NAME");
    if (std::ranges::count(names, "json") > 0) {
      app_.add_flag("--json")
          ->description("Short for --format json")
          ->disable_flag_override()
          ->each([set](const std::string& /*on*/) { set("json"); })
          ->excludes("--format")
          ->option_text(" ");
    }
    return *this;
  }

  Flags& output() {
    return value("-o,--output", "FILE", options_.output, "Write this file, not standard output");
  }

  Flags& cases(const std::string& how_many) {
    const auto limit = [&](const std::string& name, Words& limits, const std::string& help) {
      app_.add_option(name, limits, help)->allow_extra_args(false)->option_text("[INPUT=]N");
    };
    limit("--min", options_.least, "Replace the lower limit of every input, or of one");
    limit("--max", options_.most, "Replace the upper limit of every input, or of one");
    value("--cases", "N", options_.cases, how_many);
    return value("--seed", "N", options_.seed, "Draw other cases (default 1)");
  }

  void examples(const Words& lines) { app_.footer("Examples:\n  " + join(lines, "\n  ")); }

 private:
  CLI::App& app_;
  Options& options_;
};

void add_commands(CLI::App& app, Options& options) {
  const std::string values = "The inputs, in order or by name; else read from a pipe";
  Flags(app, options, solve_command, "solve", "Say how a game ends (the default command)")
      .operands("VALUES...", values)
      .game()
      .print()
      .formats({"text", "json"})
      .output()
      .examples({"candy 2 3", "candy X = 2, Y = 3 --json", "candy 2^64 2^64-1 --print winner,move",
                 "candy 7 6 --game cf-811a", R"(candy 7 6 --rules "A drops i, B drops i")"});
  Flags(app, options, explain_command, "explain", "Show the moves, and why the game ends there")
      .operands("VALUES...", values)
      .game()
      .value("--moves", "FROM..TO", options.moves, "Show this stretch of moves")
      .formats({"text", "markdown", "csv", "svg"})
      .output()
      .examples({"candy explain 2 3", "candy explain 1e18 1e18 --moves 1e17..1e17+5",
                 "candy explain 6 9 --format svg -o chart.svg"});
  Flags(app, options, map_command, "map", "Show who wins from every start")
      .game()
      .value("--max", "N", options.map_size, "The largest start (default 20)")
      .formats({"text", "svg"})
      .output()
      .examples({"candy map", "candy map --game cf-811a --max 40 --format svg -o map.svg"});
  Flags(app, options, games_command, "games", "List the published games, or describe one")
      .operands("NAME", "The games to describe")
      .examples({"candy games", "candy games 811a"});
  Flags(app, options, batch_command, "batch", "Answer or mark a file with one game to each row")
      .operands("FILES...", "The files to read; else standard input")
      .game()
      .print()
      .value("--columns", "COLUMNS", options.columns, "The inputs' columns, by name or number")
      .value("--compare", "COLUMN", options.compare, "Mark the claims here right, wrong or blank")
      .toggle("--append", options.append, "Repeat each row, with new columns after it")
      .toggle("--judge", options.judge, "Read and write the game's contest layout")
      .toggle("--keep-going", options.keep_going, "Print `error` for a bad row, and go on")
      .formats({"text", "csv", "json"})
      .output()
      .examples({"candy batch games.txt --print X,Y,winner --format csv",
                 "candy batch class.csv --compare claimed --append -o marked.csv",
                 "candy batch --game bullseye --judge set2.in"});
  Flags(app, options, check_command, "check",
        "Find the smallest input that your program gets wrong")
      .operands("PROGRAM",
                "A C, C++, Python, Java or JavaScript file, or an\n"
                "executable; or give any command after --")
      .game()
      .cases("How many cases to run (default 500)")
      .value("--time-limit", "SECONDS", options.time_limit, "Wall time for each run (default 2)")
      .value("--jobs", "N", options.jobs, "Runs at once (default: one for each core)")
      .toggle("--ignore-case", options.ignore_case, "Accept answers in any letter case")
      .formats({"text", "json"})
      .output()
      .examples({"candy check mine.cpp", "candy check mine.py --game leetcode-1103 --max people=50",
                 "candy check --max 1e9 -- ruby mine.rb"});
  Flags(app, options, export_command, "export", "Write test cases, or a worksheet for a class")
      .operands("DIR", "A new or empty folder")
      .game()
      .cases("How many (default 500, or 10 for a worksheet)")
      .formats({"oj", "worksheet"})
      .examples({"candy export tests --game cf-811a --cases 50",
                 "candy export homework --format worksheet --seed 7"});
}

bool is_flag(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

/// Puts the command in front: `solve`, unless the user named one or asked for general help.
void name_command(const Words& commands, Words& arguments) {
  const auto is_command = [&](const std::string& word) {
    return std::ranges::count(commands, word) > 0;
  };
  if (!arguments.empty() && arguments[0] == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const std::string first = arguments.empty() ? "" : arguments[0];
  if (is_command(first) || first == "--help" || first == "-h" || first == "--version") return;
  if (const auto late = std::ranges::find_if(arguments, is_command); late != arguments.end()) {
    if (!is_flag(late[-1])) refuse("put the command first: candy " + *late + " ...");
  }
  const bool names_value = arguments.size() > 1 && arguments[1].starts_with('=');
  for (const std::string& command : commands) {
    if (!names_value && first.size() > 2 && std::ranges::all_of(first, is_letter) &&
        edit_distance(first, command) <= (command.size() + 1) / 3) {
      refuse(quote(first) + " is not a command; did you mean " + command + "?");
    }
  }
  arguments.insert(arguments.begin(), "solve");
}

void show(std::string_view text) {
  Output output(std::nullopt);
  output.write(text);
  output.finish();
}

}  // namespace

std::optional<Options> parse_flags(Words arguments) {
  Options options;
  CLI::App app("Exact answers for the candy donation game and its relatives.\n", "candy");
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "candy " CANDY_VERSION, "Show the version");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  app.get_formatter()->column_width(25);
  app.require_subcommand(0, 1)->allow_extras();
  add_commands(app, options);
  app.footer(
      "Examples:\n  candy 2 3\n  candy explain 2 3\n  candy check mine.cpp\n  candy batch "
      "--help\n\n"
      "Exit status:\n  0 when done, 1 if a checked program or answer is wrong, 2 for other "
      "trouble.");

  // What follows is a checked program's own command, which CLI11 must not touch.
  if (const auto dashes = std::ranges::find(arguments, "--"); dashes != arguments.end()) {
    options.after_dashes.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }
  Words commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  name_command(commands, arguments);
  const std::string see_help = "; see candy " + arguments[0] + " --help";

  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForVersion& version) {
    show(version.what() + std::string("\n"));
    return std::nullopt;
  } catch (const CLI::Success&) {
    show(app.help());
    return std::nullopt;
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view what = error.what();  // "--game: 1 required TEXT missing"
    const char* const cause = what.ends_with("missing")    ? " needs a value"
                              : what.ends_with("override") ? " takes no value"
                                                           : " is given twice";
    refuse(printable(what.substr(0, what.find_first_of(": "))) + cause + see_help);
  } catch (const CLI::ParseError& error) {
    refuse(printable(error.what(), 120) + see_help);
  }
  Words extras = app.remaining(true);
  const auto unknown =
      options.command == map_command ? extras.begin() : std::ranges::find_if(extras, is_flag);
  if (unknown != extras.end()) {
    refuse(quote(*unknown) + " is not a flag or an argument of " + arguments[0] + see_help);
  }
  if (options.command != check_command)
    std::ranges::copy(options.after_dashes, back_inserter(extras));
  std::ranges::copy(extras, back_inserter(options.operands));
  if (options.command == solve_command && options.operands.empty() && !options.game &&
      !options.rules && isatty(STDIN_FILENO) != 0) {
    show(short_help);
    return std::nullopt;
  }
  const bool draws = options.command == explain_command || options.command == map_command;
  if (draws && options.format.empty() && options.output.value_or("").ends_with(".svg")) {
    options.format = "svg";
  }
  return options;
}

}  // namespace candy
