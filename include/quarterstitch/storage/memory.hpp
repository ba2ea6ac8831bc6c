#pragma once

namespace qs::storage {

/// Asks the allocator to hand large blocks back to the system as soon as they are freed, where it can be asked.
/// Painting goes through many such blocks, and glibc would otherwise keep some 15 MiB of them.
void return_freed_memory_promptly();

}  // namespace qs::storage
