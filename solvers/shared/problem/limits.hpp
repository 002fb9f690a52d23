#pragma once

#include "fishing/limits.hpp"
