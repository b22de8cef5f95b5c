#include "syscall_filter.h"

#include <fcntl.h>
#include <sys/random.h>
#include <sys/syscall.h>

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <span>

#include "base/descriptor.h"
#include "host.h"
#include "syscall_policy.h"

namespace sudoku {
namespace {

// From here on, numbers are the same on every architecture. They include clone3, io_uring and
// openat2, and the C library falls back to older calls when told that they do not exist.
constexpr std::uint32_t kFirstNewSystemCall = 424;

// Allows or holds these calls, and falls through on others. The kernel compiles a filter anew for
// each run, which is most of the sandbox's cost, and a mask for each 32 calls halves libseccomp's
// length.
std::vector<sock_filter> decide_by_masks(const PlainCalls& calls) {
  struct Masks {
    std::uint32_t allowed = 0;
    std::uint32_t held = 0;
  };
  std::map<std::uint32_t, Masks> blocks;
  for (const int call : calls.allowed) blocks[call / 32].allowed |= 1U << (call % 32);
  for (const int call : calls.held) blocks[call / 32].held |= 1U << (call % 32);
  std::vector<sock_filter> program = {
      // The kernel tries the filter on every number, and gives up at a step of this kind.
      BPF_STMT(BPF_LD | BPF_IMM, 0),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, seccomp_arch_native(), 0, 2),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, kFirstNewSystemCall, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
      // M[0] = 1 << (number % 32). Through memory, since TAX and TXA fail under gVisor.
      BPF_STMT(BPF_ALU | BPF_AND | BPF_K, 31),
      BPF_STMT(BPF_ST, 0),
      BPF_STMT(BPF_LDX | BPF_MEM, 0),
      BPF_STMT(BPF_LD | BPF_IMM, 1),
      BPF_STMT(BPF_ALU | BPF_LSH | BPF_X, 0),
      BPF_STMT(BPF_ST, 0),
      // A = number / 32
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_STMT(BPF_ALU | BPF_RSH | BPF_K, 5),
  };
  std::size_t allowing = program.size() + 1;
  for (const auto& [block, masks] : blocks) allowing += masks.held != 0 ? 4 : 3;
  const auto jump_to = [&](std::size_t place) {
    return static_cast<std::uint8_t>(place - program.size() - 1);
  };
  for (const auto& [block, masks] : blocks) {
    const std::uint8_t length = masks.held != 0 ? 3 : 2;
    program.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, block, 0, length));
    program.push_back(BPF_STMT(BPF_LD | BPF_MEM, 0));
    if (masks.held != 0) {
      program.push_back(BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, masks.held, jump_to(allowing + 1), 0));
    }
    program.push_back(BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, masks.allowed, jump_to(allowing),
                               jump_to(allowing + 2)));
  }
  program.push_back(BPF_STMT(BPF_JMP | BPF_JA, 2));
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRACE));
  return program;
}

std::vector<sock_filter> compile_policy(const Host& host, Privilege privilege,
                                        std::uint64_t exec_key) {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                      seccomp_release);
  if (!filter) fail("seccomp_init");
  seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
  std::vector<sock_filter> program =
      decide_by_masks(allow_system_calls(filter.get(), host, privilege, exec_key));

  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) fail("pipe");
  const Descriptor reader(ends[0]);
  errno = -seccomp_export_bpf(filter.get(), Descriptor(ends[1]).get());
  if (errno != 0) fail("seccomp_export_bpf");

  for (sock_filter step{}; ::read(reader.get(), &step, sizeof step) == sizeof step;) {
    program.push_back(step);
  }
  return program;
}

int install_filter(std::span<sock_filter> program, unsigned flags) {
  const sock_fprog header{static_cast<unsigned short>(program.size()), program.data()};
  return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &header));
}

}  // namespace

SyscallFilter::SyscallFilter(const Host& host, Privilege privilege) {
  if (::getrandom(&exec_key_, sizeof exec_key_, 0) != sizeof exec_key_) fail("getrandom");
  exec_key_ |= 0x8000000080000000;  // So that neither half equals kOwnPidMark.
  program_ = compile_policy(host, privilege, exec_key_);
  for (std::size_t place = 0; place < program_.size(); ++place) {
    if (program_[place].k == kOwnPidMark) own_pid_places_.push_back(place);
  }
  if (host.interception_for(privilege) != Interception::kListener) return;
  flags_ = SECCOMP_FILTER_FLAG_NEW_LISTENER;
  for (sock_filter& step : program_) {
    if (step.code == (BPF_RET | BPF_K) && step.k == SECCOMP_RET_TRACE)
      step.k = SECCOMP_RET_USER_NOTIF;
  }
}

SyscallFilter& SyscallFilter::of(const Host& host, Privilege privilege) {
  static std::array<std::unique_ptr<SyscallFilter>, 3> filters;
  auto& filter = filters.at(static_cast<std::size_t>(privilege));
  if (!filter) filter.reset(new SyscallFilter(host, privilege));
  return *filter;
}

int SyscallFilter::install(pid_t own_pid) {
  for (const std::size_t place : own_pid_places_) program_[place].k = own_pid;
  // Older kernels would otherwise turn on a mitigation that slows the timed code.
  const int result = install_filter(program_, flags_ | SECCOMP_FILTER_FLAG_SPEC_ALLOW);
  return result >= 0 ? result : install_filter(program_, flags_);
}

int install_empty_filter(unsigned flags) {
  std::array<sock_filter, 1> allow_all = {{BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  return install_filter(allow_all, flags);
}

}  // namespace sudoku
