// What passes between a running solution and the page. ../run.ts is the other end.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#define CANDY_IMPORT(name) __attribute__((import_module("candy"), import_name(name)))
#define CANDY_FINAL __attribute__((noreturn))

/// Says why a failure of this run may be the page's fault.
CANDY_IMPORT("excuse") void __candy_excuse(const char* sentence);

/// Follows each request for more memory, and ends the run if that was too much.
CANDY_IMPORT("grown") void __candy_grown(int succeeded);

/// Counts this time against the limit, and ends the run if that is past.
CANDY_IMPORT("sleep") void __candy_sleep(double seconds);

/// Tells of what UBSan would report. It is `stray` if a judge without UBSan might do anything then.
CANDY_IMPORT("undefined")
void __candy_undefined(const char* file, int line, int column, const char* what, int stray);

/// Tells of a failed check of libc++. It ends the run, unless a null pointer is about to.
CANDY_IMPORT("misused") void __candy_misused(const char* message, int has_no_storage);

// Each of these ends the run.

CANDY_IMPORT("abort") CANDY_FINAL void __candy_abort(void);
CANDY_IMPORT("throw") CANDY_FINAL void __candy_throw(const char* type);
CANDY_IMPORT("null") CANDY_FINAL void __candy_null(void);
CANDY_IMPORT("fault") CANDY_FINAL void __candy_fault(const char* cause);

/// The `deed` is one that a judge may or may not survive, such as "reads past the end of an array".
CANDY_IMPORT("stray") CANDY_FINAL void __candy_stray(const char* deed);

/// What a variable holds before it is given a value. The page writes this before each run.
extern char __candy_filler[1024];

/// ../instrument.ts calls this for each new variable. For speed, it fills only the start of an
/// array.
static void __candy_fill(void*, __SIZE_TYPE__) __asm__("__candy_fill");
__attribute__((used, always_inline)) static void __candy_fill(void* start, __SIZE_TYPE__ size) {
  if (size > sizeof __candy_filler) size = sizeof __candy_filler;
  __builtin_memcpy(start, __candy_filler, size);
}

#ifdef __cplusplus
}
#endif
