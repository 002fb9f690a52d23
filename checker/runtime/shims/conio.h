#include "visual_studio.h"

#define _getch() 0
#define getch() 0
