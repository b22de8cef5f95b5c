#pragma once

#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <cstdint>
#include <cstring>

#include "base/descriptor.h"
#include "host.h"

namespace sudoku {

// One byte, with room for a descriptor beside it.
struct DescriptorMessage {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{nullptr, 0, &data, 1, control.data(), control.size(), 0};

  // The descriptor that was received, or -1.
  int carried() const {
    int number = -1;
    if (header.msg_controllen >= CMSG_LEN(sizeof number)) {
      std::memcpy(&number, &control[CMSG_LEN(0)], sizeof number);
    }
    return number;
  }
};

// Passes descriptors from one process to another.
class DescriptorChannel {
 public:
  DescriptorChannel() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail("socketpair");
    sender_ = Descriptor(ends[0]);
    receiver_ = Descriptor(ends[1]);
  }

  int receiver() const { return receiver_.get(); }

  // Allocates nothing. `key` is for a filter that asks for one.
  bool send(int descriptor, std::uint64_t key = 0) const {
    DescriptorMessage message;
    cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
    *rights = {CMSG_LEN(sizeof descriptor), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    return ::syscall(SYS_sendmsg, sender_.get(), &message.header, MSG_DONTWAIT, key) == 1;
  }

  // None if none waits.
  Descriptor receive() const {
    DescriptorMessage message;
    const ssize_t got = ::recvmsg(receiver(), &message.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    return Descriptor(got == 1 ? message.carried() : -1);
  }

 private:
  Descriptor sender_;
  Descriptor receiver_;
};

}  // namespace sudoku
