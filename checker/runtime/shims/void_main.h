/* Visual Studio accepts `void main()`, and exits with 0. Valid as C and as C++. */
#pragma once

void bycatch_void_main(void);

int main(void) {
    bycatch_void_main();
    return 0;
}

#define main bycatch_void_main
