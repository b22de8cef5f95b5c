#include "listener.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>

#include "syscall_filter.h"

namespace sudoku {
namespace {

// All runs share it, since a child loses it at exec.
const DescriptorChannel& listeners_channel() {
  static const DescriptorChannel channel;
  return channel;
}

}  // namespace

Listener::Listener() : channel_(listeners_channel()) {}

bool Listener::after_filter(int listener, std::uint64_t key) const {
  return channel_.send(listener, key);
}

void Listener::adopt(pid_t /*child*/) {
  listener_ = channel_.receive();
}

bool Listener::serve(const Answerer& answer) {
  seccomp_notif request{};
  if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
    return false;  // It has gone.
  HeldCall call{static_cast<pid_t>(request.pid), request.data.nr};
  std::ranges::copy(request.data.args, call.arguments.begin());
  const CallAnswer result = answer(call);

  seccomp_notif_resp response{request.id, 0, -result.error, 0};
  if (result.file) {
    seccomp_notif_addfd addition{request.id, 0, static_cast<std::uint32_t>(result.file.get()), 0,
                                 result.closes_on_exec ? O_CLOEXEC : 0U};
    response.val = ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
    if (response.val < 0) response = {request.id, 0, -errno, 0};
  }
  ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
  return false;
}

bool Listener::can_work() {
  const int listener = install_empty_filter(SECCOMP_FILTER_FLAG_NEW_LISTENER);
  // A kernel that knows the request complains that there is no such notification.
  seccomp_notif_addfd addition{};
  return listener >= 0 && ::ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &addition) < 0 &&
         errno == ENOENT;
}

}  // namespace sudoku
