#include "visual_studio.h"

#define Sleep(milliseconds) ((void)0)
