#pragma once

#include "descriptor_channel.h"
#include "held_call.h"

namespace sudoku {

// Hears of held calls through seccomp's own notifications, which needs Linux 5.9.
class Listener : public Interceptor {
 public:
  Listener();

  bool after_filter(int listener, std::uint64_t key) const override;
  void adopt(pid_t child) override;
  int descriptor() const override { return listener_.get(); }
  bool serve(const Answerer& answer) override;

  // Leaves the calling process filtered.
  static bool can_work();

 private:
  const DescriptorChannel& channel_;
  Descriptor listener_;
};

}  // namespace sudoku
