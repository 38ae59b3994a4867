#include "packages/filing.hpp"

#include "system/threads.hpp"

namespace candy {
namespace {

constexpr std::string_view crash_folder = "run_time_error";
constexpr std::string_view slow_folder = "time_limit_exceeded";
constexpr std::string_view no_folder = "output_limit";

/// The worst first.
constexpr std::array<std::string_view, 4> fault_folders = {crash_folder, no_folder, slow_folder,
                                                           "wrong_answer"};

Filing filing_by(const PackageTest& test, Program& program, const JudgeSettings& settings) {
  RunLimits allowed = settings.run;
  allowed.output = std::max(allowed.output, 2 * test.answer.size());
  Run run = program.run(test.input, allowed);
  const bool is_right = same_tokens(run.output, test.answer, settings.ignore_case);
  run.output.clear();  // It may be large, and all the runs are kept.
  run.output.shrink_to_fit();
  if (run.end == Run::End::too_much_output) return {no_folder, &test, run};
  if (run.end == Run::End::out_of_time) return {slow_folder, &test, run};
  if (!run.succeeded()) return {crash_folder, &test, run};
  return is_right ? Filing{.run = run} : Filing{"wrong_answer", &test, run};
}

/// What each test shows. After a crash nothing can be worse, so no further one is started.
std::vector<Filing> filings_by(const std::vector<PackageTest>& tests, Program& program,
                               const JudgeSettings& settings) {
  std::vector<Filing> filings(tests.size());
  for_each_in_threads(tests.size(), settings.jobs, [&](std::size_t i) {
    filings[i] = filing_by(tests[i], program, settings);
    return filings[i].folder != crash_folder;
  });
  // As in a check, a timeout counts only if it comes again with nothing else running.
  for (Filing& filing : filings) {
    if (filing.folder != slow_folder) continue;
    filing = filing_by(*filing.test, program, settings);
    if (filing.folder == slow_folder) break;
  }
  return filings;
}

Filing worst_of(const std::vector<Filing>& filings) {
  const auto first_fault = std::ranges::find_if_not(filings, &Filing::is_accepted);
  for (const std::string_view folder : fault_folders) {
    const auto worst = std::ranges::find(filings, folder, &Filing::folder);
    if (worst == filings.end()) continue;
    if (folder == no_folder) refuse("a package has no verdict for so much output");
    Filing filing = *worst;
    filing.has_other_fault_first = worst != first_fault;
    return filing;
  }
  return {};
}

std::optional<Seconds> slowest_of(const std::vector<Filing>& filings) {
  Seconds slowest{};
  for (const Filing& filing : filings) {
    if (filing.folder == slow_folder) return std::nullopt;
    slowest = std::max(slowest, filing.run.time);
  }
  return slowest;
}

}  // namespace

Filing filing_of(Program& program, const std::vector<PackageTest>& tests,
                 const JudgeSettings& settings) {
  const std::vector<Filing> filings = filings_by(tests, program, settings);
  Filing filing = worst_of(filings);
  filing.slowest = slowest_of(filings);
  return filing;
}

}  // namespace candy
