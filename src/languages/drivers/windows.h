// The little of Windows that beginners' programs in C and C++ use. It is put before a source that
// does not build without it, in place of <conio.h>, <windows.h>, "pch.h" and "stdafx.h".
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// The size that follows a last %c or %s is left unread.
static inline int scanf_s(const char* format, ...) {
  va_list places;
  va_start(places, format);
  const int count = vscanf(format, places);
  va_end(places);
  return count;
}

#define printf_s printf

// A key comes from the keyboard, and never from standard input. These are pressed in turn, so that
// a program is told "no", and is not left waiting for Enter or Escape.
static inline int getch(void) {
  static unsigned pressed;
  return "n\r\033"[pressed++ % 3];
}

#define _getch getch  // NOLINT(bugprone-reserved-identifier)

#define Sleep(milliseconds) ((void)(milliseconds))
