/* C++14 dropped gets from the headers. The library still has it, and some judges declare it. */
#pragma once

extern "C" char* gets(char* line);
