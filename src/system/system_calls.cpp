#include "system/system_calls.hpp"

#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cerrno>
#include <memory>

#include "system/descriptor.hpp"
#include "text/words.hpp"

namespace candy {
namespace {

// A call that is in none of these lists fails as one that the kernel lacks, so a newer kernel's
// calls open no new way out, and libraries fall back on older ones.

constexpr std::string_view allowed_calls =
    // Files, as far as Landlock lets them be opened, made or removed.
    "access chdir close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2 "
    "fadvise64 fchdir fdatasync flock fstat fstatfs fsync ftruncate getcwd getdents getdents64 "
    "link linkat lseek lstat mkdir mkdirat mknod mknodat newfstatat pread64 preadv preadv2 "
    "pwrite64 pwritev pwritev2 read readlink readlinkat readv rename renameat renameat2 rmdir "
    "sendfile splice stat statfs statx symlink symlinkat umask unlink unlinkat write writev "
    // Memory.
    "brk get_mempolicy madvise membarrier memfd_create mincore mlock mmap mprotect mremap msync "
    "munlock munmap pkey_alloc pkey_free pkey_mprotect "
    // Its own processes and threads.
    "arch_prctl clone clone3 execve execveat exit exit_group fork futex get_robust_list "
    "personality pidfd_open prctl rseq sched_yield set_robust_list set_tid_address setresgid "
    "setresuid setrlimit vfork wait4 waitid "
    // Confining itself, which only gives rights up.
    "capset landlock_restrict_self "
    // Signals that it gets, and time.
    "alarm clock_getres clock_gettime clock_nanosleep getitimer gettimeofday nanosleep pause "
    "restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend "
    "rt_sigtimedwait setitimer sigaltstack signalfd4 time timer_create timer_delete "
    "timer_gettime timer_settime timerfd_create timerfd_gettime timerfd_settime times "
    // Pipes and pairs of sockets, and waiting for them.
    "epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 "
    "getpeername getsockname getsockopt pipe pipe2 poll ppoll pselect6 recvfrom recvmsg select "
    "sendmsg sendto setsockopt shutdown "
    // Questions.
    "capget getcpu getegid geteuid getgid getgroups getpgid getpgrp getpid getppid getpriority "
    "getrandom getresgid getresuid getrlimit getrusage getsid gettid getuid sched_getaffinity "
    "sched_get_priority_max sched_get_priority_min sched_getparam sched_getscheduler sysinfo uname";

// The filter cannot see a path, so what these three lists say holds in the scratch folder too.

/// These succeed and do nothing, since libraries make them whenever they copy a file.
constexpr std::string_view idle_calls =
    "chmod fchmod fchmodat chown fchown fchownat lchown utime utimes utimensat futimesat";

/// These fail as on a file system without extended attributes, which those libraries expect.
constexpr std::string_view unsupported_calls =
    "getxattr fgetxattr lgetxattr listxattr flistxattr llistxattr "
    "setxattr fsetxattr lsetxattr removexattr fremovexattr lremovexattr";

constexpr std::string_view denied_calls =
    "truncate socket connect bind listen ptrace process_vm_readv process_vm_writev "
    // A run's processes stay in its group, where they can all be counted and ended.
    "setpgid";

/// A run's first process needs this to start its group, and then its own filter denies it.
constexpr std::string_view leaving_calls = "setsid";

// A run's own filter restricts these only where Landlock does not.
constexpr std::string_view signals_by_number = "kill tkill tgkill";
constexpr std::string_view other_signals = "rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal";

/// Stands for a process's own number, which is known only once it has started. No process has it.
constexpr std::uint32_t own_number = 0x7E57CA11;

/// A call that is allowed if some bits of one argument have one of these values.
struct Condition {
  std::string_view calls;
  unsigned argument;
  std::vector<std::uint32_t> values;
  std::uint32_t bits = ~0U;
};

std::vector<Condition> conditions() {
  // Before its third version, Landlock does not see a file emptied by opening it to read.
  const std::vector<std::uint32_t> modes = {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC,
                                            O_RDWR | O_TRUNC};
  return {
      {"open", 1, modes, O_ACCMODE | O_TRUNC},
      {"openat", 2, modes, O_ACCMODE | O_TRUNC},
      // A pair of datagram sockets could send to any address.
      {"socketpair", 1, {SOCK_STREAM, SOCK_SEQPACKET}, 0xF},
      // Other requests change a file's flags, or have signals sent to any process.
      {"ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}},
      {"fcntl",
       1,
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
        F_GETPIPE_SZ, F_SETPIPE_SZ, F_ADD_SEALS}},
      // Other modes get round the limit on a file's size.
      {"fallocate", 1, {0}},
      {"prlimit64 sched_setaffinity", 0, {0}},
  };
}

/// A filter in the making.
class FilterRules {
 public:
  explicit FilterRules(std::uint32_t usual_action)
      : rules_(seccomp_init(usual_action), seccomp_release) {}

  void add(std::uint32_t action, std::string_view calls, const scmp_arg_cmp* test = nullptr) {
    for (const std::string& call : split_words(calls)) {
      const int number = seccomp_syscall_resolve_name(call.c_str());
      if (number < 0) continue;  // This processor has no such call.
      check(seccomp_rule_add_array(rules_.get(), action, number, test == nullptr ? 0 : 1, test));
    }
  }

  [[nodiscard]] std::vector<sock_filter> compiled() const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    check(seccomp_export_bpf(rules_.get(), file.get()));
    std::vector<sock_filter> program(BPF_MAXINSNS);
    const ssize_t size = pread(file.get(), program.data(), program.size() * sizeof(sock_filter), 0);
    check(size > 0 ? 0 : -EIO);
    program.resize(static_cast<std::size_t>(size) / sizeof(sock_filter));
    return program;
  }

  /// A long filter loads several times more quickly as a tree.
  void make_a_tree() {
    constexpr std::uint32_t as_tree = 2;
    check(seccomp_attr_set(rules_.get(), SCMP_FLTATR_CTL_OPTIMIZE, as_tree));
  }

 private:
  static void check(int result) {
    errno = -result;
    if (result < 0) throw_system_error("cannot prepare the filter of system calls");
  }

  std::unique_ptr<void, void (*)(void*)> rules_;
};

std::vector<sock_filter> lasting_program() {
  FilterRules rules(SCMP_ACT_ERRNO(ENOSYS));
  rules.make_a_tree();
  for (const auto calls : {allowed_calls, leaving_calls, signals_by_number, other_signals}) {
    rules.add(SCMP_ACT_ALLOW, calls);
  }
  rules.add(SCMP_ACT_ERRNO(0), idle_calls);
  rules.add(SCMP_ACT_ERRNO(ENOTSUP), unsupported_calls);
  rules.add(SCMP_ACT_ERRNO(EPERM), denied_calls);
  for (const Condition& condition : conditions()) {
    for (const std::uint32_t value : condition.values) {
      const scmp_arg_cmp test = {condition.argument, SCMP_CMP_MASKED_EQ, condition.bits, value};
      rules.add(SCMP_ACT_ALLOW, condition.calls, &test);
    }
  }
  return rules.compiled();
}

std::vector<sock_filter> program_of_a_run(bool scopes_signals) {
  FilterRules rules(SCMP_ACT_ALLOW);
  rules.add(SCMP_ACT_ERRNO(EPERM), leaving_calls);
  if (!scopes_signals) {
    const scmp_arg_cmp is_for_another = {0, SCMP_CMP_NE, own_number, 0};
    rules.add(SCMP_ACT_ERRNO(EPERM), signals_by_number, &is_for_another);
    rules.add(SCMP_ACT_ERRNO(EPERM), other_signals);
  }
  return rules.compiled();
}

}  // namespace

SystemCallFilter SystemCallFilter::lasting() {
  static const SystemCallFilter filter(lasting_program());
  return filter;
}

SystemCallFilter SystemCallFilter::of_a_run(bool scopes_signals) {
  static const SystemCallFilter with_scopes(program_of_a_run(true));
  static const SystemCallFilter without_scopes(program_of_a_run(false));
  return scopes_signals ? with_scopes : without_scopes;
}

bool SystemCallFilter::load() {
  for (sock_filter& step : program_) {
    if (step.k == own_number) step.k = static_cast<std::uint32_t>(getpid());
  }
  const sock_fprog whole = {static_cast<unsigned short>(program_.size()), program_.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &whole) == 0;
}

}  // namespace candy
