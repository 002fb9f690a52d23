#include "visual_studio.h"
