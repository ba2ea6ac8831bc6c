#pragma once

#include <chrono>

// The running program, and the machine under it.

namespace qs::platform {

/// Asks the allocator to hand large blocks back to the system as soon as they are freed, where it can be asked.
/// Painting goes through many such blocks, and glibc would otherwise keep some 15 MiB of them.
void return_freed_memory_promptly();

/// Makes a write past the user's size limit fail, where it would end the program.
void survive_oversized_writes();

/// Makes the calling thread give way to the others, by `niceness`: from 1, a little, to 19.
void lower_thread_priority(int niceness);

/// By the user's own time zone.
std::chrono::sys_days local_date();

/// Whether the system answers five taps of Shift with a dialog of its own, as Windows does for Sticky Keys.
bool has_sticky_shift();

/// False only where X11 can plainly reach no graphics card.
bool has_graphics_device();

}  // namespace qs::platform
