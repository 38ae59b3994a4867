// A small library for AddressSanitizer. WebAssembly lets a program touch any address, even 0, so
// Clang makes each load and store look at a shadow first, and call us if that forbids it.
//
// A byte of the shadow stands for eight. It is 0 if all may be touched, k if the first k may, and
// otherwise one of the marks below. Clang itself marks the gaps around local arrays.

#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "runtime.h"

enum { granule = 8, null_bytes = 1 << 16, gap_bytes = 32 };

/// A judge takes a larger block straight from the system, and so finds zeros in it.
enum { most_filled = 1 << 17 };

enum Mark { out_of_scope = 0xf8, gap = 0xfa, freed = 0xfd, null = 0xfe };

_Alignas(8) char __candy_filler[sizeof __candy_filler];

static uint8_t* shadow_of(const char* address) {
  return (uint8_t*)(SHADOW_START | (uintptr_t)address / granule);
}

static void mark(const char* start, size_t size, uint8_t value) {
  memset(shadow_of(start), value, size / granule);
}

static _Noreturn void refuse(const char* address, const char* verb) {
  const uint8_t found = *shadow_of(address);
  if (found == null) __candy_null();
  const char* object = "outside an array";
  if (found == freed) object = "memory that was freed";
  if (found == out_of_scope) object = "a local variable whose block has ended";
  char deed[64];
  snprintf(deed, sizeof deed, "%s %s", verb, object);
  __candy_stray(deed);
}

static void require_open(const char* start, size_t size, const char* verb) {
  const char* const end = start + size;
  for (const char* at = start; at < end; at += granule - (uintptr_t)at % granule) {
    const int8_t open = *shadow_of(at);
    if (open != 0 && (intptr_t)((uintptr_t)at % granule + (end - at)) > open) refuse(at, verb);
  }
}

// What Clang calls

void __asan_init(void) { mark(0, null_bytes, null); }
void __asan_handle_no_return(void) {}

#define REPORT(suffix, ...)                                                         \
  void __asan_report_load##suffix(char* at, ##__VA_ARGS__) { refuse(at, "reads"); } \
  void __asan_report_store##suffix(char* at, ##__VA_ARGS__) { refuse(at, "writes"); }
REPORT(1)
REPORT(2)
REPORT(4)
REPORT(8)
REPORT(16)
REPORT(_n, __attribute__((unused)) size_t size)

#define SET_SHADOW(hex) \
  void __asan_set_shadow_##hex(void* shadow, size_t size) { memset(shadow, 0x##hex, size); }
SET_SHADOW(00)
SET_SHADOW(f1)
SET_SHADOW(f2)
SET_SHADOW(f3)
SET_SHADOW(f8)

void* __asan_memset(void* to, int byte, size_t size) {
  require_open(to, size, "writes");
  return memset(to, byte, size);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
  require_open(from, size, "reads");
  require_open(to, size, "writes");
  return memmove(to, from, size);
}

void* __asan_memcpy(void*, const void*, size_t) __attribute__((alias("__asan_memmove")));

// The heap. Each block has the allocator's own header before it, and a gap after it.

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_aligned_alloc(size_t alignment, size_t size);
void* __real_realloc(void* block, size_t size);
void __real_free(void* block);

/// No more than this has ever been marked, so the shadow of a huge new block need not be touched.
static const char* marked_end;

static size_t with_gap(size_t size) { return size > SIZE_MAX / 2 ? size : size + gap_bytes; }

static void* opened(char* block, size_t size) {
  if (block == NULL) return NULL;
  const size_t whole = size / granule * granule;
  const size_t usable = malloc_usable_size(block);
  if (block < marked_end) mark(block, whole, 0);
  mark(block - granule, granule, gap);
  mark(block + whole, usable - whole, gap);
  if (whole < size) *shadow_of(block + whole) = size - whole;
  if (block + usable > marked_end) marked_end = block + usable;
  return block;
}

void* __wrap_malloc(size_t size) {
  char* const block = opened(__real_malloc(with_gap(size)), size);
  for (size_t at = 0; block != NULL && at < size && at < most_filled; at += sizeof __candy_filler) {
    __candy_fill(block + at, size - at);
  }
  return block;
}

void* __wrap_calloc(size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
  return opened(__real_calloc(1, with_gap(bytes)), bytes);
}

void* __wrap_aligned_alloc(size_t alignment, size_t size) {
  return opened(__real_aligned_alloc(alignment, with_gap(size)), size);
}

int __wrap_posix_memalign(void** block, size_t alignment, size_t size) {
  *block = __wrap_aligned_alloc(alignment, size);
  return *block == NULL ? ENOMEM : 0;
}

void __wrap_free(char* block) {
  if (block == NULL) return;
  if (*shadow_of(block) == freed) __candy_stray("frees the same memory twice");
  if (*shadow_of(block - granule) != gap) __candy_stray("frees what was never allocated");
  mark(block, malloc_usable_size(block), freed);
  __real_free(block);
}

void* __wrap_realloc(char* old, size_t size) {
  if (old == NULL) return __wrap_malloc(size);
  const size_t old_size = malloc_usable_size(old);
  char* const block = __real_realloc(old, with_gap(size));
  if (block != NULL) mark(old, old_size, freed);
  return opened(block, size);
}
