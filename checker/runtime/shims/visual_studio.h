/* What contest code uses of Microsoft's C runtime. Valid as C and as C++. */
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define __int64 long long
#define _tmain main
#define _TCHAR char
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define scanf_s(...) bycatch_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) bycatch_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) bycatch_scan(NULL, text, __VA_ARGS__)

/* The _s forms take a buffer size after each %c, %s and %[, which scanf must not see. */
static inline int bycatch_scan(FILE* file, const char* text, const char* format, ...) {
    enum { most_targets = 12 };
    void* t[most_targets] = {NULL};
    int count = 0;
    const char* at = format;
    va_list arguments;
    va_start(arguments, format);
    while ((at = strchr(at, '%')) != NULL && count < most_targets) {
        if (at[1] == '%' || at[1] == '*') {
            at += 2;
            continue;
        }
        at += 1 + strspn(at + 1, "0123456789hlLjzt");
        t[count++] = va_arg(arguments, void*);
        if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
#define BYCATCH_TARGETS t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11]
    return file ? fscanf(file, format, BYCATCH_TARGETS) : sscanf(text, format, BYCATCH_TARGETS);
}
