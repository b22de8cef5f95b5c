#pragma once

#include <memory>

#include "held_call.h"

namespace sudoku {

// A traced program receives each file that was opened for it on this descriptor.
constexpr int kFileChannelDescriptor = 255;

// Hears of held calls through ptrace, where there can be no Listener.
std::unique_ptr<Interceptor> make_tracer();

// It is written for x86-64 alone. For a process that will exit at once.
bool tracer_can_work();

}  // namespace sudoku
